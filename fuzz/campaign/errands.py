"""Runs a task for each of some files, on the backend and device that the file names."""

from __future__ import annotations

import tempfile
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fuzz import backends
from fuzz.campaign import devices
from fuzz.campaign.devices import Device
from fuzz.campaign.local import LocalSite
from fuzz.campaign.pool import Done, Lost, Pool, SetAside
from fuzz.campaign.site import Post
from fuzz.campaign.tasks import Task
from fuzz.errors import CannotTest, UsageError
from fuzz.store.record import Record
from fuzz.verdict import Target


@dataclass(frozen=True)
class Venue:
    """A kind of worker. `vectors` is the CPU model to act as, where this CPU can."""

    backend: str
    device: Device
    vectors: str = ""

    @property
    def target(self) -> Target:
        return Target(self.backend, self.device.kind)


_present = cache(devices.discover)


def venue_for(record: Record, backend: str | None, device: str | None) -> Venue:
    """Where to run a file. The flags override what it records. Raises `CannotTest`."""
    if backend is None and backends.is_imported(record.target.backend):
        # Importing a module runs its code, and a file must not be able to ask for that.
        raise CannotTest(
            f"its backend is imported only on request: add --backend {record.target.backend}"
        )
    kinds = backends.entry(backend or record.target.backend).devices
    if device and devices.parse(device)[0] not in kinds:
        raise CannotTest(f"{backend or record.target.backend} does not run on {device}")
    # The interpreter stands in for whatever GPU the file names.
    wanted = device or ("cpu" if kinds == ("cpu",) else record.target.device)
    try:
        candidates = devices.matching(wanted, _present())
    except UsageError:
        if device:
            raise
        candidates = []
    if not candidates:
        raise CannotTest(f"no {wanted} device here")
    models = [sighting.model for sighting in record.seen if sighting.first]
    chosen = next((item for item in candidates if item.model in models), candidates[0])
    pinned = (
        not device
        and models
        and chosen.model not in models
        and devices.pin_vector_width(chosen, models[0])
    )
    return Venue(backend or record.target.backend, chosen, models[0] if pinned else "")


def run(
    errands: Mapping[Path, tuple[Venue, Task]], jobs: int
) -> Iterator[tuple[Path, Done | Exception]]:
    """Each file's result as it comes, or why its backend could not be tested."""
    queues: dict[Venue, deque[Path]] = defaultdict(deque)
    for path, (venue, _) in errands.items():
        queues[venue].append(path)
    for venue, queue in queues.items():
        environment = devices.pin_vector_width(venue.device, venue.vectors)
        with scratch_pool() as pool:
            # Starting a worker costs as much as several files.
            for device in devices.share_out([venue.device], min(jobs, len(queue) // 3)):
                pool.add(Post(venue.backend, device, environment=environment))
            yield from _drain(pool, queue, {path: errands[path][1] for path in queue})


@contextmanager
def scratch_pool() -> Iterator[Pool]:
    with (
        tempfile.TemporaryDirectory(prefix="stridefuzz-") as name,
        Pool(LocalSite(Path(name), Path(name))) as pool,
    ):
        yield pool


def _drain(
    pool: Pool, queue: deque[Path], tasks: Mapping[Path, Task]
) -> Iterator[tuple[Path, Done | Exception]]:
    paths = {id(task): path for path, task in tasks.items()}
    while pool.workers:
        for worker in pool.workers:
            if worker.idle and queue:
                pool.give(worker, tasks[queue.popleft()])
            elif worker.task is None and not queue:
                pool.remove(worker)
        events = pool.poll(1) if pool.workers else []
        error = next((event.error for event in events if isinstance(event, SetAside)), None)
        for event in events:
            if isinstance(event, SetAside):
                yield from ((path, event.error) for path in queue)
            elif isinstance(event, Lost):
                yield (
                    paths[id(event.task)],
                    error or CannotTest(f"its worker ended by {event.cause}"),
                )
            elif fault := event.report.fault:
                last = fault.splitlines()[-1]
                yield paths[id(event.task)], CannotTest(f"stridefuzz failed on it: {last}")
            else:
                yield paths[id(event.task)], event


def run_one(path: Path, venue: Venue, task: Task) -> Done:
    ((_, result),) = run({path: (venue, task)}, jobs=1)
    if isinstance(result, Exception):
        raise result
    return result
