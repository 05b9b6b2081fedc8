"""The HTML page in headless Chromium. With TORA_SCREENSHOTS=DIR it leaves pictures there."""

import os
import shutil
from pathlib import Path

import pytest
from conftest import tora
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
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

    def finish(self, name):
        assert self.browser.get_log("browser") == []
        if folder := os.environ.get("TORA_SCREENSHOTS"):
            self.browser.save_screenshot(f"{folder}/{name}.png")


def test_an_audit_of_3000_operations_with_markup_in_a_description(browser, snapshots):
    Path("c.yaml").write_text(
        f"version: 1\noperations:\n  relu: {{namespace: A::B, description: '{MARKUP}'}}\n  tanh: {{namespace: A::C}}\n"
    )
    page = Page(browser, "audit", "--all", "--source", "headers", "--allowlist", "c.yaml", "--exclude", "^$", code=1)
    assert page.texts("#legend span") == ["3,176 verified", "3 drifted", "5 mismatch"]
    assert page.texts("#rows .badge")[:6] == ["mismatch"] * 5 + ["drifted"]
    page.wait_for("#more").click()
    assert len(page.texts("#rows .row")) == 400

    Select(page.wait_for("#status")).select_by_value("drifted")
    assert page.texts("#rows .name") == ["_backward", "requires_grad_", "set_data"]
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
