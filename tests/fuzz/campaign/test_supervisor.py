"""Whole campaigns on described machines, with real processes that only pretend to compile."""

import errno
import json
import os
import signal
import subprocess
import sys
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from fuzz.campaign import backlog, deadline, local, signals, supervisor
from fuzz.campaign.devices import Device
from fuzz.campaign.journal import Journal, Run
from fuzz.campaign.seeds import SeedProgram
from fuzz.campaign.state import State
from fuzz.campaign.supervisor import Campaign
from fuzz.campaign.tasks import Plan
from fuzz.commands.campaign import resumed
from fuzz.report.progress import summary
from fuzz.results.diagnosis import Diagnosis, Harm
from fuzz.results.stats import Stats
from fuzz.results.verdict import Target
from fuzz.store import files, history
from fuzz.store.folder import CrashFolder
from fuzz.store.record import Record
from fuzz.system.errors import CannotTest, UsageError
from tests.support.campaigns import CPU, Watcher, supervise
from tests.support.command import ROOT, survivors
from tests.support.fake_worker import HIT

FAKE_WORKER = "tests.support.fake_worker"
DIAGNOSED = (Diagnosis(Harm("result"), "pass", ("p",)),)
COUNTED = Campaign(Plan(), ["aot_eager"], programs=640)
TIMED = Campaign(Plan(adaptive=True), ["aot_eager"], seconds=600)


def gpus(*models, rocm=False):
    return [Device("cuda", index, model, rocm) for index, model in enumerate(models)]


TOPOLOGIES = {
    "none": [CPU],
    "eight cards": [CPU, *gpus(*["H100"] * 8)],
    "mixed models": [CPU, *gpus("H100", "T4", "H100")],
    "rocm": [CPU, *gpus("MI300X", "MI300X", rocm=True)],
}


