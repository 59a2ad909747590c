"""`python -m fuzz` and `smoke`."""

import json
import secrets
from argparse import Namespace
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from fuzz import backends
from fuzz.campaign import devices
from fuzz.campaign.devices import Device
from fuzz.campaign.journal import Run
from fuzz.campaign.launcher import Launcher, Node
from fuzz.campaign.local import LocalLauncher
from fuzz.campaign.seeds import given_seeds, shipped_seeds
from fuzz.campaign.state import State
from fuzz.campaign.supervisor import Campaign, Supervisor
from fuzz.campaign.tasks import Plan
from fuzz.commands.aiming import aimed, described
from fuzz.report import junit, progress, terminal
from fuzz.results.stats import Stats
from fuzz.results.verdict import BUG
from fuzz.store.atomic import check_writable, write_atomically
from fuzz.store.folder import CrashFolder
from fuzz.system import errors
from fuzz.system.locations import shipped
from fuzz.system.process import answer_of, temporary_folder

_DEFAULT_MINUTES = 10
REPORT_NAME = "report.html"

SMOKE_SEED = 1
SMOKE_PROGRAMS = 64
SMOKE_VECTORS = "avx2"

# A run resumes if these flags are the same. How many workers it has, and where, may change.
_IDENTITY = ("seed", "backend", "device", "ops", "no_seeds", "strict")
# The state of a release that lacked these flags does not have their keys.
_LATER_IDENTITY = ("dtypes", "skip_ops", "model", "target", "focus", "option", "kernel")


def _backends(arguments: Namespace) -> list[str]:
    names = list(dict.fromkeys(arguments.backend or [backends.DEFAULT]))
    if not (target := getattr(arguments, "target", None)):
        return names
    if backends.INTERPRETER not in names:
        raise errors.UsageError(f"--target goes with --backend {backends.INTERPRETER}")
    return [f"{name}@{target}" if name == backends.INTERPRETER else name for name in names]


def _crash_folder(arguments: Namespace) -> CrashFolder:
    folder = CrashFolder(arguments.crashes)
    folder.check_writable()
    return folder


def _shipped_beside(folder: CrashFolder, names: Sequence[str]) -> CrashFolder | None:
    """The findings that came with the package, where they can add to the folder's own."""
    is_same = folder.path.resolve() == shipped("crashes").resolve()
    return (
        None
        if is_same or all(map(backends.is_imported, names))
        else CrashFolder(shipped("crashes"))
    )


def fuzz(arguments: Namespace) -> int:
    minutes = arguments.minutes or (arguments.hours or 0) * 60 or _DEFAULT_MINUTES
    repeatable = arguments.seed is not None and arguments.programs is not None
    seed = secrets.randbelow(10**9) if arguments.seed is None else arguments.seed
    names = arguments.device or []
    for name in names:
        devices.parse(name)
    plan = Plan(seed, arguments.ops, arguments.batch, arguments.strict, adaptive=not repeatable)
    folder = _crash_folder(arguments)
    given = given_seeds(arguments.seeds or [])
    plan = replace(plan, dtypes=arguments.dtypes, skip_ops=arguments.skip_ops)
    plan, tested = aimed(plan, arguments, _backends(arguments))
    # Someone who asks about particular ops, code, a model or a finding does not want the others.
    has_findings = any(seed.finding for seed in given)
    has_own_aim = plan.ops or plan.focus or plan.models or plan.kernels or has_findings
    campaign = Campaign(
        plan,
        tested,
        seconds=None if arguments.programs else minutes * 60,
        programs=arguments.programs,
        seeds=given + ([] if arguments.no_seeds or has_own_aim else shipped_seeds()),
        shipped=_shipped_beside(folder, tested),
    )
    command = {key: getattr(arguments, key) for key in _IDENTITY}
    command |= {key: value for key in _LATER_IDENTITY if (value := getattr(arguments, key))}
    # A resumed run goes on from its place among the seeds, so they must be the same.
    command |= {"seeds": [seed.file for seed in given]} if given else {}
    command |= {"seconds": campaign.seconds, "crashes": str(arguments.crashes)}
    with State(arguments.state) as state:
        run = resumed(state, command) or Run(command, Stats(seed))
        campaign = replace(campaign, plan=replace(campaign.plan, seed=run.stats.seed))
        if arguments.ray:
            place = _cluster(arguments, state)
        else:
            chosen = devices.select(names)
            has_gpu = bool(arguments.target) or any(device.kind != "cpu" for device in chosen)
            place = _here(chosen, arguments.jobs or devices.default_jobs(has_gpu=has_gpu), state)
        run.stats.models = [graph.as_json() for graph in plan.models]
        stats = _supervise(campaign, run, folder, state, place)
        if plan.models:
            stats.shipped_causes = _shipped_among(stats)
        code = _conclude(stats, arguments.json, state.path)
        if not (stats.interrupted or stats.failure):
            _write_page(folder, state, campaign.backends)
    return code


