"""The HTML page in headless Chromium. With TORA_SCREENSHOTS=DIR it leaves pictures there."""

import os
import shutil
from pathlib import Path

import pytest
from conftest import libtorch, run, tora
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from tiny_project import EDIT, HEAD, HOSTILE, MARKUP, write_crowd, write_project

FAINT_TEXT = r"""
const light = (colour) => colour.match(/[\d.]+/g).slice(0, 3).map((c) => c / 255)
  .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4))
  .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
const behind = (e) => (getComputedStyle(e).backgroundColor.startsWith("rgba") ? behind(e.parentElement) : getComputedStyle(e).backgroundColor);
return [...document.body.querySelectorAll("*")]
  .filter((e) => e.offsetParent && [...e.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .filter((e) => Math.abs(Math.log(light(getComputedStyle(e).color) / light(behind(e)))) < Math.log(4.5))
  .map((e) => e.outerHTML);
"""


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

    def tab_to(self, selector):
        for _ in range(40):
            self.press(Keys.TAB)
            if self.browser.execute_script("return document.activeElement.matches(arguments[0])", selector):
                return
        pytest.fail(f"Tab does not reach {selector}")

    def finish(self, name):
        """At a phone's width too, the page must not scroll sideways. Light or dark, its text meets WCAG's 4.5 to 1."""
        for width, scheme in ((360, "dark"), (1200, "light")):
            features = [{"name": "prefers-color-scheme", "value": scheme}]
            self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
            assert self.browser.execute_script(FAINT_TEXT) == []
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


def test_a_check_leads_with_its_releases_and_has_each_edit_under_its_cause(browser):
    page = Page(browser, *write_project(), code=1)
    assert page.texts("#verdicts li") == ["9.1.0 holds", "9.2.0 at risk", "9.3.0 breaks"]
    assert page.texts("#claims dd")[0].startswith("torch>=9.1,<9.3")
    assert page.texts("#matrix td") == [
        *["holds", "holds", "breaks"] * 2,
        *["holds", "at risk", "at risk"],
        *["skipped"] * 3,
    ]
    assert page.texts("section.breaks .where") == ["mine/a.cpp:2:22", "mine/a.cpp:3:22", "mine/a.cpp:4:22"]
    assert len(page.texts("section.breaks .block")) == 2
    assert page.texts("section.breaks .line")[:2] == EDIT and page.texts("section.breaks mark")[:2] == ["then", "now"]
    assert any("at::now" in text for text in page.texts("section.breaks dd"))
    assert HOSTILE in page.texts(".line.same")[0] and page.texts("img, b") == []
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []
    page.finish("check")


def test_what_no_verdict_covers_is_as_plain_as_what_breaks(browser):
    page = Page(browser, *write_project(kernel=""), code=1)
    assert page.texts("section.unchecked .block[open] .where") == ["mine/kernel.hip"]
    assert "--exclude" in page.texts("section.unchecked dd")[0]
    assert page.texts("section.inactive .title") == ["#if defined(WITH_EXTRAS)"]
    assert page.texts("section.inactive .block[open] .where") == ["mine/a.cpp:6"]
    page.finish("unchecked")
    page.wait_for("#kinds .ignored").click()
    assert page.texts(".where") == ["mine/notes.txt"] and browser.current_url.endswith("#kind=ignored")
    browser.get(browser.current_url.split("#")[0] + "#release=9.2.0&file=mine/a.cpp&kind=unheard-of")
    assert page.texts("#kinds .count")[1:5] == ["0", "0", "1", "1"] and page.texts("section.breaks") == []


def test_a_check_works_by_keyboard(browser):
    page = Page(browser, *write_project(kernel=""), code=1)
    page.tab_to("#matrix a")
    page.press(Keys.ENTER)
    page.wait_for("summary:focus")
    assert page.texts(".title") == page.texts(":focus .title") == page.texts("#matrix a")[:1]
    page.tab_to("main a")
    page.press(Keys.ENTER)
    page.wait_for("section.unchecked")
    page.press("/", Keys.SHIFT + Keys.TAB, Keys.RIGHT, Keys.RIGHT)
    assert page.texts(".where") == ["mine/kernel.hip"]
    page.tab_to("summary")
    page.press(Keys.ENTER)
    assert page.texts(".block[open]") == []