@pytest.fixture
def pretend(tmp_path, monkeypatch):
    for name in ("CUDA_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES"):
        monkeypatch.delenv(name, raising=False)

    def run(devices, campaign=COUNTED, watcher=None, run=None, **script):
        models = {d.index: d.model for d in devices if d.kind == "cuda"}
        script |= {"log": str(tmp_path / "log"), "models": models}
        campaign = replace(campaign, environment={"FAKE_WORKER": json.dumps(script)})
        return supervise(campaign, tmp_path, FAKE_WORKER, devices, 1, watcher, run)

    run.log = lambda: [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    return run


def numbers_by_model(log):
    numbers = defaultdict(list)
    for _, _, model, _, some in log:
        numbers[model] += some
    return {model: sorted(found) for model, found in numbers.items()}


def stop_at(count):
    def update(stats):
        stats.interrupted |= stats.compiled.total() >= count

    return Watcher(update)


@pytest.mark.parametrize("name", TOPOLOGIES)
def test_each_model_gets_the_whole_stream_once(name, pretend):
    devices = TOPOLOGIES[name]
    pretend(devices, seconds={device.name: 0.1 * (device != CPU) for device in devices})
    assert numbers_by_model(pretend.log()) == {d.model: list(range(640)) for d in devices}
    assert len({device for _, device, *_ in pretend.log()}) >= min(len(devices), 3)


def test_a_slow_cpu_does_not_hold_a_gpu_up(pretend):
    stats, _ = pretend([CPU, *gpus("H100")], TIMED, stop_at(960), seconds={"cpu": 600})
    assert list(stats.compiled) == ["aot_eager on H100"] and stats.compiled.total() >= 960


def test_a_gpu_that_keeps_failing_is_set_aside_and_its_programs_go_to_its_twin(pretend):
    watcher = Watcher()
    devices = gpus("H100", "H100")
    stats, found = pretend(devices, watcher=watcher, broken=["cuda:1"], seconds={"cuda:0": 0.2})
    assert list(stats.set_aside) == ["aot_eager on cuda:1"]
    assert "cuda:1 is set aside: the GPU does not work" in watcher.warnings[-1]
    assert (numbers_by_model(pretend.log()), found) == ({"H100": list(range(640))}, {})


def test_with_no_working_device_left_it_cannot_test(pretend):
    with pytest.raises(CannotTest, match="ECC"):
        pretend(gpus("H100"), broken=["cuda:0"])


def test_a_finding_says_where_it_does_and_does_not_reproduce(pretend):
    _, found = pretend([CPU, *gpus("H100", "T4")], finds_on="H100", shows_on=["T4"])
    seen = {item.model: (item.shown, bool(item.absent)) for item in found["cause"].seen}
    assert seen == {"H100": (3, False), "T4": (3, False), "avx2": (0, True)}


def test_a_worker_killed_from_outside_is_reported_and_its_task_is_done_again(pretend, tmp_path):
    killed = []

    def kill_once(stats):
        if stats.compiled.total() and not killed:
            killed.append(os.kill(pretend.log()[-1][3], signal.SIGKILL))

    watcher = Watcher(kill_once)
    stats, found = pretend([CPU], watcher=watcher)
    assert (stats.compiled.total(), found) == (640, {})
    assert "ended by SIGKILL" in watcher.warnings[0]


@pytest.mark.parametrize(
    ("limit", "value"),
    [("TASKS_PER_WORKER", 1), ("MAX_GROWTH_BYTES", -1), ("MAX_CACHE_BYTES", 999)],
)
def test_a_worn_worker_is_replaced(limit, value, pretend, monkeypatch):
    monkeypatch.setattr(local, limit, value)
    stats, _ = pretend([CPU], replace(COUNTED, programs=96), litter=1000)
    assert len({pid for *_, pid, _ in pretend.log()}) == 3
    assert (stats.compiled.total(), stats.tally.dismissed) == (96, {})


@pytest.mark.parametrize("waits", [True, False])
def test_a_slow_worker_is_stuck_only_if_it_is_not_waiting_for_its_sandbox(
    waits, pretend, monkeypatch
):
    def hurry(stats):  # Once the worker has started.
        if stats.compiled.total():
            monkeypatch.setattr(local, "MAX_TASK_SECONDS", 0.5)
        if stats.tally.dismissed:
            monkeypatch.undo()

    campaign = replace(COUNTED, backends=["eager"], programs=9)
    stats, _ = pretend([CPU], campaign, Watcher(hurry), seconds={"cpu": 1.5}, beats=waits)
    assert stats.compiled.total() == 9
    assert bool(stats.tally.dismissed["a worker ended by stuck"]) != waits


def test_a_full_disk_ends_the_run_with_its_results(pretend, monkeypatch):
    def fill(stats):
        def full(*_):
            raise OSError(errno.ENOSPC, "No space left on device")

        if stats.compiled.total():
            monkeypatch.setattr(os, "fsync", full)

    stats, found = pretend([CPU], watcher=Watcher(fill), finds_on="avx2")
    assert stats.failure.startswith("the disk is full: free some space (")
    assert "/crashes/value-neg" in stats.failure and found == {}


def test_an_interrupted_run_resumes_with_its_figures_and_other_programs(pretend, tmp_path):
    command = {"seconds": 600}
    first, _ = pretend([CPU], TIMED, stop_at(96), Run(command, Stats(7)), finds_on="avx2")
    with State(tmp_path / "state") as state:
        assert resumed(state, {"seconds": 60}) is None
        run = resumed(state, command)
    assert (run.stats.seed, run.stats.seconds) == (7, round(first.seconds, 1))
    both = 2 * first.compiled.total()
    second, found = pretend([CPU], TIMED, stop_at(both), run)
    assert (second.compiled.total(), len(second.discoveries), list(found)) == (both, 1, ["cause"])
    assert len(set(numbers_by_model(pretend.log())["avx2"])) == both
    seconds = [row["seconds"] for row in Journal(tmp_path / "state").history()]
    assert seconds == sorted(seconds) and seconds[0] == 0


def test_a_finished_run_is_not_resumed(pretend, tmp_path):
    command = {"seconds": 1}
    stats, _ = pretend([CPU], replace(TIMED, seconds=1), run=Run(command, Stats(7)))
    assert stats.compiled.total()
    with State(tmp_path / "state") as state:
        assert state.journal.read().finished and resumed(state, command) is None


def test_state_of_format_1_opens_and_a_newer_one_says_to_upgrade(tmp_path):
    journal = Journal(ROOT / "tests/data/state-format-1")
    run = journal.read()
    assert (run.leg, run.stats.tried["neg", "float32"], len(journal.history())) == (1, 2, 2)
    (tmp_path / "stats.json").write_text('{"format": 2}')
    with pytest.raises(UsageError, match="upgrade"):
        Journal(tmp_path).read()


def test_a_killed_supervisor_leaves_no_process_and_no_cache(tmp_path):
    script = json.dumps({"log": str(tmp_path / "log"), "child": True})
    code = (
        "import pathlib; from tests.support.campaigns import *; "
        "from fuzz.campaign.supervisor import Campaign, Plan; "
        f"folder = pathlib.Path({str(tmp_path)!r}); "
        f"supervise(Campaign(Plan(), ['eager'], 600), folder, {FAKE_WORKER!r})"
    )
    environment = {**os.environ, "FAKE_WORKER": script}
    running = subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, env=environment)
    while not (tmp_path / "log").exists() and running.poll() is None:
        time.sleep(0.05)
    family = psutil.Process(running.pid).children(recursive=True)
    assert "sleep" in [process.name() for process in family]
    running.kill()
    running.wait()
    assert survivors(family) == []
    assert list((tmp_path / "state/stridefuzz-caches").iterdir()) == []


