"""The site's search in Chromium: the time from a key to its results, and the index's size."""

import gzip
import shutil
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

from .measure import APIGEN, Row, run

QUERIES = [
    "cudaMemcpyAsync",
    "error 700",
    "copy memory from the host to the device",
    "how much memory is free on this gpu",
    "error: 'struct cudaDeviceProp' has no member named 'deviceOverlap'",
]
# Each time ends when the results are laid out.
RECORD_TIMES = """() => {
  window.times = [];
  let start;
  addEventListener("keydown", (event) => (start = event.timeStamp), true);
  addEventListener("input", () => {
    document.getElementById("search-results").offsetHeight;
    times.push(performance.now() - start);
  });
}"""


def rows(scratch: Path) -> Iterator[Row]:
    if not (chromium := shutil.which("chromium")):
        print("skipped: there is no chromium on PATH", file=sys.stderr)
        return
    for label, options, most_megabytes in (("3 APIs", [], 1), ("12 APIs", ["--api", "all"], None)):
        site = scratch / label
        run([*APIGEN, "site", "13.0", *options, "-o", site])
        times = _times_of_keys(chromium, site)
        for name, time in (("median", statistics.median(times)), ("slowest", max(times))):
            yield Row(
                f"Search, {label}: {name} of {len(times)} keys", time, "the limit", 100, "ms", 1
            )
        size = len(gzip.compress((site / "search-index.js").read_bytes(), 6)) / 1e6
        yield Row(f"Search, {label}: index, gzipped", size, "the limit", 1, "MB", most_megabytes)


def _times_of_keys(chromium: str, site: Path) -> list[float]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        options = ["--disable-gpu", "--disable-background-networking"]
        tab = driver.chromium.launch(executable_path=chromium, args=options).new_page()
        tab.goto((site / "index.html").as_uri() + "?q=cuInit")
        tab.wait_for_selector("#search-results a")
        tab.evaluate(RECORD_TIMES)
        for query in QUERIES:
            tab.locator("#search-input").select_text()
            tab.keyboard.type(query, delay=100)
        times: list[float] = tab.evaluate("times")
        return times
