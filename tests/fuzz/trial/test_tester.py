"""Batches, the sandbox, the screen and the self-test."""

import os
import re
import shutil
from types import SimpleNamespace

import pytest
import torch
from torch._inductor.codecache import PyCodeCache

from fuzz import torch_private
from fuzz.oracle import failures
from fuzz.results.verdict import Target
from fuzz.store import files
from fuzz.system.errors import CannotTest, DeviceFault
from fuzz.trial import device, draw, selftest
from fuzz.trial.batch import Trial
from fuzz.trial.sandbox import Death, JobFailed, Phase, Sandbox
from fuzz.trial.screen import Suspicion, screen
from strategies.model.ops import OPS
from tests.support import jobs
from tests.support.command import FAULTS
from tests.support.programs import program


def unary(*ops):
    return [program(f"y = {op}(x)", x="float32 3x3 random") for op in ops]


def kinds(verdicts):
    return [[hit.divergence.kind for hit in verdict.hits] for verdict in verdicts]


def test_a_batch_survives_members_that_raise_and_crash(tester_for):
    verdicts = tester_for(f"{FAULTS}:ten_faults").test(unary("neg", "erf", "exp", "tril", "cos"))
    assert kinds(verdicts) == [[], ["crash"], ["value"], ["error"], []]


def test_a_member_that_runs_out_of_memory_is_the_only_one_skipped(tester_for):
    verdicts = tester_for(f"{FAULTS}:wrong_then_raises").test(unary("neg", "cos", "exp"))
    assert [verdict.skipped for verdict in verdicts] == ["", "out of memory", ""]
    assert kinds(verdicts) == [[], [], ["value"]]


@pytest.mark.parametrize(
    ("ending", "expected"),
    [("raises", ["error", "value"]), ("crashes", ["crash", "value"]), ("out_of_memory", ["value"])],
)
def test_a_failure_on_later_values_keeps_the_earlier_hits(ending, expected, tester_for):
    members = [program(f"y = {op}(x)", x="float32 400 random") for op in ("neg", "exp")]
    verdicts = tester_for(f"{FAULTS}:wrong_then_{ending}").test(members, ["special"])
    assert kinds(verdicts) == [[], expected]


def test_generated_code_that_raises_names_its_member(tester_for, monkeypatch):
    members = [program("y = mm(x, x)", x=f"float32 {n}x{n}") for n in (2, 3, 4)]

    def job(announce):
        def refuses_three(a, b, out):
            assert len(a) != 3

        monkeypatch.setattr(torch._inductor.select_algorithm.extern_kernels, "mm", refuses_three)
        return Trial(Target(), members)(announce)

    assert tester_for("inductor").sandbox.run(job).suspect == 1


def test_a_fused_kernel_that_raises_is_not_blamed_on_the_call_before_it(tester_for, monkeypatch):
    def raises(*arguments):
        raise RuntimeError

    monkeypatch.setattr(torch_private, "build_cpp_kernel", lambda types, source: raises)
    members = [program(body, x="float32 3x3") for body in ("y = mm(x, x)", "y = neg(x)")]
    assert tester_for("inductor").sandbox.run(Trial(Target(), members)).suspect is None


def test_an_error_in_a_wrapper_points_at_the_member_whose_tensor_it_held(tester_for):
    members = [program("y = neg(x)", x=f"{dtype} 3") for dtype in ("int8", "float64", "float32")]
    trial = Trial(Target(f"{FAULTS}:fails_on_doubles"), members)
    assert tester_for("eager").sandbox.run(trial).suspect == 1


def test_a_failed_check_of_an_input_points_at_its_member(tester_for, monkeypatch):
    members = [program("y = neg(x)", x=f"float32 {n}") for n in (2, 3, 4)]

    def job(announce):
        write = PyCodeCache.write

        def expects_five(source, *rest, **keywords):
            return write(re.sub(r"(size_stride\(\w+, \()3", r"\g<1>5", source), *rest, **keywords)

        monkeypatch.setattr(PyCodeCache, "write", expects_five)
        return Trial(Target(), members)(announce)

    assert tester_for("inductor").sandbox.run(job).suspect == 1


