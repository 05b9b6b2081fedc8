"""The HTML page in headless Chromium. With TORA_SCREENSHOTS=DIR it leaves pictures there."""

import os
import shutil
from pathlib import Path

import pytest
from conftest import tora
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

MARKUP = "</script><img src=x onerror=document.title=1><!-- <b>bold</b> /*DATA*/ &amp;"


@pytest.fixture(scope="module")
def browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or shutil.which("chromium-browser")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync window-size=1200,860"
    for flag in (
        flags.split()
        + ["host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        + (["no-sandbox"] if os.geteuid() == 0 else [])
    ):
        options.add_argument("--" + flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    yield driver
    driver.quit()


class Page:
    def __init__(self, browser, *arguments, code=0):
        tora(*arguments, "--format", "html", "-o", "report.html", code=code)
        self.browser = browser
        browser.get(Path("report.html").resolve().as_uri())

    def texts(self, selector):
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector
        )

    def wait_for(self, selector):
        self.browser.implicitly_wait(10)
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def press(self, *keys):
        for key in keys:
            self.browser.switch_to.active_element.send_keys(key)

    def finish(self, name):
        """At a phone's width too, the page must not scroll sideways."""
        for width in (360, 1200):
            screen = {"width": width, "height": 860, "deviceScaleFactor": 1, "mobile": False}
            self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
            assert self.browser.execute_script("return document.documentElement.scrollWidth") <= width
            if folder := os.environ.get("TORA_SCREENSHOTS"):
                self.browser.save_screenshot(f"{folder}/{name}-{width}.png")
        assert self.browser.get_log("browser") == []


def test_an_audit_of_3000_operations_with_markup_in_a_description(browser, snapshots):
    Path("c.yaml").write_text(
        f"version: 1\noperations:\n  relu: {{namespace: A::B, description: '{MARKUP}'}}\n  tanh: {{namespace: A::C}}\n"
    )
    page = Page(browser, "audit", "--all", "--source", "headers", "--allowlist", "c.yaml", "--exclude", "^$", code=1)
    assert page.texts("#legend span") == ["3,176 verified", "3 drifted", "5 mismatch"]
    assert page.texts("#rows > details > summary .badge")[:2] == ["mismatch", "drifted"]
    assert page.texts(".group .name")[0] == "5 with one cause"

    Select(page.wait_for("#status")).select_by_value("drifted")
    assert page.texts("#rows .name") == ["requires_grad_", "set_data", "_backward"]
    Select(page.wait_for("#status")).select_by_index(0)
    Select(page.wait_for("#namespace")).select_by_value("A::B")
    assert page.wait_for("#rows .body p").text == MARKUP
    assert page.texts("img, b") == [] and browser.title == "Tora: Audit of libtorch 2.10.0"
    page.finish("audit")


def test_a_diff_marks_the_arguments_that_differ(browser, snapshots):
    page = Page(browser, "diff", snapshots["2.10.0"], snapshots["2.14.1"], code=1)
    page.wait_for("#search").send_keys("cdist_backward( RENAMED")
    page.wait_for("#rows mark")
    assert (page.texts(".old mark"), page.texts(".new mark")) == (["Tensor grad"], ["Tensor grad_output"])
    page.finish("diff")


def test_a_history_is_a_grid(browser, snapshots):
    page = Page(browser, "history", *list(snapshots.values())[3:])
    assert page.texts("#columns .cell") == list(snapshots)[3:]
    page.finish("history")
    page.wait_for("#search").send_keys("tril_(")
    assert page.texts("#rows .cell") == ["", "changed", "", "", ""]


def test_causes_are_groups_and_the_filter_stays_in_the_address(browser, snapshots):
    page = Page(browser, "diff", snapshots["2.10.0"], snapshots["2.14.1"], code=1)
    assert page.texts("#rows .name")[:3] == ["libtorch", "116 with one cause", "cholesky"]
    page.finish("causes")
    Select(page.wait_for("#audience")).select_by_value("source")
    page.wait_for("#search").send_keys("qr &")
    page.press(Keys.BACKSPACE)
    assert browser.current_url.endswith("#search=qr+&audience=source")
    browser.refresh()
    assert page.texts("#rows .name") == ["qr", "qr.Q"]
    assert page.texts("#rows .audience")[:2] == ["schema", "source"]
    browser.get(browser.current_url.split("#")[0] + "#audience=graphs&status=changed&namespace=unheard-of")
    assert "_cdist_backward" in page.texts("#rows .name") and "qr" not in page.texts("#rows .name")


def test_5000_rows_are_built_a_page_at_a_time_and_by_keyboard(browser):
    Path("old.yaml").write_text("".join(f"- func: f{i}(int a) -> ()\n" for i in range(5000)))
    Path("new.yaml").write_text("".join(f"- func: f{i}(int b) -> ()\n" for i in range(5000)))
    page = Page(browser, "diff", "old.yaml", "new.yaml", code=1)
    assert page.texts("#shown") == ["5,000 of 5,000"] and len(page.texts(".row")) == 200
    page.wait_for(".more").send_keys(Keys.ENTER)
    assert len(page.texts(".row")) == 400 and page.texts(":focus .name") == page.texts(".row .name")[200:201]
    page.press("/", "f499", *[Keys.TAB] * 4, Keys.ENTER)
    assert page.texts("#shown") == ["11 of 5,000"] and page.wait_for(".row[open] .new mark").text == "int b"


def test_a_check_has_the_releases_and_the_users_lines(browser):
    Path("ops.cpp").write_text(
        "#include <ATen/core/Tensor.h>\n"
        "bool is_named(const at::Tensor& x) { return x.has_names(); }\n"
        "at::Tensor factor(const at::Tensor& x) { return x.cov().cholesky(); }\n"
    )
    page = Page(browser, "check", "ops.cpp", "--to", "2.12.1", "--to", "2.13.0", "--to", "2.14.1", code=1)
    assert page.texts("#columns .word") == ["holds", "breaks", "breaks"]
    page.finish("check")
    page.wait_for("#search").send_keys(".cholesky(")
    assert page.texts("#rows .word") == ["holds", "holds", "breaks"]
    line, change = (page.wait_for(selector).rect for selector in (".use pre", ".change"))
    assert "x.cov().cholesky()" in page.texts(".use pre")[0] and line["x"] + line["width"] <= change["x"]
