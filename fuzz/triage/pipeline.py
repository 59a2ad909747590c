"""Takes one hit through triage: reproduce, locate, match, reduce, confirm.

It goes a stretch at a time, and each gives a `Case` from which the next goes on.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from fuzz import backends
from fuzz.results.diagnosis import Diagnosis
from fuzz.results.verdict import SILENT_KINDS, Divergence, Hit
from fuzz.store import history
from fuzz.store.history import TRIES, Machine
from fuzz.store.record import Case, Cause, Record
from fuzz.system.errors import UsageError
from fuzz.triage import passes
from fuzz.triage.checker import Checker
from fuzz.triage.diagnose import diagnose, in_plain_ops
from fuzz.triage.locate import Site, locate
from fuzz.triage.reproduce import FLAKY_TRIES, TRIES_PER_CHECK, reproduce, shorten, without_steps
from fuzz.triage.symptoms import Result, hit_like, result_of
from fuzz.triage.tidy import tidy
from fuzz.triage.title import title_of
from fuzz.triage.triggers import trigger_of
from fuzz.trial.tester import Tester
from strategies.model.encoding import fingerprint
from strategies.model.program import Program, Step

# A reduction pauses after the first, so that quicker hits get their turn, and ends at the second.
STRETCH_SECONDS, BUDGET_SECONDS = 60.0, 480.0
# One in this many of the hits that match a known cause is triaged in full all the same.
AUDIT_EVERY = 32
# A file's program is diagnosed anew when a finding resembles it, for this many files at most.
_MAX_ANEW = 5
_WHEN_INTERPRETED = {
    Result.SHOWS: "wrong too, so the fault is in Inductor's kernel",
    Result.CURED: "right, so suspect Triton's compiler, the chip, or a race",
}


@dataclass(frozen=True)
class Progress:
    """A `case` that has further to go, a `finding`, a `repeat`, or none if it did not show again.

    A hit that proves a repeat only once it is reduced gives a finding too. `rest` is what still
    goes wrong beside a repeat, and `learnt` are diagnoses that the causes' files lack.
    """

    case: Case | None = None
    finding: Record | None = None
    repeat: str = ""
    rest: list[Hit] = field(default_factory=list)
    learnt: list[Cause] = field(default_factory=list)
    guilty: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Triage:
    tester: Tester
    machine: Machine
    known: Sequence[Cause] = ()
    audits: bool = False

    def run(self, hit: Hit) -> Progress:
        outcome = Progress(Case(hit))
        while outcome.case:
            outcome = self.advance(outcome.case)
        return outcome

    def advance(self, case: Case) -> Progress:
        start = time.monotonic()
        # Each stretch is longer than the last, since it tries again what the last was refused.
        deadline = start + min(max(STRETCH_SECONDS, case.seconds), BUDGET_SECONDS - case.seconds)
        checker = Checker(self.tester, case.hit.divergence, TRIES_PER_CHECK if case.flaky else 1)
        with self.tester.on_one_hit():
            stretch = self._finish if case.diagnosis else self._examine
            outcome = stretch(case, checker, deadline)
        if not outcome.case:
            return replace(outcome, guilty=outcome.guilty or case.guilty)
        seconds = case.seconds + time.monotonic() - start
        return replace(outcome, case=replace(outcome.case, seconds=seconds))

    def _examine(self, case: Case, real: Checker, deadline: float) -> Progress:
        if not (shown := reproduce(case.hit, real)):
            return Progress()
        hit, checker = shorten(*shown, deadline)
        case = replace(case, flaky=checker.tries > 1)
        if _is_cut_short(case, deadline, BUDGET_SECONDS / 4):
            return Progress(replace(case, hit=checker.real.shows(hit.program) or shown[0]))
        rest, guilty = _rest(shown[0], hit, checker), _kept(shown[0].program, hit.program)
        plain, site = in_plain_ops(hit, checker, self.known, deadline)
        diagnosis = diagnose(plain, site, blames=False).diagnosis
        cause = self._explaining(diagnosis) if checker.tries == 1 else None
        is_audited = self.audits and int(fingerprint(hit.program), 16) % AUDIT_EVERY == 0
        if cause and not is_audited:
            return Progress(repeat=cause.signature, rest=rest, guilty=guilty)
        # A cheap stage has faults of its own, so the real backend must bear the program out.
        hit = plain if checker.is_real else checker.real.shows(plain.program) or shown[0]
        case = replace(case, hit=hit, located=hit, diagnosis=diagnosis, guilty=guilty)
        return Progress(replace(case, audited=cause.signature if cause else ""), rest=rest)

    def _finish(self, case: Case, real: Checker, deadline: float) -> Progress:
        assert case.diagnosis and case.located
        # Its cause may have been filed while it waited.
        if not (case.audited or case.flaky) and (cause := self._explaining(case.diagnosis)):
            return Progress(repeat=cause.signature)
        hit, earliest = case.hit, real.earliest(case.hit.program)
        for checker in [real] if earliest.is_real else [earliest, real]:
            small = checker.reduce(hit, passes.EVERYTHING, deadline)
            # An error's message may hold the program's own names, which tidying changes.
            if shown := real.shows(tidy(small.program)) or real.shows(small.program):
                hit = shown
                break
        if _is_cut_short(case, deadline, BUDGET_SECONDS / 2):
            return Progress(replace(case, hit=hit))
        runs = self.confirm(hit, case.flaky)
        # One try at each candidate leaves a flaky program half reduced.
        if any(runs) and not (all(runs) or case.flaky) and len(hit.program.body) > 1:
            return Progress(replace(case, hit=hit, flaky=True))
        finding = self.finding(runs, likely=case.diagnosis.parts)
        return self._conclude(case, finding, _retreats(case.located, real, deadline))

    def _conclude(self, case: Case, finding: Record | None, retreats: Iterator[Hit]) -> Progress:
        """Match the reduced program, which may have strayed from the hit's cause to another."""
        assert case.diagnosis and case.located
        first, learnt = case.diagnosis, list[Cause]()

        def matched(record: Record | None) -> Cause | None:
            if not record:
                return None
            cause, anew = self.cause_among([*self.known, *learnt], record)
            learnt.extend(anew)
            return cause

        cause = matched(finding)
        # To trade the hit for a known cause, or for nothing, would lose it.
        while not finding or (cause and finding.diagnoses[0].has_strayed_from(first)):
            if not (earlier := next(retreats, None)):
                break
            finding = self.finding(self.confirm(earlier, case.flaky)) or finding
            cause = matched(finding)
        if not finding or cause:
            return Progress(None, finding, cause.signature if cause else "", learnt=learnt)
        last = finding.diagnoses[0]
        if last.parts == first.parts:  # Later hits are as unreduced as this one was.
            learnt.append(replace(finding.cause, diagnoses=(replace(first, lines=last.lines),)))
        # If it has met a new cause in another part, its own is still to be filed.
        has_left = first.parts and last.parts not in (first.parts, ()) and not last.explains(first)
        is_reduced = finding.program != case.located.program
        rest = [case.located] if has_left and is_reduced else []
        return Progress(None, finding, rest=rest, learnt=learnt)

    def unreduced(self, hit: Hit) -> Progress:
        """For a hit on which triage itself fails. It is only confirmed, so that it is not lost."""
        return Progress(finding=self.finding(self.confirm(hit), diagnoses=False))

    def confirm(self, hit: Hit, flaky: bool = False) -> list[Hit | None]:
        """Run the program alone, each time in a fresh process. Only what shows so is ever saved."""

        def run() -> Hit | None:
            return hit_like(self.tester.alone(hit.program, fresh=True), hit.divergence)

        self.tester.control.forget()
        if hit.divergence.kind == "hang":  # Each further try would cost the whole limit.
            return [run()]
        runs = [run() for _ in range(TRIES)]
        more = FLAKY_TRIES - TRIES if flaky or not any(runs) else 0
        return runs + [run() for _ in range(more)]

    def finding(
        self,
        runs: Sequence[Hit | None],
        flaky: bool = False,
        diagnoses: bool = True,
        likely: Sequence[str] = (),
    ) -> Record | None:
        """The record of a program that has had these runs, with all that can be learnt of it."""
        if not (hit := next(filter(None, runs), None)):
            return None
        tester, backend, program = self.tester, self.tester.backend, hit.program
        compiler = backends.compiler_of(backend.name)
        titled = partial(title_of, hit, backend.name, backend.remark)
        seen = history.with_result((), self.machine, sum(map(bool, runs)), len(runs))
        record = Record(program, tester.target, divergence=hit.divergence, seen=seen)
        if not diagnoses:
            signature = f"{compiler}/unreduced/{fingerprint(program)[:12]}"
            return replace(record, signature=signature, title=titled())
        real = Checker(tester, hit.divergence, TRIES_PER_CHECK if flaky or not all(runs) else 1)
        site = locate(program, real.earliest(program), likely)
        # A stage that stands in for code generation may go wrong where the real one does not.
        is_doubtful = site.cures and site.checker.stage in backend.inner_stages
        if is_doubtful and real.without(site.cures).results([program]) == [Result.SHOWS]:
            site = locate(program, real)
        result = diagnose(hit, site, blames=True)
        name, checker = result.diagnosis.name, site.checker
        return replace(
            record,
            divergence=_with_interpreters_word(hit, site),
            signature=name if name.startswith(compiler) else f"{compiler}/{name}",
            title=titled(result.diagnosis.needs),
            stage=checker.stage if checker.stage in backend.stages else backend.name,
            blame=result.blame,
            cures=site.cures,
            diagnoses=(result.diagnosis,),
            generated=_generated(hit, checker),
            triggers=(trigger_of(hit),),
        )

    def cause_among(
        self, causes: Sequence[Cause], finding: Record
    ) -> tuple[Cause | None, list[Cause]]:
        """The one that explains a finding, and those that were diagnosed anew to tell."""
        anew = replace(self, known=causes)._diagnosed_anew(finding)
        return replace(self, known=[*causes, *anew])._explaining(finding.diagnoses[0]), anew

    def have_aged(self, diagnoses: Sequence[Diagnosis]) -> bool:
        """Whether there are some, and all were made on other releases than the one under test."""
        release = backends.release_of(self.tester.backend.versions())
        return bool(diagnoses) and all(each.release != release for each in diagnoses)

    def _explaining(self, diagnosis: Diagnosis) -> Cause | None:
        return next((cause for cause in self.known if cause.explains(diagnosis)), None)

    def _diagnosed_anew(self, finding: Record) -> list[Cause]:
        """The causes on file that might explain it, as the compiler under test now shows them."""
        here = self.tester.target
        tried = {cause.replaces for cause in self.known if cause.target == here}
        untried = [cause for cause in self.known if cause.key not in tried]
        untried = list(filter(finding.likeness, untried))
        causes: list[Cause] = []
        for old in sorted(untried, key=finding.likeness, reverse=True)[:_MAX_ANEW]:
            if any(cause.explains(finding.diagnoses[0]) for cause in (*self.known, *causes)):
                break
            fresh = Cause(old.signature, old.symptom, replaces=old.key, target=here)
            causes.append(replace(fresh, diagnoses=self._diagnoses_of(old)))
        return causes

    def _diagnoses_of(self, old: Cause) -> tuple[Diagnosis, ...]:
        """None if its program now goes wrong otherwise, since a new fault may have come between."""
        hit = old.witness
        assert hit
        shown, first = None, old.diagnoses[:1]
        with suppress(UsageError):  # It asks for an option that this release lacks.
            shown = Checker(self.tester, hit.divergence).shows(hit.program)
        if not shown:
            return ()
        is_unchanged = repr(shown.divergence.actual) == repr(hit.divergence.actual)
        may_be_same = is_unchanged or self.have_aged(old.diagnoses)
        # Only its lines could now show it to be the same, and a diagnosis takes seconds.
        if not (may_be_same or any(each.lines for each in first)):
            return ()
        record = self.finding([shown])
        assert record
        fresh = record.diagnoses[0]
        # Two targets that give one wrong answer share the fault, whatever its site there.
        if is_unchanged and old.target != self.tester.target:
            return record.diagnoses
        # Another release or chip may well get other garbage. The diagnosis then has to tell.
        has_its_lines = any(each.lines and each.lines == fresh.lines for each in first)
        is_borne_out = all(each.is_borne_out_by(fresh) for each in first)
        is_same = (may_be_same or has_its_lines) and is_borne_out
        return record.diagnoses if is_same else ()