def compiles_of(tester, monkeypatch):
    """The programs of each trial, as they are run."""
    trials, run = [], tester.sandbox.run
    monkeypatch.setattr(tester.sandbox, "run", lambda job: trials.append(job.programs) or run(job))
    return trials


@pytest.mark.parametrize(
    ("suspect", "known", "sizes"),
    [
        (8, (), [9, 1, 8]),
        # Each half that is left must hold the failure, and is halved without a compile.
        (0, (), [9, 1, 4, 2, 1, 1]),
        (None, (), [9, 4, 2, 1, 1, 1]),
        (None, (3, 9), [9, 1, 1, 7]),
        (None, range(10), [9, 4, 2, 1, 1, 1]),
    ],
)
def test_a_failed_batch_is_split_by_what_is_suspected(
    suspect, known, sizes, tester_for, monkeypatch
):
    monkeypatch.setattr("fuzz.trial.batch.suspect_of", lambda error, members: suspect)
    tester = tester_for(f"{FAULTS}:fails_on_doubles")
    monkeypatch.setattr(tester.control, "check", lambda program, failure: None)
    tester.may_cause = lambda one, failure: one.bases[0].numel in known
    trials = compiles_of(tester, monkeypatch)
    members = [program("y = neg(x)", x=f"float{64 if n == 9 else 32} {n}") for n in range(1, 10)]
    assert kinds(tester.test(members)) == [[]] * 8 + [["error"]]
    assert list(map(len, trials)) == sizes


def test_a_failure_that_takes_two_members_is_narrowed_to_their_half(tester_for, monkeypatch):
    def compiler(graph, inputs):
        assert not {7, 8} <= {len(tensor) for tensor in inputs}
        return graph

    monkeypatch.setattr("fuzz.trial.batch.suspect_of", lambda error, members: None)
    tester = tester_for("eager")
    monkeypatch.setattr(type(tester.backend), "_resolve", lambda self: compiler)
    members = [program("y = neg(x)", x=f"float32 {n}") for n in range(1, 9)]
    (hit,) = [hit for verdict in tester.test(members) for hit in verdict.hits]
    assert [base.numel for base in hit.program.bases] == [7, 8]


def test_an_error_on_file_needs_no_control_until_it_is_confirmed(tester_for, monkeypatch):
    tester, double = (
        tester_for(f"{FAULTS}:fails_on_doubles"),
        program("y = neg(x)", x="float64 3"),
    )
    (hit,) = tester.alone(double).hits
    trials = compiles_of(tester, monkeypatch)
    tester.control.forget()
    tester.control.expect([hit.divergence.symptom])
    tester.alone(double)
    assert len(trials) == 1
    tester.control.forget()
    tester.alone(double)
    assert len(trials) == 3


def test_a_fault_of_the_fuzzers_that_only_a_batch_has_is_reported(tester_for, monkeypatch):
    tester = tester_for("eager")
    monkeypatch.setattr(type(tester.backend), "batching", lambda self: 1 / 0)
    assert kinds(tester.test(unary("neg", "abs"))) == [[], []]
    assert "ZeroDivisionError" in tester.faults.pop()


def test_a_fault_of_our_own_is_logged_with_its_program(tester_for, monkeypatch, tmp_path):
    tester, (one,) = tester_for("eager"), unary("neg")
    monkeypatch.setattr("fuzz.trial.batch.judge", lambda *_, **__: 1 / 0)
    assert tester.alone(one).is_mishap
    text, traceback = tester.faults.pop().split("\n...\n")
    (tmp_path / "fault.yaml").write_text(text)
    assert files.read(tmp_path / "fault.yaml").program == one and "ZeroDivisionError" in traceback


def test_a_hit_remembers_its_batch(tester_for):
    (hit,) = tester_for(f"{FAULTS}:only_in_company").test(unary("sin", "cos"))[0].hits
    assert (hit.program.ops, hit.batch.ops) == (["sin"], ["sin", "cos"])


