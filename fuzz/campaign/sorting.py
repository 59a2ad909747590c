"""Turns a task's verdicts into its report: counts, repeats, and the hits that need triage."""

from collections.abc import Sequence

from fuzz.campaign.tasks import Plan, Report
from fuzz.store.record import Cause
from fuzz.triage.repeats import hit_like, sift
from fuzz.trial.tester import Tester
from fuzz.verdict import STRICT, Hit, Verdict


def count_and_sort(
    verdicts: list[Verdict], known: Sequence[Cause], tester: Tester, plan: Plan, report: Report
) -> Report:
    report.compiled = sum(verdict.judged for verdict in verdicts)
    report.unsupported = len(verdicts) - report.compiled
    return sort_hits(verdicts, known, tester, plan, report)


def sort_hits(
    verdicts: list[Verdict], known: Sequence[Cause], tester: Tester, plan: Plan, report: Report
) -> Report:
    hits = []
    for verdict in verdicts:
        report.tally.add(verdict.tally)
        if verdict.skipped:
            report.tally.dismissed[verdict.skipped.partition(":")[0]] += 1
        for hit in verdict.hits:
            if hit.divergence.severity == STRICT and not plan.strict:
                report.tally.dismissed[hit.divergence.reason] += 1
            elif not plan.keeps_all_faults and (stage := _stage_beneath(hit, tester)):
                report.tally.dismissed[f"torch's own, as --backend {stage} shows"] += 1
            else:
                hits.append(hit)
    report.hits, repeats = sift(hits, known, tester)
    report.repeats += repeats
    return report


def _stage_beneath(hit: Hit, tester: Tester) -> str | None:
    """The backend, of those that this one is built on, which goes wrong alike without it."""
    stages = tester.backend.built_on
    wrong = (each for each in stages if hit_like(tester.glance(hit.program, each), hit.divergence))
    return next(wrong, None)
