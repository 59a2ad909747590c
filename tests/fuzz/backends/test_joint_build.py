"""One C++ build for a batch's kernels."""

import os
from pathlib import Path

import pytest
import torch

from fuzz import torch_private
from fuzz.backends.joint_build import JointBuild
from fuzz.results.verdict import Target
from fuzz.trial.batch import Trial
from tests.support.programs import program

# Each matrix product falls back to eager, and so parts the kernels around it.
PARTED = [
    program(f"v = {op}(x); w = mm(v, v); y = {op}(w)", x="float32 3x3")
    for op in ("relu", "abs", "neg")
]


def kernel(statement):
    return f'#include <cstdint>\nextern "C"  void  kernel({statement}\n'


def test_each_kernel_gets_its_own_arguments(tmp_path, monkeypatch):
    monkeypatch.setenv("TORCHINDUCTOR_CACHE_DIR", str(tmp_path))
    builds = []
    joint = JointBuild(lambda *args: builds.append(args) or torch_private.build_cpp_kernel(*args))
    fill = joint.add(["float*", "const int64_t"], kernel("float* p, const int64_t n) { *p = n; }"))
    add = joint.add(["const float*", "float*"], kernel("const float* p, float* q) { *q += *p; }"))
    joint.finish()
    a, b = torch.zeros(1), torch.ones(1)
    fill(a, 7)
    add(a, b)
    assert (a.item(), b.item(), len(builds)) == (7, 8, 1)


def test_a_source_of_another_form_is_built_by_itself():
    assert JointBuild(lambda types, source: source).add([], "void other();") == "void other();"


@pytest.mark.parametrize(("members", "libraries"), [(PARTED, 1), (PARTED[:1], 2)])
def test_only_a_batch_is_built_jointly(members, libraries, tester_for):
    def job(announce):
        verdicts = Trial(Target(), members)(announce)
        folder = Path(os.environ["TORCHINDUCTOR_CACHE_DIR"])
        return [verdict.hits for verdict in verdicts], len(list(folder.rglob("*.so")))

    assert tester_for("inductor").sandbox.run(job) == ([[]] * len(members), libraries)


def test_a_lone_program_that_raises_in_a_search_is_compiled_again_as_a_user_would(
    tester_for, monkeypatch
):
    def raises(*arguments):
        raise RuntimeError("only in a joint build")

    monkeypatch.setattr(torch_private, "build_cpp_kernel", lambda types, source: raises)
    tester, trials = tester_for("inductor"), []
    run = tester.sandbox.run
    monkeypatch.setattr(tester.control, "check", lambda program, failure: None)
    monkeypatch.setattr(tester.sandbox, "run", lambda job: trials.append(job) or run(job))
    (verdict,) = tester.test(PARTED[:1], searches=True)
    assert (verdict.hits, [trial.builds_jointly for trial in trials]) == ([], [True, False])


def test_a_miscompile_shows_through_a_joint_build(tester_for):
    tester = tester_for("inductor")
    with torch_private.miscompiled_relu("cpp"):
        assert [bool(verdict.hits) for verdict in tester.test(PARTED)] == [True, False, False]
