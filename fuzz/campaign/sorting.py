"""Turns a task's verdicts into its report: counts, repeats, and the hits that need triage."""

from collections.abc import Sequence
from dataclasses import replace

from fuzz import backends
from fuzz.campaign.tasks import Plan, Report
from fuzz.results.diagnosis import Diagnosis
from fuzz.results.verdict import STRICT, Hit, Symptom, Verdict
from fuzz.store.record import Cause
from fuzz.torch_private.triton_features import PATHS
from fuzz.triage.reproduce import without_excuse
from fuzz.triage.symptoms import hit_like
from fuzz.triage.triggers import resembled
from fuzz.trial.tester import Tester

_MUTATION, _VALUE, _GRADIENT = map(Symptom, ("mutation", "value", "gradient"))


def count_and_sort(
    verdicts: list[Verdict], known: Sequence[Cause], tester: Tester, plan: Plan, report: Report
) -> Report:
    report.compiled = sum(verdict.judged for verdict in verdicts)
    report.unsupported = len(verdicts) - report.compiled
    return sort_hits(verdicts, known, tester, plan, report)


def sort_hits(
    verdicts: list[Verdict], known: Sequence[Cause], tester: Tester, plan: Plan, report: Report
) -> Report:
    compiler = backends.compiler_of(tester.target.backend)
    for verdict in verdicts:
        report.tally.add(verdict.tally)
        if verdict.skipped:
            report.tally.dismissed[verdict.skipped.partition(":")[0]] += 1
        for hit in without_echoes(verdict.hits):
            if hit.divergence.severity == STRICT and not plan.strict:
                report.tally.dismissed[hit.divergence.reason] += 1
            elif not plan.keeps_all_faults and (stage := _stage_beneath(hit, tester)):
                report.tally.dismissed[f"torch's own, as --backend {stage} shows"] += 1
            else:
                paths = PATHS & {feature.name for feature in verdict.reached}
                _sort(replace(without_excuse(hit, tester), paths=paths), compiler, known, report)
    return report


def without_echoes(hits: Sequence[Hit]) -> list[Hit]:
    """A wrong write spoils the values that are read from it, and a wrong value its gradient."""

    def is_echo(hit: Hit) -> bool:
        # In a longer program, the gradient may well go wrong at another step.
        sources = {_VALUE: _MUTATION} | ({} if hit.program.body[1:] else {_GRADIENT: _VALUE})
        source = sources.get(hit.divergence.symptom)
        return any(h.divergence.symptom == source and h.program == hit.program for h in hits)

    return [hit for hit in hits if not is_echo(hit)]


def _sort(hit: Hit, compiler: str, known: Sequence[Cause], report: Report) -> None:
    """Only a minor difference is known on sight."""
    minor = Diagnosis.if_minor(hit.divergence, compiler)
    if cause := minor and next((cause for cause in known if cause.explains(minor)), None):
        report.repeats[cause.signature] += 1
    else:
        report.hits.append(replace(hit, is_familiar=bool(resembled(hit, known))))


def _stage_beneath(hit: Hit, tester: Tester) -> str | None:
    """The backend, of those that this one is built on, which goes wrong alike without it."""
    stages = tester.backend.built_on
    wrong = (each for each in stages if hit_like(tester.glance(hit.program, each), hit.divergence))
    return next(wrong, None)
