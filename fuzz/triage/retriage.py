"""Brings one stored finding up to date: its verdict, its program, its culprit and its names."""

from dataclasses import replace

import torch

from fuzz import backends
from fuzz.observation import observe_eager
from fuzz.oracle import failures
from fuzz.oracle.judge import judge
from fuzz.oracle.second_opinion import eager_agrees_elsewhere
from fuzz.store import history
from fuzz.store.folder import size
from fuzz.store.history import TRIES, Machine
from fuzz.store.record import Record
from fuzz.triage.case import Case, Context
from fuzz.triage.minimise import minimise
from fuzz.triage.naming import name_of_cause
from fuzz.triage.pipeline import name
from fuzz.triage.repeats import without_excuse
from fuzz.triage.signature import trigger_of
from fuzz.triage.title import title_of
from fuzz.trial.tester import Tester
from fuzz.verdict import BUG, CPP_ERROR, MINOR, NO_BUG, UNSUPPORTED, Aspect, Hit, Tally
from strategies.model import eager
from strategies.model.ops import OPS

# Arguments that share storage are reduced again if they have more elements than this.
_MAX_SHARED = 48


def retriage(record: Record, tester: Tester, machine: Machine, reduces: bool = True) -> Record:
    """The result holds all that `record` did. A program that does not diverge here is kept."""
    for witness in record.witnesses:
        if hit := _shown(witness, tester):
            context, case = Context(tester), Case(hit, hit, flaky=record.flaky)
            # A file with a cure has been through today's reducer.
            case = _plainer(case, context) if reduces and not witness.cures else case
            return _updated(record, witness, name(case, context, machine), machine)
    return _by_its_record(record, tester)


def _shown(witness: Record, tester: Tester) -> Hit | None:
    recorded = witness.hit.divergence
    tries = TRIES if recorded.kind == "crash" else 1
    verdicts = (tester.alone(witness.program, fresh=True) for _ in range(tries))
    hit = next(filter(None, map(witness.hit_in, verdicts)), None)
    # This build may refuse the program for another reason, which says nothing of the cause.
    if hit and (hit.divergence.severity == BUG or hit.divergence.reason == recorded.reason):
        return without_excuse(hit, tester)
    return None


def _updated(record: Record, old: Record, new: Record, machine: Machine) -> Record:
    if new.program == old.program:
        triggers = tuple(dict.fromkeys(new.triggers + old.triggers))
        new = replace(new, triggers=triggers, blame=new.blame or old.blame)
    others = [each for each in record.witnesses if each.program != new.program]
    sighting = history.sighting_on(record.seen, machine)
    counts = (sighting.shown, sighting.tries) if sighting and sighting.shown else (1, 1)
    return replace(
        _renamed(record, new),
        others=tuple(others),
        seen=history.with_result(record.seen, machine, *counts),
    )


def _plainer(case: Case, context: Context) -> Case:
    """Reduce again only what an earlier reducer could not: shared storage and extreme values."""

    def cost(hit: Hit) -> tuple[bool, int]:
        return "extreme" in trigger_of(hit.program).conditions, size(hit.program)[2]

    extreme, elements = cost(case.hit)
    shared = "aliased" in trigger_of(case.hit.program).conditions
    if case.hit.divergence.severity == BUG and (extreme or (shared and elements > _MAX_SHARED)):
        smaller = minimise(case, context)
        shown = next(filter(None, smaller.runs), None)
        if shown and cost(shown) < cost(case.hit):
            return replace(smaller, hit=shown)
    return case


def _renamed(record: Record, new: Record) -> Record:
    """`new`, with the names, history and notes of `record`."""
    aliases = tuple(sorted(set(record.signatures) - {new.signature}))
    kept = {key: getattr(record, key) for key in ("seen", "notes", "comments", "others")}
    return replace(new, aliases=aliases, **kept)


def _by_its_record(record: Record, tester: Tester) -> Record:
    """Without a run that diverges, the recorded divergence can still be judged by today's rules."""
    found, compiler = record.hit.divergence, backends.compiler_of(record.target.backend)
    new = record
    if found.severity == BUG and eager.runs(record.program) and _is_no_bug(record, tester):
        families = "+".join(sorted({OPS[op].family for op in record.program.ops}))
        new = replace(
            record,
            divergence=replace(found, severity=MINOR, reason=NO_BUG),
            blame="",
            signature=f"{compiler}/{found.kind}/{NO_BUG}/{families}",
        )
    elif _is_no_refusal(record, tester):
        reason = found.reason.removeprefix(f"{UNSUPPORTED}: ")
        reason += f" in {' < '.join(found.frames)}" if found.frames else ""
        new = replace(record, divergence=replace(found, severity=BUG, reason=reason))
        new = replace(new, signature=name_of_cause(new.hit, (), compiler, ""))
    # g++'s complaint is raised by the function that runs g++, which is no place to look.
    if new.hit.divergence.severity == BUG and found.frames and not new.blame:
        in_cpp = found.notes.get("exception") == CPP_ERROR
        new = replace(new, blame="" if in_cpp else f"raised in {found.frames[0]}")
    return _renamed(record, replace(new, title=title_of(new.hit, tester.backend.remark)))


def _is_no_refusal(record: Record, tester: Tester) -> bool:
    found = record.hit.divergence
    exception, message = str(found.notes.get("exception")), found.message or ""
    by_class_alone = exception == "NotImplementedError" and not failures.declines(
        exception, message
    )
    return tester.backend.has_switches and found.severity != BUG and by_class_alone


def _is_no_bug(record: Record, tester: Tester) -> bool:
    program, found = record.program, record.hit.divergence
    # This process may not start a GPU, and the CPU's answers say nothing of a GPU's.
    if record.target.device != "cpu" or not tester.backend.promise.any_eager_answer:
        return False
    if (found.kind, found.aspect) != ("value", Aspect.ELEMENT) or program.backward:
        return found.aspect is not Aspect.ELEMENT and eager_agrees_elsewhere(program, found, "cpu")
    number, element = (found.call or 1) - 1, tuple(found.element or ())
    right, wrong = (observe_eager(program, program.calls[number], "cpu") for _ in range(2))
    output = wrong.outputs[str(found.where)]
    # If this release's eager has another answer, it cannot speak for the one that was recorded.
    if not isinstance(output, torch.Tensor) or repr(output[element].item()) != repr(found.expected):
        return False
    if eager_agrees_elsewhere(program, found, "cpu"):
        return True
    # Put the recorded element into eager's output, and ask the oracle about that.
    wrong.outputs[str(found.where)] = output = output.clone()
    output[element] = found.actual
    verdict = judge(program, number, right, wrong, lambda: right, Tally())
    return all(item.kind != "value" or item.severity != BUG for item in verdict)
