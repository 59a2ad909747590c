"""Inductor's tests of the CPU, built once for every cache."""

import os
import shutil
from pathlib import Path

import psutil
import pytest
import torch

from fuzz import torch_private
from fuzz.backends.shared_builds import shared_builds
from fuzz.system.errors import CannotTest
from fuzz.system.process import private_folder
from fuzz.trial.selftest import self_test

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


def test_a_library_that_has_been_damaged_since_is_left_behind(tmp_path):
    first, second, shared = (tmp_path / name for name in ("first", "second", "shared"))
    (first / "ab").mkdir(parents=True)
    with shared_builds(first, shared):
        shutil.copy(LIBRARY, first / "ab/test.so")
    (kept,) = shared.glob("ab/*")
    kept.write_bytes(b"")
    with shared_builds(second, shared):
        assert list(second.glob("ab/*")) == []


@pytest.mark.parametrize("fault", ["open to all", "a link", "another user's"])
def test_a_folder_that_others_could_write_is_not_used(fault, tmp_path, monkeypatch):
    tmp_path.chmod(0o1777)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    own = private_folder()
    assert own.parent == tmp_path and own.stat().st_mode & 0o777 == 0o700
    if fault == "open to all":
        own.chmod(0o777)
    elif fault == "a link":
        own.symlink_to(own.rename(tmp_path / "elsewhere"))
    else:
        own.rename(tmp_path / f"stridefuzz_{os.getuid() + 1}")
        monkeypatch.setattr(os, "getuid", lambda: os.geteuid() + 1)
    assert private_folder() is None


@pytest.mark.skipif(
    "AVX" not in torch.backends.cpu.get_cpu_capability(), reason="needs x86 vectors"
)
def test_the_self_test_refuses_a_compiler_that_writes_no_vector_code(tester_for):
    tester = tester_for("inductor")
    scalar = torch._inductor.config.patch({"cpp.simdlen": 1})
    with scalar, pytest.raises(CannotTest, match="Inductor writes no vector code"):
        self_test(tester)