@pytest.mark.parametrize(("causes", "places"), [(5000, 1), (1, 5000)])
def test_5000_findings_are_built_a_few_at_a_time_and_hide_nothing_else(browser, causes, places):
    page = Page(browser, *write_crowd(causes, places), code=1)
    assert page.texts("#kinds .breaks .count") == ["5,003"] and len(page.texts("body *")) < 2000
    assert page.texts("section.unchecked .where") and page.texts("section.inactive .where")
    page.finish(f"crowd-of-{causes}")
    page.wait_for("section.breaks .more").send_keys(Keys.ENTER)
    assert len(page.texts("section.breaks :focus")) == 1 and len(page.texts("section.breaks .more")) == 1
    page.press("/", "crowd.cpp:5001:")
    assert len(page.texts("section.breaks .line.new")) == 1


def test_what_fix_wrote_and_what_it_withheld(browser):
    words = write_project()
    Path("mine/b.cpp").write_text(HEAD + "int f() { return at::then(4); }\n")
    Path("recipes.yaml").write_text("version: 1\nnames:\n  at::gone: at::absent\n")
    page = Page(browser, *words, "--fix", "--recipes", "recipes.yaml", code=1)
    assert page.texts("section.fixed .title") == ["mine/a.cpp", "mine/b.cpp"]
    assert set(EDIT) < set(page.texts("section.fixed .line"))
    assert len(page.texts(".withheld")) == 1 and page.texts("section.breaks ins mark") == ["absent"]
    page.finish("fixed")


def test_an_edit_in_a_macro_stands_once_for_all_its_uses(browser):
    words = write_project()
    Path("mine/a.cpp").write_text(HEAD + "#define M(n) at::then(n)\nint a = M(1);\nint b = M(2);\n")
    page = Page(browser, *words, code=1)
    assert page.texts("section.breaks .line.same") == ["int a = M(1);", "int b = M(2);"]
    assert page.texts("section.breaks ins") == ["#define M(n) at::now(n)"]


def test_a_binary_has_its_symbols_and_a_waiver_its_reason(browser):
    Path("x.c").write_text(
        "int _ZN2at4goneEi(), _ZN2at4lostEi(); int f() { return _ZN2at4goneEi() + _ZN2at4lostEi(); }"
    )
    run("gcc", "-shared", "-fPIC", "x.c", "-o", "x.so")
    Path("w.yaml").write_text(f"version: 2\nwaivers: [{{pattern: lost, reason: '{MARKUP}'}}]")
    page = Page(browser, "check", "x.so", "--waivers", "w.yaml", code=1)
    assert "symbol _ZN2at4goneEi" in page.texts("section.breaks .notes p")
    page.wait_for("section.waived summary").click()
    assert page.wait_for("section.waived dd").text.endswith(MARKUP) and page.texts("img, b") == []
    page.finish("binary")


def test_a_check_that_holds_says_so(browser):
    words = write_project()
    Path("mine/a.cpp").write_text(HEAD)
    page = Page(browser, "check", "mine/a.cpp", *words[2:])
    assert page.texts("#verdicts strong") == ["holds"] * 3 and page.texts("section.breaks, table") == []
    page.finish("holds")


def test_stable_sets_what_needs_a_person_apart_from_what_has_an_equivalent(browser):
    Path("a.cpp").write_text(HEAD + "long f(at::Tensor x) { return x.numel(); }\nat::TensorIterator* walk;\n")
    page = Page(browser, "check", "a.cpp", "--from", libtorch(), "--stable", "2.10", code=1)
    assert any("torch::stable::Tensor" in title for title in page.texts("section.portable .title"))
    assert page.texts("section.unportable .line") == ["at::TensorIterator* walk;"]
    assert page.texts("#claims dt")[0] == "stable 2.10"
    page.finish("stable")
