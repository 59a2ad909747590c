"""Devices, queues and the state folder, against described machines."""

from collections import Counter
from dataclasses import replace

import pytest
import torch

from fuzz.campaign import devices, machines
from fuzz.campaign.backlog import Backlog
from fuzz.campaign.deadline import Stage
from fuzz.campaign.devices import Device
from fuzz.campaign.seeds import SeedProgram
from fuzz.campaign.sources import BLIND, SCREENING, TRIAGE
from fuzz.campaign.state import Pending, State
from fuzz.campaign.tasks import Compile, Investigate, Report, Seed
from fuzz.campaign.work_queue import MAX_WAITING, WorkQueue, work_of
from fuzz.results.diagnosis import Diagnosis, Harm
from fuzz.results.verdict import Aspect, Divergence, Hit, Symptom, Target
from fuzz.store.record import Case, Cause, Record, Trigger
from fuzz.system.errors import CannotTest, UsageError
from tests.support.programs import program

CPU = Device("cpu", 0, "avx512")
EIGHT = [CPU, *(Device("cuda", n, "H100") for n in range(8))]
ONE = program("y = neg(x)", x="float32 2")


@pytest.mark.parametrize(
    ("device", "inherited", "expected"),
    [
        (Device("cuda", 1), {}, {"CUDA_VISIBLE_DEVICES": "1"}),
        (
            Device("cuda", 1),
            {"CUDA_VISIBLE_DEVICES": "GPU-a, GPU-b"},
            {"CUDA_VISIBLE_DEVICES": "GPU-b"},
        ),
        (
            Device("cuda", 0, rocm=True),
            {"HIP_VISIBLE_DEVICES": "3,2"},
            {"HIP_VISIBLE_DEVICES": "3", "CUDA_VISIBLE_DEVICES": "3"},
        ),
        (Device("xpu", 1), {"ZE_AFFINITY_MASK": "2,5"}, {"ZE_AFFINITY_MASK": "5"}),
        (Device("mps"), {}, {}),
    ],
)
def test_pinning_respects_what_is_inherited(device, inherited, expected):
    assert devices.pin(device, inherited) == expected


def test_a_cpu_worker_sees_no_gpu_of_any_vendor():
    assert devices.pin(CPU, {"ZE_AFFINITY_MASK": "0"}) == {
        "CUDA_VISIBLE_DEVICES": "",
        "HIP_VISIBLE_DEVICES": "",
        "ZE_AFFINITY_MASK": "",
        "ONEAPI_DEVICE_SELECTOR": "!*:gpu",
    }


@pytest.mark.parametrize(
    ("free_gib", "jobs", "backends", "expected"),
    [
        ([80], 64, 1, [11, 53]),
        ([140], 64, 1, [8, 56]),
        ([80] * 8, 64, 1, [8] + [7] * 8),
        ([80] * 8, 2, 1, [1] * 9),
        ([80], 2, 1, [1, 1]),
        ([80, 4, 0], 16, 1, [2, 11, 2, 1]),
        ([12], 16, 2, [12, 4]),
        ([], 5, 1, [5]),
    ],
)
def test_gpus_get_most_workers_within_their_free_memory(free_gib, jobs, backends, expected):
    box = [CPU, *(Device("cuda", n, free_bytes=gib << 30) for n, gib in enumerate(free_gib))]
    counts = Counter(devices.share_out(box, jobs, backends))
    assert [counts[device] for device in box] == expected


def test_a_gpu_alone_gets_no_more_workers_than_fit():
    assert len(devices.share_out([Device("cuda", free_bytes=6 << 30)], 64)) == 4


def test_devices_are_chosen_by_name(monkeypatch):
    monkeypatch.setattr(devices, "discover", lambda: EIGHT)
    assert devices.select([]) == EIGHT
    assert devices.select(["cuda"]) == EIGHT[1:]
    assert devices.select(["cuda:7", "cpu"]) == [EIGHT[8], CPU]
    with pytest.raises(CannotTest, match="no device xpu"):
        devices.select(["xpu"])
    with pytest.raises(UsageError, match="did you mean 'cuda'"):
        devices.select(["cudaa"])


