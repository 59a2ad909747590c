"""The line that `show` prints must help someone whose caches already hold the faulty code."""

from functools import partial

import pytest
import torch

from fuzz.report.explanation import explanation
from fuzz.store import files
from fuzz.store.export import exported
from fuzz.system.locations import shipped
from tests.support.scripts import passes, with_line

SORTS = {
    "a lowering": "gradient-avg_pool2d-08c2ca",
    "a decomposition of Inductor's": "alias-take-462f41",
    "a decomposition before Inductor": "alias-dropout-ef9e3a",
    "a pass": "alias-setitem-clone-c00cf1",
    "a pattern": "dtype-amax-sub-95d408",
    "a pattern of freezing": "value-mm-div-974f9a",
    "a setting": "stride-neg_-getitem-8fb7a8",
    "a feature": "stride-conv2d-split-90b764",
}


@pytest.mark.parametrize("sort", SORTS)
def test_a_workaround_works_with_the_cache_in_which_the_bug_has_shown(sort, tester_for, tmp_path):
    record = files.read(shipped("crashes") / f"{SORTS[sort]}.yaml")
    script, line = exported(record), explanation(record)["workaround"]
    run, cache = tester_for("inductor").sandbox.run, tmp_path / "cache"
    if run(partial(passes, script, cache)):
        assert not torch.__version__.startswith("2.13.0")
        pytest.skip("this release does not have the bug")
    assert run(partial(passes, with_line(script, line), cache)) is True


def test_no_line_is_offered_that_would_turn_wrong_strides_into_an_error():
    record = files.read(shipped("crashes") / "stride-addr-37a48f.yaml")
    assert record.cures and "workaround" not in explanation(record)
