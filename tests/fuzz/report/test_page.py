"""The HTML page, in a real browser."""

import shutil
from collections import Counter
from dataclasses import replace

import pytest

from fuzz.cli import main
from fuzz.store import files
from fuzz.store.export import exported
from fuzz.store.priority import priority
from fuzz.store.status import status_of
from fuzz.system.locations import shipped
from tests.support.command import ROOT

pytestmark = pytest.mark.xdist_group("browser")

HOSTILE = '</script><img src=x onerror="document.title=1"><!--<script>$script'
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    shutil.copytree(shipped("crashes"), folder / "crashes")
    sample = files.read(ROOT / "tests/data/format-1.yaml")
    files.write(folder / "crashes/format-1.yaml", sample)
    hostile = replace(sample, title=HOSTILE, signature=HOSTILE, notes={HOSTILE: HOSTILE})
    files.write(folder / "crashes/<b>.yaml", hostile)
    flags = ["--crashes", folder / "crashes", "--state", ROOT / "tests/data/state-format-1"]
    assert main(["report", *map(str, flags), "-o", str(folder / "page.html")]) == 0
    return folder


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api")
    path = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if path is None:
        pytest.skip("needs Chromium")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def page(browser, folder):
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    page, problems = context.new_page(), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda r: problems.extend([r.url] * (not r.is_navigation_request())))
    page.goto((folder / "page.html").as_uri())
    yield page
    context.close()
    assert problems == []


def test_filter_and_search_narrow_the_findings(page, folder):
    records = files.read_all([folder / "crashes"])[0].values()
    while page.is_visible("#more"):
        page.click("#more")
    assert page.locator("details").count() == len(records)
    page.select_option("#kind", "stride")
    page.select_option("#severity", "bug")
    wanted = [r for r in records if (r.divergence.kind, r.divergence.severity) == ("stride", "bug")]
    page.select_option("#status", "live")
    counts = sorted(Counter(priority(r) for r in wanted if status_of(r) == "live").items())
    headings = [f"live, priority {rank}, bug ({count})" for rank, count in counts]
    assert page.locator("#findings h3").all_inner_texts() == headings
    for name in ("#kind", "#status"):
        page.select_option(name, "")
    page.fill("#search", "MADE-UP finding")
    assert page.locator("summary").all_inner_texts()[0].endswith("valuenewflakyreported#")
    assert page.inner_text("#count") == f"1 of {len(records)}"


def test_a_finding_shows_both_sides_and_its_versions_and_copies_its_script(page, folder):
    page.fill("#search", "made-up")
    page.click("summary")
    page.wait_for_selector(".sides")
    assert page.locator(".sides td").all_inner_texts() == ["1.0", "2.0"]
    assert "torch 2.14.1" in page.inner_text(".seen")
    page.locator(".code button").last.click()
    page.wait_for_selector("text=Copied")
    script = exported(files.read(folder / "crashes/format-1.yaml"))
    assert page.evaluate("navigator.clipboard.readText()") == script


def test_findings_are_sorted_hidden_once_triaged_and_linked_to(page):
    page.select_option("#order", "by title")
    titles = page.locator("summary").evaluate_all("all => all.map(e => e.firstChild.data)")
    assert [title.lower() for title in titles] == sorted(title.lower() for title in titles)
    page.fill("#search", "made-up")
    link = page.get_attribute("summary a", "href")
    page.check("#untriaged")
    assert (link, page.locator("details").count()) == ("#format-1", 0)
    page.goto(page.url + link)
    assert page.inner_text("details[open] summary").startswith("A made-up finding")


def test_text_from_a_file_stays_text(page):
    page.fill("#search", "<img onerror")
    page.click("summary")
    page.wait_for_selector(".sides")
    assert page.inner_text("summary").startswith(HOSTILE)
    assert (page.locator("img").count(), page.title()) == (0, "stridefuzz report")


def test_the_run_is_charted(page):
    labels = [chart.get_attribute("aria-label") for chart in page.locator("svg").all()]
    assert labels == [
        "New findings",
        "Programs compiled per second",
        "Programs screened per second",
    ]
    cells = zip(
        *(row.locator("th, td").all_inner_texts() for row in page.locator("#heat tr").all()),
        strict=True,
    )
    assert {key: text for key, text in cells if text} == {
        "op": "neg",
        "float32": "2",
        "contiguous": "1",
        "permuted": "1",
    }