def test_a_death_in_eager_is_not_blamed_on_the_compiler(tester_for, monkeypatch):
    tester = tester_for("eager")
    monkeypatch.setitem(vars(OPS["neg"]), "function", lambda x: os.abort())
    (verdict,) = tester.test(unary("neg"))
    assert (verdict.hits, verdict.skipped) == ([], "eager crashes or hangs")


def test_a_kill_from_outside_is_no_finding(tester_for):
    (verdict,) = tester_for(f"{FAULTS}:killed").test(unary("neg"))
    assert (verdict.hits, verdict.skipped) == ([], "killed from outside")


def test_a_compiler_that_vanishes_is_no_finding(tester_for, monkeypatch, tmp_path):
    tester = tester_for("inductor")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CannotTest, match=r"install (g\+\+|it)"):
        tester.test(unary("neg"))


def test_a_failure_on_a_full_disk_is_no_finding(tester_for, monkeypatch):
    tester = tester_for(f"{FAULTS}:segfaults")
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
    with pytest.raises(CannotTest, match="the disk is full"):
        tester.test(unary("erf"))


@pytest.mark.parametrize(
    "message",
    ["MPS backend out of memory", "HIP error: out of memory", "CUBLAS_STATUS_ALLOC_FAILED"],
)
def test_running_out_of_memory_is_no_error_of_the_compilers(message):
    with pytest.raises(failures.OutOfMemory):
        failures.from_exception(RuntimeError(message))


def test_a_gpu_that_cannot_run_eager_code_is_a_device_fault():
    with pytest.raises(DeviceFault, match="the GPU does not work"):
        device.claim_gpu("mtia")


def test_a_program_that_kills_eager_is_drawn_again(tmp_path, monkeypatch):
    real = draw.program_at
    monkeypatch.setattr(
        draw,
        "program_at",
        lambda seed, n, *rest: os.abort() if (seed, n) == ("1", 2) else real(seed, n, *rest),
    )
    drawn, fatal = draw.draw(Sandbox(tmp_path, forks=True), draw.Source("1"), range(4))
    assert (len(drawn), fatal) == (4, 1)


@pytest.mark.parametrize("forks", [True, False])
def test_the_sandbox_reports_results_deaths_and_timeouts(forks, tmp_path):
    sandbox = Sandbox(tmp_path, forks)
    first, second, fresh = (sandbox.run(jobs.pid, fresh) for fresh in (False, False, True))
    assert (first != second, second != fresh) == (forks, True)
    assert sandbox.run(jobs.segfault).cause == "SIGSEGV"
    assert sandbox.run(jobs.sleep) == Death(Phase("sleeping", 0.1), "", "")
    with pytest.raises(JobFailed, match="ZeroDivisionError"):
        sandbox.run(jobs.divide)
    assert list(tmp_path.iterdir()) == []


def test_the_screen_points_at_the_step_that_tracing_gets_wrong(monkeypatch):
    one = program("v = neg(x); y = abs(v)", x="float32 3x4 transposed")
    assert screen(one) is None

    def loses_layout_when_traced(x):
        return x.abs() if type(x) is torch.Tensor else x.abs().contiguous()

    monkeypatch.setitem(vars(OPS["abs"]), "function", loses_layout_when_traced)
    assert screen(one) == Suspicion(1, "stride")


@pytest.mark.parametrize("backend", ["inductor", "aot_eager", f"{FAULTS}:ten_faults"])
def test_the_self_test_passes_and_leaves_no_fault_behind(backend, tester_for):
    tester = tester_for(backend)
    selftest.self_test(tester)
    assert tester.alone(unary("relu")[0]).hits == []


def test_the_self_test_fails_for_a_backend_that_cannot_compile(tester_for):
    with pytest.raises(CannotTest, match="the toolchain is broken"):
        selftest.self_test(tester_for(f"{FAULTS}:never_compiles"))


def test_the_self_test_fails_if_nothing_is_really_compiled(tester_for, monkeypatch):
    tester = tester_for("eager")
    monkeypatch.setattr(torch, "compile", lambda function, **_: function)
    with pytest.raises(CannotTest, match="a planted fault has no effect"):
        selftest.self_test(tester)
