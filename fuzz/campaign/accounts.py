"""Adds up what a campaign's tasks have done, and what it has left undone."""

from collections.abc import Iterable

from fuzz.campaign.activity import described
from fuzz.campaign.filing import Filing
from fuzz.campaign.pool import Done
from fuzz.campaign.sources import AS_GIVEN, OWN_KERNEL, Work
from fuzz.campaign.state import State
from fuzz.campaign.work_queue import WorkQueue
from fuzz.results.stats import Account, Stats


def count_task(
    stats: Stats, done: Done, queue: str, origin: Work | None, causes: list[str]
) -> None:
    report = done.report
    stats.compiled[queue] += report.compiled
    stats.screened += report.screened
    stats.explored += report.explored
    stats.unsupported += report.unsupported
    stats.tally.add(report.tally)
    stats.repeats += report.repeats
    stats.tried.update(report.tried)
    reached = report.reached.union(*(lead.features for lead in report.leads))
    stats.reach.add(report.tables, reached)
    for focus, result in zip(done.spec.plan.focus, stats.focus, strict=True):
        result.note(focus, reached)
    if origin:
        account = stats.sources.setdefault(origin.name, Account())
        account.seconds[type(done.task).__name__.lower()] += done.seconds
        account.compiled += report.compiled
        account.explored += report.explored
        account.causes.update(causes)


def take_stock(stats: Stats, queues: Iterable[WorkQueue], state: State, filing: Filing) -> None:
    """Note what the run leaves unexplained or untested, since that decides its exit code."""
    stats.doing, stats.untested, stats.unexplained = [], [], {}
    for queue in queues:
        for item in queue.backlog.take_known():
            stats.repeats[item.known_as] += 1
            state.resolve(item)
        for item in queue.backlog.unexplained:
            summary = f"{described(item.hit)} {item.hit.divergence.summary}"
            stats.unexplained[str(item.path)] = summary
        if not stats.compiled[queue.name]:
            stats.untested.append(f"no program got a verdict from {queue.name}")
        elif queue.parts_unjudged:
            stats.untested.append(f"the model as given got no verdict from {queue.name}")
        if unrun := sum(bool(seed.file) for seed in queue.unfinished.values()):
            stats.untested.append(
                f"{unrun} of the seeds were not run by {queue.name} before the end"
            )
    stats.untested += [f"{file}: {r.skipped}" for file, r in stats.seeds.items() if r.untested]
    stats.untested += [f"no program reached {r.name}" for r in stats.focus if not r.reached]
    stats.model_bugs = _bugs_met_by(AS_GIVEN, stats, filing)
    stats.kernel_bugs = _bugs_met_by(OWN_KERNEL, stats, filing)


def _bugs_met_by(work: Work, stats: Stats, filing: Filing) -> dict[str, str]:
    met = stats.sources.get(work.name, Account()).causes
    entries = filter(None, map(filing.entry_for, sorted(met)))
    return {str(p): r.title for p, r in entries if r.is_bug and not r.wont_fix}