def test_a_waiting_hit_goes_back_to_the_model_that_gave_it(pretend, tmp_path):
    with State(tmp_path / "state") as state:
        state.save(HIT, Target("aot_eager", "cuda"), "aot_eager on T4")
    pretend(gpus("H100", "T4"), replace(COUNTED, plan=Plan(adaptive=True), programs=1))
    assert [model for task, _, model, *_ in pretend.log() if task == "Investigate"] == ["T4"]


def test_a_signal_ends_even_a_wait_for_someone_else(monkeypatch):
    monkeypatch.setattr(signals, "PATIENCE_SECONDS", 0.05)
    events = []
    with signals.stop_on_signals(lambda: events.append("asked")):
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(60)
        events.append("waited")
    assert events == ["asked"]


@pytest.mark.parametrize(
    ("seen_on", "diagnoses", "shows_on", "is_repeat"),
    [
        (("cpu", "avx512"), DIAGNOSED, ["avx2"], True),
        (("cpu", "avx512"), DIAGNOSED, [], True),
        (("cpu", "avx512"), (), ["avx2"], False),
        (("cuda", "H100"), DIAGNOSED, ["avx2"], True),
    ],
)
def test_a_diagnosed_cause_is_known_on_another_device_and_replayed_there_once(
    seen_on, diagnoses, shows_on, is_repeat, pretend, tmp_path
):
    seen = history.with_result((), history.Machine(*seen_on, {"torch": "2.13.0"}), 3, 3)
    record = Record(HIT.program, Target("aot_eager"), "neg", HIT.divergence, "cause", seen=seen)
    (path := tmp_path / "crashes/a.yaml").parent.mkdir()
    files.write(path, replace(record, diagnoses=diagnoses))
    stats, _ = pretend([CPU], repeats=True, shows_on=shows_on)
    here = [bool(each.first) for each in files.read(path).seen if each.model == "avx2"]
    assert here == [bool(shows_on)] * is_repeat
    assert [row[0] for row in pretend.log()].count("Replay") == is_repeat
    # A cause whose own program agrees here is no longer taken for known.
    assert min(stats.repeats["cause"], 2) == is_repeat * (2 if shows_on else 1)


def test_a_timed_run_stops_drawing_in_time_to_explain_its_hits(pretend, monkeypatch):
    monkeypatch.setattr(supervisor, "GRACE_SECONDS", 0.5)
    monkeypatch.setattr(deadline, "GRACE_SECONDS", 0.5)
    monkeypatch.setattr(backlog, "_USUAL_SECONDS", 0.2)
    script = {"finds_on": "avx2", "always": True, "triage_seconds": 0.2}
    stats, _ = pretend([CPU], replace(TIMED, seconds=3), **script)
    assert stats.repeats["cause"] > 1 and (stats.pending, stats.unexplained) == (0, {})


def test_a_hit_that_is_still_unexplained_is_named_and_gives_exit_1(pretend, monkeypatch):
    monkeypatch.setattr(supervisor, "GRACE_SECONDS", 0.5)
    stats, found = pretend([CPU], replace(TIMED, seconds=2), finds_on="avx2", triage_seconds=60)
    ((file, title),) = stats.unexplained.items()
    assert (stats.exit_code, found, title) == (1, {}, "a program of neg is wrong")
    assert files.read(Path(file)).program == HIT.program
    assert f"{file}: {title}" in summary(stats, Path(".fuzz"))


