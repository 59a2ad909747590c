"""Brings one stored finding up to date: each of its programs is diagnosed on this build."""

from dataclasses import replace

import torch

from fuzz.backends.observation import observe_eager
from fuzz.oracle.judge import judge
from fuzz.oracle.second_opinion import eager_agrees_elsewhere
from fuzz.results.diagnosis import Harm
from fuzz.results.verdict import BUG, MINOR, NO_BUG, Aspect, Tally
from fuzz.store import history, notes
from fuzz.store.history import TRIES
from fuzz.store.joining import connected
from fuzz.store.record import Record
from fuzz.system.errors import UsageError
from fuzz.triage.pipeline import Triage
from fuzz.triage.reproduce import without_excuse
from fuzz.triage.title import title_of
from fuzz.trial.tester import Tester
from strategies.model import eager


def retriage(record: Record, triage: Triage) -> list[Record]:
    """The file's record, and one for each other cause that its programs prove to have.

    Between them they hold all that `record` did. A program that does not diverge here is kept.
    """
    results = [_diagnosed(witness, record.flaky, triage) for witness in record.witnesses]
    shown = dict(enumerate(filter(None, results)))
    if not shown:
        return [_by_todays_oracle(record, triage.tester)]
    programs = [each.program for each in shown.values()]
    unshown = [old for old in record.witnesses if old.program not in programs]
    groups = connected(
        shown, lambda a, b: bool(record.names_under(notes.SAME_AS)) or a.has_cause_of(b)
    )
    own, *apart = ([shown[number] for number in sorted(group)] for group in groups)
    sighting = history.sighting_on(record.seen, triage.machine)
    counts = (sighting.shown, sighting.tries) if sighting and sighting.shown else (1, 1)
    seen = history.with_result(record.seen, triage.machine, *counts)
    kept = {key: getattr(record, key) for key in ("signature", "aliases", "notes", "comments")}
    # What a person has decided about the file holds for each of its programs.
    apart_from = sorted(record.names_under(notes.APART_FROM))
    marks = {notes.WONT_FIX: record.wont_fix, notes.APART_FROM: apart_from}
    marks = {key: value for key, value in marks.items() if value}
    return [
        replace(own[0], others=(*(each.witness for each in own[1:]), *unshown), seen=seen, **kept),
        *(replace(new, others=tuple(o.witness for o in rest), notes=marks) for new, *rest in apart),
    ]


def _diagnosed(old: Record, flaky: bool, triage: Triage) -> Record | None:
    tester, recorded = triage.tester, old.hit.divergence
    with tester.on_one_hit():
        tries = TRIES if recorded.kind == "crash" or flaky else 1
        verdicts = (tester.alone(old.program, fresh=True) for _ in range(tries))
        try:
            hit = next(filter(None, map(old.hit_in, verdicts)), None)
        except UsageError:  # It asks for an option that this release lacks.
            return None
        # This build may refuse the program for another reason, which says nothing of the cause.
        if not hit or (hit.divergence.severity != BUG and hit.divergence.reason != recorded.reason):
            return None
        # Another release may have mended this fault and show a second, which must not replace it.
        if (
            triage.have_aged(old.diagnoses)
            and Harm.of(hit.divergence).sort != Harm.of(recorded).sort
        ):
            return None
        new = triage.finding([without_excuse(hit, tester)], flaky)
    assert new
    # Another release has other code, and its users need its diagnosis.
    releases = {each.release for each in new.diagnoses}
    earlier = tuple(each for each in old.diagnoses if each.release not in releases)
    return replace(new, diagnoses=new.diagnoses + earlier)


def _by_todays_oracle(record: Record, tester: Tester) -> Record:
    """Without a run that diverges, the recorded divergence can still be judged again."""
    found = record.hit.divergence
    if not (found.severity == BUG and eager.runs(record.program) and _is_no_bug(record, tester)):
        return record
    new = replace(record, divergence=replace(found, severity=MINOR, reason=NO_BUG))
    return replace(
        new,
        title=title_of(new.hit, tester.backend.name, tester.backend.remark),
        blame="",
        diagnoses=(),
    )


def _is_no_bug(record: Record, tester: Tester) -> bool:
    program, found = record.program, record.hit.divergence
    # This process may not start a GPU, and the CPU's answers say nothing of a GPU's.
    if record.target.device != "cpu" or not tester.backend.promise.any_eager_answer:
        return False
    if (found.kind, found.aspect) != ("value", Aspect.ELEMENT) or program.backward:
        return eager_agrees_elsewhere(program, found, "cpu")
    number, element = (found.call or 1) - 1, tuple(found.element or ())
    right, wrong = (observe_eager(program, program.calls[number], "cpu") for _ in range(2))
    output = wrong.outputs[str(found.where)]
    # If this release's eager has another answer, it cannot speak for the one that was recorded.
    if not isinstance(output, torch.Tensor) or repr(output[element].item()) != repr(found.expected):
        return False
    # Put the recorded element into eager's output, and ask the oracle about that.
    wrong.outputs[str(found.where)] = output = output.clone()
    output[element] = found.actual
    verdict = judge(
        program, number, right, wrong, lambda: right, Tally(), promise=tester.backend.promise
    )
    return all(item.kind != "value" or item.severity != BUG for item in verdict)