def _shipped_among(stats: Stats) -> dict[str, str]:
    """The shipped files whose causes the run has met, each with its title."""
    met = {name for account in stats.sources.values() for name in account.causes}
    entries = CrashFolder(shipped("crashes")).entries.values()
    bugs = ((path, record) for path, record in entries if record.hit.divergence.severity == BUG)
    return {f"crashes/{path.name}": r.title for path, r in bugs if met.intersection(r.signatures)}


def resumed(state: State, command: dict[str, Any]) -> Run | None:
    last = state.journal.read()
    if last is None or last.finished or last.command != command:
        return None
    if last.stats.seconds >= (command["seconds"] or 0):
        return None
    stats = replace(last.stats, interrupted=False, failure="", set_aside={})
    return replace(last, stats=stats, leg=last.leg + 1)


def _write_page(folder: CrashFolder, state: State, names: Sequence[str]) -> None:
    """It takes torch, which is large and may crash, so it is left to another process."""
    with terminal.announcing_report(page := state.path / REPORT_NAME):
        question = folder.path, state.path, page, names
        answer_of("fuzz.commands.report", question, "writing the report")


def smoke(arguments: Namespace) -> int:
    cpu, seeds = devices.discover()[0], [] if arguments.no_seeds else shipped_seeds()
    folder = _crash_folder(arguments)
    if arguments.junit:
        check_writable(arguments.junit)
    plan = Plan(SMOKE_SEED, plain=True, trusts_seeds=True)
    campaign = Campaign(
        replace(plan, dtypes=arguments.dtypes, skip_ops=arguments.skip_ops),
        _backends(arguments),
        programs=len(seeds) + SMOKE_PROGRAMS,
        seeds=seeds,
        shipped=_shipped_beside(folder, _backends(arguments)),
        # It must be the same every time, and so writes nothing unless it finds something.
        copies_shipped=False,
        environment=devices.pin_vector_width(cpu, SMOKE_VECTORS),
    )
    jobs = arguments.jobs or min(devices.default_jobs(), 4)
    run = Run({}, Stats(SMOKE_SEED))
    with temporary_folder() as temporary:
        try:
            with State(arguments.state or temporary) as state:
                _supervise(campaign, run, folder, state, _here([cpu], jobs, state))
                if run.stats.faults and not arguments.state:  # The log goes with the folder.
                    for line in state.fault_log.read_text().splitlines():
                        terminal.complain(line)
        except errors.CannotTest as error:
            run.stats.failure = str(error)
            raise
        finally:
            if arguments.junit:
                write_atomically(arguments.junit, junit.of_smoke(run.stats))
    return _conclude(run.stats, arguments.json, arguments.state)


@dataclass(frozen=True)
class _Place:
    """`open` takes a function that shows a warning."""

    description: str
    open: Callable[[Callable[[str], None]], Launcher]


def _here(chosen: Sequence[Device], jobs: int, state: State) -> _Place:
    names = ", ".join(device.name for device in chosen)
    description = f"{names} with {jobs} {'jobs' if jobs > 1 else 'job'}"
    return _Place(
        description, lambda _: LocalLauncher(state.scratch, state.logs, [Node(chosen, jobs)])
    )


def _cluster(arguments: Namespace, state: State) -> _Place:
    from fuzz.campaign.cluster import RayLauncher

    log, names = state.logs / "ray.log", arguments.device or []
    opener = partial(RayLauncher, arguments.ray, names, arguments.jobs, log)
    return _Place(f"the Ray cluster at {arguments.ray}", opener)


def _supervise(
    campaign: Campaign, run: Run, folder: CrashFolder, state: State, place: _Place
) -> Stats:
    run.stats.verb = backends.verb_for(campaign.backends)
    what = ", ".join(campaign.backends)
    heading = f"Fuzzing {what} on {place.description}: seed {campaign.plan.seed}"
    if run.leg:
        heading += f", resumed after {progress.clock(run.stats.seconds)}"
    folder.tidy()
    with progress.Progress(heading) as observer:
        for line in described(campaign.plan):
            observer.say(line)
        for problem in folder.problems:
            observer.warn(problem)
        launcher = place.open(observer.warn)
        return Supervisor(campaign, run, folder, state, observer).run(launcher)


def _conclude(stats: Stats, as_json: bool, state: Path | None) -> int:
    result = json.dumps(stats.as_json()) if as_json else progress.summary(stats, state)
    terminal.print_if_possible(result)
    for shortfall in stats.shortfalls:
        terminal.complain(f"not all was tested: {shortfall}")
    return stats.exit_code