@pytest.mark.parametrize(
    ("name", "text"), [("cpu.max", "50000 100000"), ("memory.max", "2000000000")]
)
def test_jobs_respect_a_containers_limits(name, text, tmp_path):
    (tmp_path / name).write_text(text)
    assert devices.default_jobs(tmp_path) == 1


@pytest.mark.parametrize(
    ("line", "file"),
    [
        ("0::/slurm/job/step", "slurm/job/memory.max"),
        ("4:memory:/job", "memory/job/memory.limit_in_bytes"),
    ],
)
def test_jobs_respect_the_limit_of_a_group_below_the_root(line, file, tmp_path):
    (tmp_path / file).parent.mkdir(parents=True)
    (tmp_path / file).write_text("2000000000")
    (tmp_path / "membership").write_text(line)
    assert devices.default_jobs(tmp_path, tmp_path / "membership") == 1


def test_a_counted_lane_compiles_its_count_with_the_seeds_first():
    queue = WorkQueue(Target(), "", [SeedProgram(Record(ONE))] * 3, programs=70)
    tasks = list(iter(lambda: queue.next_task([], {}), None))
    assert [type(task) for task in tasks[:3]] == [Seed] * 3
    assert [n for task in tasks if isinstance(task, Compile) for n in task.numbers] == list(
        range(67)
    )


def test_a_timed_lane_draws_a_quick_block_first_and_goes_on_between_its_seeds():
    queue, tasks = WorkQueue(Target(), "", [SeedProgram(Record(ONE))] * 30, None, explores=True), []
    while queue.seeds:
        tasks.append(queue.next_task([], {}))
        queue.learn(tasks[-1], Report(), 2)
    first, *later = (task for task in tasks if isinstance(task, Compile))
    assert first is tasks[0] and first.plain and len(first.numbers) == 8
    assert sum(isinstance(task, Seed) for task in tasks[:10]) >= 3
    assert later and not any(task.plain for task in later)
    assert sum(isinstance(task, Seed) for task in tasks) == 30 > len(tasks) / 4


def test_only_inductor_is_screened():
    queue = WorkQueue(Target("aot_eager"), "", [], programs=70)
    assert {type(task) for task in iter(lambda: queue.next_task([], {}, False), None)} == {Compile}


def test_a_timed_lane_starves_no_kind_of_work_and_closes_with_triage(tmp_path):
    queue = WorkQueue(Target(), "", [], programs=None)
    with State(tmp_path) as state:
        saved = state.save(Hit(ONE, Divergence("value", "")), Target())
    queue.backlog.pending = [replace(saved) for _ in range(200)]
    chosen = []
    for _ in range(100):
        chosen.append(work_of(queue.next_task([], {})))
        queue.budget.charge(chosen[-1], SCREENING.head_start)
        queue.backlog.in_triage.clear()
    assert all(chosen.count(work) >= 100 * work.floor for work in (BLIND, SCREENING, TRIAGE))
    queue.budget.charge(TRIAGE, 100_000)
    assert isinstance(queue.next_task([], {}, Stage.CLOSING), Investigate)


def test_a_source_whose_hits_are_quick_gets_more_of_them_triaged(tmp_path):
    queue, seconds = WorkQueue(Target(), "", [], programs=None), {BLIND: 40, SCREENING: 5}
    with State(tmp_path) as state:
        saved = state.save(Hit(ONE, Divergence("value", "")), Target())
    queue.backlog.pending = [replace(saved, origin=origin) for origin in seconds for _ in range(20)]
    origins = []
    for _ in range(18):
        task = queue.next_task([], {}, Stage.CLOSING)
        origins.append(queue.origin_of(task))
        queue.learn(task, Report(), seconds[origins[-1]])
        queue.backlog.in_triage.clear()
    assert (origins.count(BLIND), origins.count(SCREENING)) == (2, 16)


def test_a_source_whose_hits_are_new_causes_gets_more_of_them_triaged(tmp_path):
    queue, origins = WorkQueue(Target(), "", [], programs=None), []
    with State(tmp_path) as state:
        saved = state.save(Hit(ONE, Divergence("value", "")), Target())
    queue.backlog.pending = [replace(saved, origin=origin) for origin in (BLIND, SCREENING) * 20]
    for _ in range(12):
        task = queue.next_task([], {}, Stage.CLOSING)
        origins.append(queue.origin_of(task))
        queue.learn(task, Report(), 10)
        if origins[-1] is SCREENING:
            queue.reward(SCREENING)
        queue.backlog.in_triage.clear()
    assert origins.count(BLIND) == 1


