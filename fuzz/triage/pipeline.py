"""Takes one hit through the stages of triage, to a record that can be filed."""

from dataclasses import dataclass, field, replace

from fuzz import backends
from fuzz.cure import Experiment
from fuzz.store import history
from fuzz.store.history import TRIES, Machine
from fuzz.store.record import Cause, Record
from fuzz.triage.attribute import attribute
from fuzz.triage.case import FLAKY_TRIES, Case, Context
from fuzz.triage.generalise import generalise
from fuzz.triage.minimise import minimise, run_alone
from fuzz.triage.naming import name_of_cause
from fuzz.triage.repeats import Result, known_pattern, result_of
from fuzz.triage.reproduce import localise, reproduce, separate_calls
from fuzz.triage.signature import signature, trigger_for
from fuzz.triage.title import title_of
from fuzz.verdict import DEADLY_KINDS, FATAL_KINDS, SILENT_KINDS, Hit


@dataclass(frozen=True)
class Outcome:
    """A new finding, a known cause, or neither if the hit did not show again."""

    finding: Record | None = None
    repeat: Cause | None = None
    # Other symptoms and triggers of the same cause, by which later hits can be recognised.
    routes: list[Cause] = field(default_factory=list)


def triage(hit: Hit, context: Context, machine: Machine, reduces: bool = True) -> Outcome:
    """Without `reduces`, the hit is only confirmed. That is for one on which the reducer fails."""
    with context.tester.on_one_hit():
        return _triage(hit, context, machine, reduces)


def _triage(hit: Hit, context: Context, machine: Machine, reduces: bool) -> Outcome:
    stages = [separate_calls, recognise, localise, reproduce, give_way, generalise, minimise]
    case = Case(original=hit, hit=hit)
    for stage in [*stages, confirm, minimise_if_flaky] if reduces else [confirm]:
        if not (result := stage(case, context)):
            return Outcome()
        case = result
        if cause := case.cause or context.known_cause(case.hit):
            return Outcome(repeat=cause, routes=_routes(case, cause))
    finding = name(case, context, machine)
    return Outcome(finding, routes=_routes(case, finding.cause))


def recognise(case: Case, context: Context) -> Case:
    """Try the known faults of patterns first, since their programs are slow to reduce."""
    is_steady = case.hit.divergence.kind not in DEADLY_KINDS and len(case.hit.program.body) > 1
    cause = known_pattern(case.hit, context.known, context.tester) if is_steady else None
    # A hit that does not show alone would seem cured by anything.
    shows = cause and context.prober(case).shows(case.hit.program)
    return replace(case, cause=cause) if shows else case


def give_way(case: Case, context: Context) -> Case:
    """A fault in code that all ops share shows under each of them, and must not hold up others."""
    if context.hurried and context.crowded and case.hit.divergence.kind in SILENT_KINDS:
        experiment = Experiment(tuple(context.crowded))
        verdict = context.tester.glance(case.hit.program, experiment=experiment)
        if result_of(verdict, case.hit.divergence) is Result.CURED:
            context.take_time()
    return case


def confirm(case: Case, context: Context) -> Case | None:
    """Run the program alone, each time in a fresh process. Only what shows so is ever saved."""
    # A hang has had its extra time already, and each further try would cost the whole limit.
    hangs = case.hit.divergence.kind == "hang"
    while len(case.runs) < (1 if hangs else TRIES):
        case, _ = run_alone(case, context)
    if not all(case.runs):
        context.take_time()
    while (case.flaky or not any(case.runs)) and len(case.runs) < FLAKY_TRIES and not hangs:
        case, _ = run_alone(case, context)
    shown = next(filter(None, case.runs), None)
    return replace(case, hit=shown) if shown else None


def minimise_if_flaky(case: Case, context: Context) -> Case:
    """One try at each candidate leaves a flaky program half reduced, and so wrongly named."""
    if case.flaky or all(case.runs) or len(case.hit.program.body) == 1:
        return case
    smaller = minimise(replace(case, flaky=True, runs=()), context)
    return confirm(smaller, context) or case


def name(case: Case, context: Context, machine: Machine) -> Record:
    """Find what cures the fault, and give the cause its signature and its title."""
    hit, found, tester = case.hit, case.hit.divergence, context.tester
    backend, attributed = tester.backend, attribute(case, context)
    stage = attributed.stage
    place = backends.STAGE_NAMES[stage] if stage else backend.last_stage(found.kind)
    # An error's trigger keeps such programs out of batches. A minor difference needs none.
    has_triggers = found.kind in FATAL_KINDS or not found.reason
    triggers = [trigger_for(hit), *case.triggers] if has_triggers else []
    # A batch may also lead to the fault of another member than the one that went wrong.
    if case.member and set(hit.program.ops) & set(case.original.program.ops):
        triggers.append(case.member)
    return Record(
        hit.program,
        tester.target,
        title=title_of(hit, backend.remark),
        divergence=found,
        signature=name_of_cause(hit, attributed.cures, backends.compiler_of(backend.name), place),
        name_by_ops=signature(hit, backend.name, place),
        stage=stage or backend.name,
        blame=attributed.blame,
        cures=attributed.cures,
        generated=attributed.generated,
        triggers=tuple(dict.fromkeys(triggers)),
        seen=history.with_result((), machine, sum(map(bool, case.runs)), len(case.runs)),
    )


def _routes(case: Case, cause: Cause) -> list[Cause]:
    routes = [*case.routes, (cause.symptom, case.triggers)]
    return [replace(cause, symptom=symptom, triggers=own) for symptom, own in routes if own]
