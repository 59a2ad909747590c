"""Runs a task for each of some files, on the backend and device that the file names."""

from __future__ import annotations

import tempfile
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fuzz.campaign import devices
from fuzz.campaign.devices import Device
from fuzz.campaign.pool import Pool, Worker
from fuzz.campaign.tasks import Report, Setup, Task
from fuzz.errors import CannotTest, UsageError
from fuzz.store.history import Machine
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


@dataclass(frozen=True)
class Done:
    machine: Machine
    report: Report


_present = cache(devices.discover)


def venue_for(record: Record, backend: str | None, device: str | None) -> Venue:
    """Where to run a file. The flags override what it records. Raises `CannotTest`."""
    if backend is None and ":" in record.target.backend:
        # Importing a module runs its code, and a file must not be able to ask for that.
        raise CannotTest(
            f"its backend is imported only on request: add --backend {record.target.backend}"
        )
    try:
        candidates = devices.matching(device or record.target.device, _present())
    except UsageError:
        if device:
            raise
        candidates = []
    if not candidates:
        raise CannotTest(f"no {device or record.target.device} device here")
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
        running: dict[int, Path] = {}

        def next_task(
            worker: Worker, queue: deque[Path] = queue, running: dict[int, Path] = running
        ) -> Task | None:
            if not queue:
                return None
            running[id(worker)] = queue.popleft()
            return errands[running[id(worker)]][1]

        with (
            tempfile.TemporaryDirectory(prefix="stridefuzz-") as scratch,
            Pool(Path(scratch)) as pool,
        ):
            environment = devices.pin_vector_width(venue.device, venue.vectors)
            # Starting a worker costs as much as several files.
            for device in devices.share_out([venue.device], min(jobs, len(queue) // 3)):
                pool.add(Setup(venue.target, Path(scratch)), device, environment)
            try:
                for worker, _, report in pool.run(next_task):
                    path = running.pop(id(worker))
                    if report is None or worker.machine is None:
                        yield path, CannotTest("its worker died")
                    elif report.fault:
                        yield (
                            path,
                            CannotTest(f"stridefuzz failed on it: {report.fault.splitlines()[-1]}"),
                        )
                    else:
                        yield path, Done(worker.machine, report)
            except (CannotTest, UsageError) as error:
                yield from ((path, error) for path in [*running.values(), *queue])


def run_one(path: Path, venue: Venue, task: Task) -> Done:
    ((_, result),) = run({path: (venue, task)}, jobs=1)
    if isinstance(result, Exception):
        raise result
    return result