def _retreats(located: Hit, real: Checker, deadline: float) -> Iterator[Hit]:
    """For a reduction that has gone too far: a program that is only smaller, and then its own."""
    small = real.earliest(located.program).reduce(located, passes.SIZES, deadline)
    if small is not located and (shown := real.shows(tidy(small.program))):
        yield shown
    yield located


def _is_cut_short(case: Case, deadline: float, until_seconds: float) -> bool:
    return time.monotonic() > deadline and case.seconds < until_seconds


def _kept(whole: Program, short: Program) -> tuple[Step, ...]:
    """The steps of a program that are left once it has been shortened."""
    names = {name for step in short.steps for name in step.targets}
    kept = [step for step in whole.steps if names.intersection(step.targets) or step in short.steps]
    # A step that is taken out alone may get other names.
    alike = [step for step in kept if step.op in short.ops]
    return tuple(alike or [step for step in whole.steps if step.op in short.ops])


def _rest(whole: Hit, short: Hit, checker: Checker) -> list[Hit]:
    """The program without the steps of a known cause, if it still goes wrong at that stage."""
    ops, body = set(short.program.ops), whole.program.body
    guilty = {n for n, step in enumerate(body) if {step.op, step.op.removesuffix("_")} & ops}
    rest = without_steps(whole.program, guilty) if 0 < len(guilty) < len(body) else None
    return list(filter(None, checker.hits([rest] if rest else [])))


def _with_interpreters_word(hit: Hit, site: Site) -> Divergence:
    """On a real GPU, that tells a wrong kernel of Inductor's from a fault of what runs it."""
    tester, found = site.checker.tester, hit.divergence
    is_on_a_chip = tester.target.device in backends.entry(backends.INTERPRETED_KERNELS).devices
    if not (is_on_a_chip and site.stage == "triton" and found.kind in SILENT_KINDS):
        return found
    verdict = tester.in_new_interpreter(backends.INTERPRETED_KERNELS, hit.program)
    word = _WHEN_INTERPRETED.get(result_of(verdict, found))
    return replace(found, notes=found.notes | {"interpreted": word}) if word else found


def _generated(hit: Hit, checker: Checker) -> str:
    """The graph as it stands after the first wrong stage, or else the kernels."""
    if not checker.tester.backend.has_switches or hit.divergence.kind == "hang":
        return ""
    stage = checker.stage if checker.stage != backends.LOWERED_GRAPH else None
    forward, *later = checker.tester.survey(hit.program, stage).generated or [""]
    return later[-1] if later and hit.divergence.kind == "gradient" else forward
