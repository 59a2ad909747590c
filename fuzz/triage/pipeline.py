"""Takes one hit all the way to a record that can be filed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from fuzz.store import history
from fuzz.store.history import Machine
from fuzz.store.record import Cause, Record, Trigger
from fuzz.triage import blame, passes, surgery
from fuzz.triage.reduce import Reducer, attempt
from fuzz.triage.repeats import find_match, hit_like, same_fault
from fuzz.triage.signature import signature, trigger_of
from fuzz.triage.tidy import tidy
from fuzz.trial.screen import screen
from fuzz.trial.tester import Tester
from fuzz.verdict import BUG, FATAL_KINDS, KINDS, Hit, Verdict
from strategies.program import Program

TRIES = 3

# Candidates in one probe, and probes in one reduction. A C++ build costs about as much as eight
# more small programs in it, but a candidate that raises or dies would take the others along.
_EFFORT = {
    "screen": (1, 400),
    "stage": (1, 120),
    "build": (12, 24),
    "error": (1, 36),
    "crash": (1, 40),
    "hang": (1, 6),
}
_MAX_STEPS_TO_ISOLATE = 24
_LAYOUT_KINDS = ("shape", "dtype", "stride")


@dataclass(frozen=True)
class Triage:
    tester: Tester
    machine: Machine
    known: Sequence[Cause] = ()
    # Other symptoms that turned out to be signs of the outcome's cause.
    routes: list[Cause] = field(default_factory=list)

    def __call__(self, hit: Hit) -> Record | Cause | None:
        """A finding, the known cause that this turned out to be, or None if it does not recur."""
        for find_start in (self._localise, self._by_itself):
            if (start := find_start(hit)) and (outcome := self._from(start)):
                return outcome
        return None

    def _screen_shows(self, program: Program, hit: Hit) -> bool:
        found = hit.divergence
        in_reach = self.tester.backend.screens and found.kind in _LAYOUT_KINDS and not found.reason
        return in_reach and getattr(screen(program), "kind", None) == found.kind

    def _from(self, start: Hit) -> Record | Cause | None:
        if len(start.program.body) == 1 and (match := find_match(start, self.known)):
            return match.cause
        # Each way is slower and more faithful than the one before.
        for reducer in self._reducers(start):
            small, triggers = self._reduce(start, reducer)
            if outcome := self._confirm(small, triggers):
                return outcome
        return self._confirm(start, ())

    def _reproduce(self, hit: Hit) -> Hit | None:
        tries = (self.tester.alone(hit.program, fresh=True) for _ in range(TRIES))
        return next(filter(None, (hit_like(verdict, hit.divergence) for verdict in tries)), None)

    def _localise(self, hit: Hit) -> Hit | None:
        """The one step that shows the fault, if there is one. Most causes are a single op."""
        program, found = hit.program, hit.divergence
        if 1 < len(program.body) <= _MAX_STEPS_TO_ISOLATE and found.kind != "hang":
            steps = {
                n: attempt(partial(surgery.isolate, program, [n])) for n in range(len(program.body))
            }
            singles = {number: single for number, single in steps.items() if single}
            for number, verdict in zip(
                singles, self.tester.test(list(singles.values())), strict=True
            ):
                if same := hit_like(verdict, found):
                    return same
                for other in verdict.hits:
                    if self._explains(other, number, hit):
                        return other
        return None

    def _by_itself(self, hit: Hit) -> Hit | None:
        """The hit as it shows in a fresh process: alone if it can, else in its batch."""
        if self._screen_shows(hit.program, hit):
            return hit
        found = hit.divergence
        in_batch = hit.batch and Hit(hit.batch, replace(found, details={}))
        return self._reproduce(hit) or (self._reproduce(in_batch) if in_batch else None)

    def _explains(self, early: Hit, number: int, hit: Hit) -> bool:
        """Whether step `number`'s own fault, of another kind, makes the whole program go wrong."""
        program, found = hit.program, early.divergence
        if (
            found.severity != BUG
            or found.kind in FATAL_KINDS
            or same_fault(found.symptom, hit.divergence)
        ):
            return False
        others = set(range(len(program.body))) - {number}
        rest = attempt(partial(surgery.keep_steps, program, others, program.outputs))
        return rest is not None and not hit_like(self.tester.alone(rest), hit.divergence)

    def _reducers(self, hit: Hit) -> list[Reducer]:
        found, tester = hit.divergence, self.tester

        def screened(programs: list[Program]) -> list[Hit | None]:
            return [Hit(p, found) if self._screen_shows(p, hit) else None for p in programs]

        def compiled(stage: str | None, programs: list[Program]) -> list[Hit | None]:
            if len(programs) == 1:
                return [hit_like(tester.alone(programs[0], stage, hasty=True), found)]
            return [hit_like(verdict, found) for verdict in tester.test(programs, stage=stage)]

        reducers = []
        if self._screen_shows(hit.program, hit):
            reducers.append(Reducer(screened, *_EFFORT["screen"]))
        elif found.kind != "hang" and (stage := blame.first_wrong_stage(hit, tester)):
            reducers.append(Reducer(partial(compiled, stage), *_EFFORT["stage"]))
        real = partial(compiled, None)
        if found.kind in FATAL_KINDS:
            return [*reducers, Reducer(real, *_EFFORT[found.kind])]
        return [*reducers, Reducer(real, *_EFFORT["build"]), Reducer(real, *_EFFORT["error"])]

    def _reduce(self, hit: Hit, reducer: Reducer) -> tuple[Hit, tuple[Trigger, ...]]:
        """The reduced hit, and the trigger that it had before any op was swapped."""
        small = reducer.reduce(hit, passes.EVERYTHING)
        before = trigger_of(small.program)
        # With nothing unusual left, the op itself is the cause. So it is with a reason.
        if small.divergence.reason or not before.traits:
            return small, ()
        swapped = reducer.reduce(small, passes.STAND_INS)
        if swapped is small:
            return small, ()
        swapped = reducer.reduce(swapped, passes.EVERYTHING)
        # If the stand-in fails under plainer conditions than the op did, it has a bug of its own.
        if not set(trigger_of(swapped.program).traits).issuperset(before.traits):
            return small, ()
        return swapped, (before,)

    def _confirm(self, hit: Hit, earlier: tuple[Trigger, ...]) -> Record | Cause | None:
        """Only what the real backend does, alone and in a fresh process, is ever saved."""
        program, tester = tidy(hit.program), self.tester
        # A hang was already given extra time once; each further try costs the whole limit.
        tries = 1 if hit.divergence.kind == "hang" else TRIES
        verdicts = [tester.alone(program, fresh=True)]
        if deeper := _deeper(verdicts[0], hit):
            if outcome := self._from(deeper):
                route = Cause(
                    outcome.signature, hit.divergence.symptom, (trigger_of(program), *earlier)
                )
                self.routes.append(route)
                return outcome
        verdicts += [tester.alone(program, fresh=True) for _ in range(tries - 1)]
        shown = [result for verdict in verdicts if (result := hit_like(verdict, hit.divergence))]
        if not shown:
            return None
        final, backend = shown[0], tester.backend
        stage = None if final.divergence.kind == "hang" else blame.first_wrong_stage(final, tester)
        # Layouts and aliases are settled before any code is generated.
        last = (
            "lowering" if final.divergence.kind in (*_LAYOUT_KINDS, "alias") else backend.generator
        )
        place = blame.STAGE_NAMES[stage] if stage else last if backend.screens else ""
        triggers = (trigger_of(program), *earlier)
        named_by_ops, fatal = not final.divergence.reason, final.divergence.kind in FATAL_KINDS
        return Record(
            program,
            tester.target,
            title=f"{', '.join(program.ops[-3:])} {final.divergence.summary}",
            divergence=final.divergence,
            signature=signature(final, backend.name, place),
            stage=stage or backend.name,
            triggers=tuple(dict.fromkeys(triggers)) if named_by_ops or fatal else (),
            seen=history.with_result((), self.machine, len(shown), tries),
        )


def _deeper(verdict: Verdict, hit: Hit) -> Hit | None:
    """A bug nearer to the cause, by the order of `KINDS`, that even the smallest program for `hit` shows."""
    earlier = KINDS[: KINDS.index(hit.divergence.kind)]
    bugs = [other for other in verdict.hits if other.divergence.severity == BUG]
    deeper = [other for kind in earlier for other in bugs if other.divergence.kind == kind]
    return deeper[0] if deeper and hit.divergence.severity == BUG else None
