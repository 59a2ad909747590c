"""Work that a worker may skip: compiles of the files it replays, triage under a slow backend."""

import os
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from fuzz import backends
from fuzz.campaign import file_tasks
from fuzz.campaign.pool import Done, Lost, SetAside
from fuzz.campaign.tasks import Investigate, Replay, Replays, Report, Setup
from fuzz.campaign.worker import Worker
from fuzz.results.verdict import Divergence, Target
from fuzz.store import history
from fuzz.store.record import Case, Record
from tests.support.command import FAULTS
from tests.support.faults import PLANTED
from tests.support.programs import program


@pytest.fixture
def worker_for(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", None)
    monkeypatch.setenv("TMPDIR", str(tmp_path.parent))
    return lambda backend: Worker(Setup(Target(f"{FAULTS}:{backend}"), tmp_path))


def on_record(worker, op, size=3, divergence=None):
    one = program(f"y = {op}(x)", x=f"float32 {size} random")
    divergence = divergence or worker.tester.alone(one).hits[0].divergence
    seen = history.with_result((), worker.machine, 3, 3)
    return Replay(Record(one, worker.tester.target, divergence=divergence, seen=seen), tries=1)


def replayed(worker, parts, monkeypatch):
    """Whether each diverges, and the number of programs in each compile."""
    sizes, run = [], worker.tester.sandbox.run
    monkeypatch.setattr(
        worker.tester.sandbox, "run", lambda job: sizes.append(len(job.programs)) or run(job)
    )
    reports = worker.handle(Replays(parts)).parts
    return [bool(report.verdicts[0].hits) for report in reports], sizes


def test_only_what_has_changed_is_compiled_alone(worker_for, monkeypatch):
    worker = worker_for("ten_faults")
    same = [on_record(worker, "exp", size) for size in (3, 4)]
    own = same[0].record.divergence
    fixed = on_record(worker, "neg", divergence=own)
    changed = on_record(worker, "exp", 5, replace(own, actual=123.0))
    seen = history.with_result(same[0].record.seen, worker.machine, 0, 3)
    regressed = replace(same[0], record=replace(same[0].record, seen=seen))
    results = replayed(worker, [*same, fixed, changed, regressed], monkeypatch)
    assert results == ([True, True, False, True, True], [4, 1, 1, 1])


def test_what_shows_only_in_a_batch_is_no_divergence_of_the_files(worker_for, monkeypatch):
    worker, old = worker_for("only_in_company"), Divergence("value", "returns 1 where eager has 2")
    parts = [on_record(worker, op, divergence=old) for op in ("sin", "cos")]
    assert replayed(worker, parts, monkeypatch) == ([False, False], [2, 1, 1])


def replay_of(kind="value", **changes):
    record = Record(program("y = neg(x)", x="float32 3"), divergence=Divergence(kind, ""))
    return replace(Replay(record, tries=1), **changes)


def test_an_error_a_flaky_finding_and_an_update_are_replayed_alone():
    alone = [replay_of("error"), replay_of(tries=5), replay_of(count=True)]
    shared = [replay_of(), replay_of("stride")]
    assert file_tasks._bundled([*alone, *shared]) == [Replays(shared), *alone]


def test_a_worker_that_is_lost_takes_no_other_file_along():
    tasks = {Path(name): replay_of() for name in "ab"}
    worker = SimpleNamespace(task=None)

    def dispatch(next_task):
        task = next_task(worker)
        is_fatal = isinstance(task, Replays) or task is tasks[Path("a")]
        return [Lost(None, task, "SIGKILL") if is_fatal else Done(None, None, task, Report(), 0)]

    results = dict(file_tasks._results(SimpleNamespace(workers=[worker], dispatch=dispatch), tasks))
    assert str(results[Path("a")]) == "its worker ended by SIGKILL"
    assert isinstance(results[Path("b")], Done)


def test_a_bundle_that_fails_as_its_device_is_set_aside_leaves_no_file_without_a_result():
    tasks, error = {Path(name): replay_of() for name in "ab"}, RuntimeError("no device")

    def dispatch(next_task):
        return [Done(None, None, next_task(None), Report(fault="failed"), 0), SetAside(None, error)]

    pool = SimpleNamespace(workers=[SimpleNamespace(task=None)], dispatch=dispatch)
    assert dict(file_tasks._results(pool, tasks)) == dict.fromkeys(tasks, error)


def test_autograd_is_settled_before_the_first_draw_and_checked_in_a_fork(worker_for, monkeypatch):
    calls, parent = [], os.getpid()

    def settle():
        calls.append("settle")
        if os.getpid() != parent:
            raise RuntimeError("Unable to handle autograd's threading")

    monkeypatch.setattr("fuzz.trial.selftest.settle_autograd", settle)
    monkeypatch.setattr("fuzz.campaign.searcher.screen", lambda _: calls.append("draw"))
    (warning,) = worker_for("ten_faults").tester.warnings
    assert calls == ["settle", "draw"] and "cannot run a backward pass" in warning


def test_a_fault_that_a_relative_has_too_is_filed_once_as_the_relatives(worker_for, monkeypatch):
    own, relative = f"{FAULTS}:ten_faults", f"{FAULTS}:slightly_off"
    monkeypatch.setitem(backends.NAMED, own, replace(backends.entry(own), relative=relative))
    worker = worker_for("ten_faults")
    shared, apart = (
        worker.tester.alone(program(PLANTED[name].body, **PLANTED[name].inputs)).hits[0]
        for name in ("slightly_off", "extra_dimension")
    )

    def triaged(hit, known=()):
        report = Report(case=Case(hit))
        while report.case:
            report = worker.handle(Investigate(report.case, known))
        return report

    findings = [triaged(hit).finding for hit in (shared, apart)]
    assert [finding.target.backend for finding in findings] == [relative, own]
    again = triaged(shared, findings[0].causes)
    assert (again.finding, again.repeats) == (None, {findings[0].signature: 1})


def test_a_file_does_not_agree_while_one_of_its_programs_could_not_be_run(worker_for):
    worker = worker_for("wrong_then_raises")
    agrees, starves = (
        on_record(worker, op, divergence=Divergence("value", "")) for op in ("neg", "cos")
    )
    record = replace(agrees.record, others=(starves.record,))
    (verdict,) = worker.handle(Replay(record, tries=1)).verdicts
    assert (verdict.skipped, verdict.is_mishap) == ("out of memory", True)
