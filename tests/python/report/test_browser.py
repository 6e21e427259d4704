import os
import shutil

import pytest

import cellday
from support import table

pytestmark = pytest.mark.slow

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
ODD_NAME = "</script><!-- &amp; %{x} $a$"


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = os.environ.get("CELLDAY_CHROMIUM") or shutil.which("chromium")
    assert chromium, "Install chromium, or name it in CELLDAY_CHROMIUM."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def open_report(browser):
    """Opens a report offline. Any console message or request fails the test."""
    context = browser.new_context(offline=True)
    faults = []

    def open_(results, width=1280):
        page, address = context.new_page(), results.report.as_uri()

        def note(request):
            if request.url != address and not request.url.startswith("data:"):
                faults.append(request.url)

        page.on("request", note)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", faults.append)
        page.set_viewport_size({"width": width, "height": 900})
        page.goto(address)
        page.wait_for_selector("body[data-drawn='0']")
        return page

    yield open_
    context.close()
    assert faults == []


def choose(page, name):
    (value,) = page.select_option("#chosen", label=name)
    page.wait_for_selector(f"body[data-drawn='{value}']")


def order(page):
    return page.locator("#leaderboard tbody .name").all_inner_texts()


def hover(page, chart, x, y):
    """The lines of the label that the mouse raises at a point of a chart."""
    page.locator(chart).evaluate("chart => chart.scrollIntoView({block: 'center'})")
    left, top = page.locator(chart).evaluate(
        """(chart, [x, y]) => {
            const { xaxis, yaxis } = chart._fullLayout;
            const box = chart.getBoundingClientRect();
            return [box.x + xaxis._offset + xaxis.d2p(x),
                    box.y + yaxis._offset + yaxis.d2p(y)];
        }""",
        [x, y],
    )
    page.mouse.move(0, 0)
    page.wait_for_selector(f"{chart} .hovertext", state="detached")
    page.mouse.move(left, top)
    page.wait_for_selector(f"{chart} .hovertext")
    return page.locator(f"{chart} .hovertext .line").all_text_contents()


def test_names_show_as_typed_and_the_charts_follow_the_system(open_report, marked_up):
    page = open_report(marked_up)
    assert page.inner_text("h1").startswith("<script> ranks first")
    assert page.title().startswith("{{ 1 + 1 }} <title>")
    assert "=qzx" in page.inner_text("#unplaced")
    cell = ["16.25°S 179.25°E", "Hits: 2", "Misses: 1", "False alarms: 1"]
    assert hover(page, "#map", 179.25, -16.25) == cell
    assert hover(page, "#daily", "2021-03-05", 0.69)[0] == "<script>"

    choose(page, ODD_NAME)
    assert hover(page, "#map", 179.25, -16.25)[1:3] == ["Hits: 1", "Misses: 2"]
    assert ODD_NAME in page.locator("#daily-legend .name").all_inner_texts()
    assert hover(page, "#daily", "2021-03-02", 0) == [ODD_NAME, "2021-03-02: 0 cells"]

    choose(page, "empty")
    assert "Undefined" in page.text_content("#lags")
    assert "Hits (both lists): 0." in page.inner_text("p[data-system]:visible")
    page.click("#layers >> text=Events")
    assert hover(page, "#map", 179.3, -16.3) == ["=1+1", "gold: 3 events"]
    assert hover(page, "#map", 181.2, -17.2) == ["<b>x", "gold: 1 event"]


def test_the_leaderboard_sorts_with_undefined_scores_last(open_report, marked_up):
    page = open_report(marked_up)
    assert order(page) == ["<script>", ODD_NAME, "empty"]
    page.click("[data-measure=match_precision] button")
    assert order(page) == [ODD_NAME, "<script>", "empty"]
    page.click("[data-measure=match_precision] button")
    assert order(page) == ["<script>", ODD_NAME, "empty"]
    page.click("[data-measure=match_f1] button")
    page.click("[data-measure=match_f1] button")
    assert order(page) == ["empty", ODD_NAME, "<script>"]
    page.click("#leaderboard tbody a >> nth=0")
    page.wait_for_selector("body[data-drawn='2']")


def test_the_demo_fits_a_phone_and_keeps_its_zoom(open_report, demo):
    page = open_report(demo, width=360)
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    def span():
        west, east = page.locator("#map").evaluate("map => map.layout.xaxis.range")
        return east - west

    first = span()
    page.click("#map [data-title='Zoom in']")
    choose(page, "late_and_noisy")
    for layer in ("Hits", "Misses", "False alarms", "Events", "Overall"):
        page.click(f"#layers >> text={layer}")
    assert span() == pytest.approx(first / 2, rel=0.01)
    page.click("#map [data-title='Whole area']")
    assert span() > 1.5 * first


def test_zones_and_months(open_report):
    gold = table("""
        date       | city   | country
        2021-01-04 | Lyon   | FR
        2021-02-04 | Lyon   | FR
        2021-03-04 | Rennes | FR
    """)
    results = cellday.score(
        gold=gold, systems={"one": gold[:1]}, units={"zones": "admin1", "time": "month"}
    )
    page = open_report(results)
    (zone,) = results.sql("from grid_cells where name like 'Auvergne%'").itertuples()
    label = hover(page, "#map", zone.longitude, zone.latitude)
    assert label == [zone.name, "Hits: 1", "Misses: 1", "False alarms: 0"]
    assert page.locator("#map .js-fill").count() >= 3
    assert "Events per zone-month" in page.inner_text("#leaderboard")
