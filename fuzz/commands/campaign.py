"""`python -m fuzz` and `smoke`."""

from __future__ import annotations

import json
import secrets
import tempfile
from argparse import Namespace
from pathlib import Path

from fuzz import errors
from fuzz.campaign import devices
from fuzz.campaign.state import State
from fuzz.campaign.supervisor import Campaign, Supervisor
from fuzz.campaign.tasks import Plan
from fuzz.report import progress, terminal
from fuzz.store import files
from fuzz.store.folder import CrashFolder, shipped
from fuzz.store.record import Record

_DEFAULT_MINUTES = 10

SMOKE_SEED = 0
SMOKE_PROGRAMS = 64
SMOKE_VECTORS = "avx2"


def _seeds(arguments: Namespace) -> list[Record]:
    paths = [] if arguments.no_seeds else files.find([shipped("seeds")])
    return [files.read(path) for path in paths]


def fuzz(arguments: Namespace) -> int:
    minutes = arguments.minutes or (arguments.hours or 0) * 60 or _DEFAULT_MINUTES
    repeatable = arguments.seed is not None and arguments.programs is not None
    seed = secrets.randbelow(10**9) if arguments.seed is None else arguments.seed
    campaign = Campaign(
        Plan(seed, arguments.ops, arguments.batch, arguments.strict, adaptive=not repeatable),
        list(dict.fromkeys(arguments.backend or ["inductor"])),
        devices.select(arguments.device or []),
        arguments.jobs or devices.default_jobs(),
        seconds=None if arguments.programs else minutes * 60,
        programs=arguments.programs,
        # Someone who asks for particular ops does not want the others.
        seeds=[] if arguments.ops else _seeds(arguments),
    )
    return _run(campaign, arguments)


def smoke(arguments: Namespace) -> int:
    cpu, seeds = devices.discover()[0], _seeds(arguments)
    known = {
        signature: record
        for signature, (_, record) in CrashFolder(shipped("crashes")).entries.items()
    }
    campaign = Campaign(
        Plan(SMOKE_SEED, plain=True, trusts_seeds=True),
        list(dict.fromkeys(arguments.backend or ["inductor"])),
        [cpu],
        arguments.jobs or min(devices.default_jobs(), 4),
        programs=len(seeds) + SMOKE_PROGRAMS,
        seeds=seeds,
        also_known=known,
        environment=devices.pin_vector_width(cpu, SMOKE_VECTORS),
        bisects=False,
    )
    if arguments.state:
        return _run(campaign, arguments)
    with tempfile.TemporaryDirectory(prefix="stridefuzz-") as state:
        return _run(campaign, Namespace(**{**vars(arguments), "state": Path(state)}))


def _run(campaign: Campaign, arguments: Namespace) -> int:
    folder = CrashFolder(arguments.crashes)
    where = ", ".join(device.name for device in campaign.devices)
    what = ", ".join(campaign.backends)
    heading = f"Fuzzing {what} on {where}: seed {campaign.plan.seed}, {campaign.jobs} jobs"
    with State(arguments.state) as state, progress.Progress(heading) as observer:
        for problem in folder.problems:
            observer.warn(problem)
        stats = Supervisor(campaign, folder, state, observer).run()
    print(json.dumps(stats.as_json()) if arguments.json else progress.summary(stats))
    if stats.failure:
        terminal.complain(f"the run ended early: {stats.failure}")
    if stats.new_bugs or stats.failure:
        return errors.BAD if stats.new_bugs else errors.SKIP
    if not stats.compiled.total() and not stats.interrupted:
        raise errors.CannotTest("no program got a verdict; allow more time, or try another backend")
    return errors.GOOD