def test_the_status_says_what_is_in_triage(pretend):
    said = set()
    watcher = Watcher(lambda stats: said.update(stats.doing))
    pretend([CPU], replace(COUNTED, programs=8), watcher, finds_on="avx2", triage_seconds=1.5)
    assert "triaging (value in a program of neg) for 1 s" in said


@pytest.mark.parametrize("seen_on", ["avx512", "avx2"])
@pytest.mark.parametrize("script", [{"finds_on": "avx2"}, {"repeats": True}])
def test_a_shipped_cause_is_known_and_its_file_is_copied(seen_on, script, pretend, tmp_path):
    seen = history.with_result((), history.Machine("cpu", seen_on, {"torch": "2.11.0"}), 3, 3)
    record = Record(HIT.program, Target("aot_eager"), "neg", HIT.divergence, "cause", seen=seen)
    (path := tmp_path / "shipped/theirs.yaml").parent.mkdir()
    files.write(path, replace(record, diagnoses=DIAGNOSED))
    before, campaign = path.read_text(), replace(COUNTED, shipped=CrashFolder(path.parent))
    stats, _ = pretend([CPU], campaign, shows_on=["avx2"], **script)
    assert (stats.exit_code, stats.discoveries, path.read_text()) == (0, [], before)
    here = history.Machine("cpu", "avx2", {"torch": "2.13.0"})
    assert history.has_result(files.read(tmp_path / "crashes/theirs.yaml").seen, here)


def shipped_cause(tmp_path, **changes):
    seen = history.with_result((), history.Machine("cpu", "avx2", {"torch": "2.11.0"}), 3, 3)
    record = Record(HIT.program, Target("aot_eager"), "neg", HIT.divergence, "cause", seen=seen)
    files.write(tmp_path / "shipped/theirs.yaml", replace(record, diagnoses=DIAGNOSED, **changes))
    return record, replace(COUNTED, shipped=CrashFolder(tmp_path / "shipped"))


def test_a_shipped_cause_that_has_just_shown_is_not_recorded_as_fixed(pretend, tmp_path):
    stats, found = pretend([CPU], shipped_cause(tmp_path)[1], repeats=True)
    (sighting,) = found["cause"].seen
    assert (stats.exit_code, sighting.fixed, sighting.absent) == (0, None, {"torch": "2.13.0"})


def test_a_shipped_file_does_not_hide_that_the_users_own_calls_its_cause_fixed(pretend, tmp_path):
    record, campaign = shipped_cause(tmp_path, aliases=("older name",))
    here = history.Machine("cpu", "avx2", {"torch": "2.13.0"})
    fixed = replace(
        record, signature="older name", seen=history.with_result(record.seen, here, 0, 1)
    )
    files.write(tmp_path / "crashes/mine.yaml", fixed)
    stats, _ = pretend([CPU], campaign, repeats=True)
    assert not stats.repeats


def test_seeds_that_the_count_leaves_out_are_untested(pretend):
    seeds = [SeedProgram(Record(HIT.program), f"{number}.yaml") for number in range(3)]
    stats, _ = pretend([CPU], replace(COUNTED, seeds=seeds, programs=2))
    assert stats.exit_code == 125 and stats.shortfalls[0].startswith("1 of the seeds were not run")


@pytest.mark.parametrize(("file", "code"), [("", 0), ("mine.yaml", 1)])
def test_only_a_shipped_seed_on_record_needs_no_triage(file, code, pretend, tmp_path, monkeypatch):
    monkeypatch.setattr(supervisor, "GRACE_SECONDS", 0.5)
    campaign = replace(TIMED, seconds=3, seeds=[SeedProgram(shipped_cause(tmp_path)[0], file)])
    script = {"shows_on": ["avx2"], "triage_seconds": 60}
    stats, _ = pretend([CPU], campaign, **script)
    assert (stats.exit_code, stats.pending, stats.repeats["seed: neg"]) == (code, code, 1 - code)


def test_the_summary_says_how_many_audited_repeats_were_something_else(pretend):
    stats, _ = pretend([CPU], replace(COUNTED, programs=8), finds_on="avx2", audits="another")
    assert "1 triaged in full, of which 1 were something else" in summary(stats, None)
