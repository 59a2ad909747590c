"""Runs a task for each of some files, on the backend and device that the file names."""

from argparse import Namespace
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from math import ceil
from pathlib import Path

from fuzz import backends
from fuzz.campaign import devices
from fuzz.campaign.launcher import WorkerSpec
from fuzz.campaign.local import LocalLauncher
from fuzz.campaign.pool import Done, Lost, Pool, SetAside
from fuzz.campaign.tasks import Plan, Replay, Replays, Task
from fuzz.store.record import Record
from fuzz.system.errors import Absent, CannotTest, UsageError
from fuzz.system.process import temporary_folder

_FILES_PER_BUNDLE = 32

_present = cache(devices.discover)


def spec_by_flags(record: Record, arguments: Namespace) -> WorkerSpec:
    """For a command that has `--backend`, `--device`, `--kernel` and `--model`."""
    backend = arguments.backend
    if backends.is_of_a_kernel(record.target.backend):
        backends.check_is_asked_for(backend := record.target.backend, arguments.asked)
    return spec_for(record, backend, arguments.device)


def spec_for(record: Record, backend: str | None, device: str | None) -> WorkerSpec:
    """Where to run a file. The flags override what it records. Raises `CannotTest`."""
    try:
        return _spec_for(record, backend, device)
    except CannotTest:
        # Another of its programs may have been found on a device that is here.
        for other in record.others:
            with suppress(CannotTest):
                return _spec_for(replace(record, target=other.target), backend, device)
        raise


def _spec_for(record: Record, backend: str | None, device: str | None) -> WorkerSpec:
    if backend is None:
        backends.check_is_asked_for(record.target.backend)
    kinds = backends.entry(backend or record.target.backend).devices
    if device and devices.parse(device)[0] not in kinds:
        raise Absent(f"{backend or record.target.backend} does not run on {device}")
    # The interpreter stands in for whatever GPU the file names.
    wanted = device or ("cpu" if kinds == ("cpu",) else record.target.device)
    try:
        candidates = devices.matching(wanted, _present())
    except UsageError:
        if device:
            raise
        candidates = []
    if not candidates:
        raise (CannotTest if device else Absent)(f"no {wanted} device here")
    models = [sighting.model for sighting in record.seen if sighting.first]
    chosen = next((item for item in candidates if item.model in models), candidates[0])
    # A finding from a CPU with narrower vectors is replayed at that width.
    narrower = not device and models and chosen.model not in models
    environment = devices.pin_vector_width(chosen, models[0]) if narrower else {}
    return WorkerSpec(backend or record.target.backend, chosen, Plan(draws=False), environment)


def run(
    tasks: Mapping[Path, tuple[WorkerSpec, Task]], jobs: int
) -> Iterator[tuple[Path, Done | Exception]]:
    """Each file's result as it comes, or why its backend could not be tested."""
    specs = {repr(spec): spec for spec, _ in tasks.values()}
    for spec in specs.values():
        own = {path: task for path, (wanted, task) in tasks.items() if wanted == spec}
        with scratch_pool() as pool:
            # Starting a worker costs as much as several files.
            for _ in devices.share_out([spec.device], min(jobs, len(own) // 3)):
                pool.add(spec)
            yield from _results(pool, own)


@contextmanager
def scratch_pool() -> Iterator[Pool]:
    with temporary_folder() as folder, Pool(LocalLauncher(folder, folder)) as pool:
        yield pool


def _results(pool: Pool, tasks: Mapping[Path, Task]) -> Iterator[tuple[Path, Done | Exception]]:
    paths = {id(task): path for path, task in tasks.items()}
    for task, result in _outcomes(pool, deque(_bundled(list(tasks.values())))):
        for part, own in _unbundled(task, result):
            if isinstance(own, Done) and (fault := own.report.fault):
                own = CannotTest(f"stridefuzz failed on it: {fault.splitlines()[-1]}")
            yield paths[id(part)], own


def _outcomes(pool: Pool, waiting: deque[Task]) -> Iterator[tuple[Task, Done | Exception]]:
    while pool.workers and (waiting or any(worker.task for worker in pool.workers)):
        events = pool.dispatch(lambda worker: waiting.popleft() if waiting else None) or []
        error = next((event.error for event in events if isinstance(event, SetAside)), None)
        for event in events:
            if isinstance(event, SetAside):
                yield from ((task, event.error) for task in waiting)
            elif isinstance(event, Done) and not _has_failed_whole(event):
                yield event.task, event
            elif error:
                yield event.task, error
            elif isinstance(event.task, Replays):
                waiting.extend(event.task.parts)  # One file must not take the others along.
            elif isinstance(event, Lost):
                yield event.task, CannotTest(f"its worker ended by {event.cause}")


def _has_failed_whole(done: Done) -> bool:
    return isinstance(done.task, Replays) and not done.report.parts


def _bundled(tasks: list[Task]) -> list[Task]:
    """The same work, with the replays that are likely to share a compile made into one task."""
    alike: dict[str, list[Replay]] = defaultdict(list)
    single: list[Task] = []
    for task in tasks:
        if isinstance(task, Replay) and task.may_share:
            program = task.record.program
            alike[repr((program.settings, program.backward, len(program.calls)))].append(task)
        else:
            single.append(task)
    bundles: list[Task] = []
    for parts in alike.values():
        count = ceil(len(parts) / _FILES_PER_BUNDLE)
        bundles += [Replays(parts[n::count]) for n in range(count)] if parts[1:] else parts
    return bundles + single


def _unbundled(task: Task, result: Done | Exception) -> Iterator[tuple[Task, Done | Exception]]:
    if not isinstance(task, Replays):
        yield task, result
    elif isinstance(result, Exception):
        yield from ((part, result) for part in task.parts)
    else:
        for part, report in zip(task.parts, result.report.parts, strict=True):
            yield part, replace(result, task=part, report=report)


def run_one(path: Path, spec: WorkerSpec, task: Task) -> Done:
    ((_, result),) = run({path: (spec, task)}, jobs=1)
    if isinstance(result, Exception):
        raise result
    return result
