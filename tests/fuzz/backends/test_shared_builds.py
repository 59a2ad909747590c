"""Inductor's tests of the CPU, built once for every cache."""

import shutil
from pathlib import Path

import psutil
import pytest

from fuzz import torch_private
from fuzz.backends.shared_builds import shared_builds

LIBRARY = next(Path(psutil.__file__).parent.glob("*.so"))  # Any that loads will do.


@pytest.mark.parametrize(("torn", "passed_on"), [(False, ["test.so"]), (True, [])])
def test_only_new_libraries_that_load_reach_the_next_cache(torn, passed_on, tmp_path):
    first, second, shared = (tmp_path / name for name in ("first", "second", "shared"))
    (first / "ab").mkdir(parents=True)
    shutil.copy(LIBRARY, first / "ab/kernel.so")
    with shared_builds(first, shared):
        (first / "ab/test.so").write_bytes(LIBRARY.read_bytes()[: 100 if torn else None])
    with shared_builds(second, shared):
        assert [path.name for path in second.glob("ab/*")] == passed_on


def test_the_cache_is_the_one_that_a_worker_is_given(tmp_path, monkeypatch):
    monkeypatch.setenv("TORCHINDUCTOR_CACHE_DIR", str(tmp_path))
    assert torch_private.cache_folder() == tmp_path