def test_a_long_backlog_gets_all_the_time(tmp_path):
    queue = WorkQueue(Target(), "", [], programs=None)
    with State(tmp_path) as state:
        queue.backlog.pending = [state.save(Hit(ONE, Divergence("value", "")), Target())] * (
            MAX_WAITING + 1
        )
    queue.budget.charge(TRIAGE, 1000)
    assert isinstance(queue.next_task([], {}), Investigate)


def test_discovery_lists_what_torch_sees(monkeypatch):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 2)
    monkeypatch.setattr(torch.cuda, "get_device_name", ["MI300X", "MI250"].__getitem__)
    monkeypatch.setattr(torch.version, "hip", "7.0")
    found = [Device(**fields) for fields in machines.visible_devices()]
    assert found[1:3] == [Device("cuda", 0, "MI300X", True), Device("cuda", 1, "MI250", True)]


def test_a_cause_hit_many_times_damps_its_op_in_a_timed_run_only():
    known = [Cause("c", Symptom("value"), (Trigger(("div",), ()),))]
    timed, counted = (WorkQueue(Target("eager"), "", [], count) for count in (None, 5))
    assert timed.next_task(known, {"c": 1000}, False).damping == {"div": 0.25}
    assert counted.next_task(known, {"c": 1000}, False).damping == {}


def test_a_saved_hit_outlives_its_run(tmp_path):
    hit = Hit(ONE, Divergence("value", "is wrong", aspect=Aspect.ELEMENT, where="y"), batch=ONE)
    with State(tmp_path) as state:
        saved = state.save(hit, Target())
    with State(tmp_path) as state:
        assert state.load() == ([saved], [])
        state.resolve(saved)
        assert state.load() == ([], [])


def test_a_state_folder_serves_one_campaign(tmp_path):
    with State(tmp_path), pytest.raises(UsageError, match="another campaign"):
        State(tmp_path).__enter__()


def waiting(**case):
    return Pending(Case(Hit(ONE, Divergence("value", "")), **case), Target(), None)


def test_a_hit_that_no_known_cause_explains_goes_first_and_a_slow_one_last():
    backlog, located = Backlog(), Diagnosis(Harm("result"))
    backlog.pending = items = [
        waiting(seconds=90),
        waiting(),
        waiting(diagnosis=located, seconds=5),
    ]
    assert [backlog.take() for _ in range(3)] == [item.case for item in reversed(items)]


def test_a_likeness_to_a_known_cause_delays_a_hit_only_if_it_has_several_steps():
    bodies = {"y = neg(x)": True, "v = cos(x); y = sin(v)": False, "v = abs(x); y = exp(v)": True}
    hits = [
        Hit(program(body, x="float32 2"), Divergence("value", ""), is_familiar=is_familiar)
        for body, is_familiar in bodies.items()
    ]
    backlog = Backlog()
    backlog.pending = [Pending(Case(hit), Target(), None) for hit in reversed(hits)]
    assert [backlog.take().hit for _ in hits] == hits


def test_a_hit_waits_while_another_with_its_diagnosis_is_reduced():
    backlog, stages = Backlog(), ("lowering", "lowering", "pass")
    backlog.pending = [waiting(diagnosis=Diagnosis(Harm("result"), stage)) for stage in stages]
    assert [backlog.take().diagnosis.stage for _ in range(2)] == ["lowering", "pass"]
    assert backlog.most_urgent() is None and backlog.waiting == 3


def test_a_later_run_goes_on_from_the_shortened_program(tmp_path):
    long = Hit(program("v = abs(x); y = neg(v)", x="float32 2"), Divergence("value", "is wrong"))
    with State(tmp_path) as state:
        state.update(replace(state.save(long, Target()), case=Case(replace(long, program=ONE))))
    with State(tmp_path) as state:
        assert [item.hit.program for item in state.load()[0]] == [ONE]
