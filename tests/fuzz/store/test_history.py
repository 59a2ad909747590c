"""Where a cause counts as open, by what its file has seen."""

import pytest

from fuzz.store import history
from fuzz.store.history import Machine


def on(model, release):
    return Machine("cpu", model, {"torch": release})


@pytest.mark.parametrize(("absent_on", "is_open"), [("2.13.0", True), ("2.16.0", False)])
def test_an_absence_speaks_for_no_later_release(absent_on, is_open):
    seen = history.with_result((), on("avx2", "2.16.0"), 3, 3)
    seen = history.with_absence(seen, on("avx512", absent_on), 3)
    here = on("avx512", "2.16.0")
    assert history.is_open_nearby(seen, here) == history.is_open_elsewhere(seen, here) == is_open
