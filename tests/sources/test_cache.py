"""An entry of the cache appears whole or not at all."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from apigen.sources import cache
from tests.helpers.command import apigen, assert_refused
from tests.helpers.files import write_tree

pytestmark = pytest.mark.usefixtures("isolated")


def test_of_two_runs_that_share_the_cache_one_fills_an_entry_and_both_see_it_whole():
    fills = []

    def fill(folder):
        fills.append(write_tree(folder, {"first": "1"}))
        time.sleep(0.1)
        write_tree(folder, {"second": "2"})

    with ThreadPoolExecutor(4) as pool:
        seen = pool.map(lambda _: (cache.entry("shared", fill) / "second").read_text(), range(4))
    assert (list(seen), len(fills)) == (["2"] * 4, 1)


def test_an_interrupted_download_leaves_no_entry():
    def fill(folder):
        write_tree(folder, {"half": ""})
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.entry("cut", fill)
    assert not list(cache.root().rglob("half"))


def test_a_cache_that_cannot_be_written_says_how_to_move_it(out):
    cache.root().write_text("a file")
    assert_refused(apigen("extract", "97.3", "-o", out), cache.root(), "APIGEN_CACHE")
