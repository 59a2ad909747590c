"""Takes one hit all the way to a record that can be filed."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from fuzz.store import history
from fuzz.store.history import TRIES, Machine
from fuzz.store.record import Cause, Record, Trigger
from fuzz.triage import blame, broad, passes, surgery
from fuzz.triage.probes import Prober
from fuzz.triage.reduce import Pass, Reducer, attempt
from fuzz.triage.repeats import find_match, hit_like, same_fault
from fuzz.triage.signature import OPERAND_TRAITS, signature, trigger_of
from fuzz.triage.tidy import tidy
from fuzz.trial.tester import Tester
from fuzz.verdict import BUG, FATAL_KINDS, KINDS, LAYOUT_KINDS, Hit, Verdict
from strategies.values import VALUE_SETS, with_value_set

# A hit that does not pass the usual tries is given many more, as flaky.
_FLAKY_TRIES = 12
_FLAKY_TRIES_PER_PROBE = 5

# Most hits take under a minute. A flaky one could use every budget in turn, for twenty.
REDUCE_SECONDS = 300.0

# A longer program is most likely a whole batch, which showed a fault that no member does.
_MANY_STEPS = 24

Outcome = Record | Cause | None


@dataclass
class Triage:
    """Serves one hit. `routes` collects the other signs by which its cause was reached."""

    tester: Tester
    machine: Machine
    known: Sequence[Cause] = ()
    routes: list[Cause] = field(default_factory=list)
    _flaky: bool = False
    _deadline: float = field(default_factory=lambda: time.monotonic() + REDUCE_SECONDS)

    def __call__(self, hit: Hit) -> Outcome:
        """A finding, the known cause that this turned out to be, or None if it does not recur."""
        outcome = self._first_outcome(hit)
        # Single tries leave a flaky program half reduced, and so wrongly named.
        if outcome is None or (isinstance(outcome, Record) and outcome.flaky):
            self._flaky = hit.divergence.kind != "hang"
            start = outcome.hit if outcome else replace(hit, batch=None)
            if self._flaky and (outcome is None or len(start.program.body) > 1):
                return self._first_outcome(start) or outcome
        return outcome

    def unreduced(self, hit: Hit) -> Outcome:
        """For a hit on which the reducer itself fails."""
        return self._confirm(hit, ())

    def _prober(self, hit: Hit) -> Prober:
        return Prober(self.tester, hit.divergence, _FLAKY_TRIES_PER_PROBE if self._flaky else 1)

    def _first_outcome(self, hit: Hit) -> Outcome:
        outcomes = (self._from(start) for start in self._starts(hit) if start)
        return next(filter(None, outcomes), None) or self._from_batch(hit)

    def _starts(self, hit: Hit) -> Iterator[Hit | None]:
        """Programs that show the fault, from the smallest to all the calls that it had."""
        program, prober = hit.program, self._prober(hit)
        yield self._one_step(hit)
        if prober.on_screen(program):
            yield hit
            return
        self.tester.sandbox.close()
        tries = _FLAKY_TRIES if self._flaky else 1
        yield replace(prober, tries=tries).compiled([program])[0]
        if self._flaky:
            return
        # A trampled heap shows now as a wrong value and now as a crash.
        bugs = (
            other for other in self.tester.alone(program).hits if other.divergence.severity == BUG
        )
        yield next(bugs, None)
        # The campaign called it on each value set in turn, and may have left something stale.
        calls = [call for name in VALUE_SETS for call in with_value_set(program, name).calls]
        if recalled := attempt(lambda: replace(program, calls=tuple(calls))):
            yield prober.compiled([recalled])[0]

    def _from_batch(self, hit: Hit) -> Outcome:
        """A batch takes minutes to reduce, so the member that went wrong is kept as a trigger."""
        if hit.batch is None:
            return None
        member = trigger_of(hit.program)
        for cause in self.known:
            if member in cause.triggers and same_fault(cause.symptom, hit.divergence):
                return cause
        start = self._prober(hit).compiled([hit.batch])[0]
        outcome = self._from(start) if start else None
        # The batch may have led to another member's fault.
        if isinstance(outcome, Record) and set(outcome.program.ops) & set(hit.program.ops):
            return replace(outcome, triggers=tuple(dict.fromkeys((*outcome.triggers, member))))
        return outcome

    def _one_step(self, hit: Hit) -> Hit | None:
        """The step that shows the fault by itself, if there is one. Most causes are a single op."""
        program = hit.program
        if not 1 < len(program.body) <= _MANY_STEPS:
            return None
        steps = (attempt(partial(surgery.isolate, program, [n])) for n in range(len(program.body)))
        singles = {number: single for number, single in enumerate(steps) if single}
        verdicts = self._prober(hit).verdicts(list(singles.values()))
        for number, verdict in zip(singles, verdicts, strict=True):
            if same := hit_like(verdict, hit.divergence):
                return same
            for other in verdict.hits:
                if self._explains(other, number, hit):
                    return other
        return None

    def _explains(self, early: Hit, number: int, hit: Hit) -> bool:
        """Whether step `number`'s own fault, of another kind, makes the whole program go wrong."""
        program, found = hit.program, early.divergence
        if found.severity != BUG or found.kind in FATAL_KINDS:
            return False
        others = set(range(len(program.body))) - {number}
        rest = attempt(partial(surgery.keep_steps, program, others, program.outputs))
        return rest is not None and not self._prober(hit).compiled([rest])[0]

    def _from(self, start: Hit) -> Outcome:
        prober = self._prober(start)
        # Inductor's faults are seldom so broad, and there each probe costs a build.
        if not start.divergence.reason and not self.tester.backend.screens:
            start = broad.with_any_op(start, prober) or broad.with_any_flip(start, prober) or start
        if cause := self._known_cause(start):
            return cause
        for reducer in prober.reducers(start):
            if reducer.width > 1 and len(start.program.body) > _MANY_STEPS:
                start = self._cut_down(start, prober)
            small, earlier = self._reduce(start, reducer)
            if cause := self._known_cause(small):
                self.routes += [replace(cause, triggers=earlier)] * bool(earlier)
                return cause
            if outcome := self._confirm(small, earlier):
                return outcome
        return self._confirm(start, ())

    def _cut_down(self, hit: Hit, prober: Prober) -> Hit:
        """One build of many long candidates would take all the time that a reduction has."""
        shorter = prober.one_by_one().reduce(hit, passes.STRUCTURE, self._deadline)
        self._deadline = time.monotonic() + REDUCE_SECONDS
        return shorter

    def _known_cause(self, hit: Hit) -> Cause | None:
        """Only a single step, or a symptom that names its cause, leaves no doubt."""
        plain = len(hit.program.body) == 1 or hit.divergence.reason
        match = find_match(hit, self.known) if plain else None
        return match.cause if match and match.cause.symptom[0] == hit.divergence.kind else None

    def _reduce(self, hit: Hit, reducer: Reducer) -> tuple[Hit, tuple[Trigger, ...]]:
        """The reduced hit, and the triggers that it had before any op was swapped."""
        small = reducer.reduce(hit, passes.EVERYTHING, self._deadline)
        if small.divergence.reason:
            return small, ()
        part = self._swapped(small, reducer, passes.PARTS)
        plain = self._with_stand_ins(part, reducer)
        earlier = (trigger_of(each.program) for each in (part, small) if each is not plain)
        return plain, tuple(dict.fromkeys(earlier))

    def _swapped(self, hit: Hit, reducer: Reducer, swaps: Sequence[Pass]) -> Hit:
        other = reducer.reduce(hit, swaps, self._deadline)
        return hit if other is hit else reducer.reduce(other, passes.EVERYTHING, self._deadline)

    def _with_stand_ins(self, hit: Hit, reducer: Reducer) -> Hit:
        before = trigger_of(hit.program)
        # With nothing unusual left, the cause is the op itself, unless any op will do.
        if not before.traits:
            broad_too = self.tester.backend.screens
            return (broad.with_any_op(hit, self._prober(hit)) if broad_too else None) or hit
        swapped = self._swapped(hit, reducer, passes.STAND_INS)
        after = trigger_of(swapped.program)
        # A stand-in that needs none of the ops, nor all their conditions, has a bug of its own.
        # `out=` is kept by every stand-in that needs it, and has the same code for any op.
        shared = set(after.ops) & set(before.ops) or any(
            "out" in step.kwargs for step in swapped.program.body
        )
        needed = set(before.traits)
        if hit.divergence.kind in LAYOUT_KINDS and "fused" in needed:
            needed -= OPERAND_TRAITS  # These may be only what the old ops accept.
        return swapped if shared or set(after.traits) >= needed else hit

    def _confirm(self, hit: Hit, earlier: tuple[Trigger, ...]) -> Outcome:
        """Only what the real backend does, alone and in a fresh process, is ever saved."""
        program, found = tidy(hit.program), hit.divergence
        self.tester.control.forget()
        first = self.tester.alone(program, fresh=True)
        if found.kind == "error" and not hit_like(first, found):
            program = hit.program  # The message may hold the program's own names.
            first = self.tester.alone(program, fresh=True)
        triggers = tuple(dict.fromkeys((trigger_of(program), *earlier)))
        prober = self._prober(hit)
        nearer = (
            _deeper(first, hit)
            or broad.with_any_view(hit, prober)
            or broad.with_real_numbers(hit, prober)
        )
        if nearer:  # It has a reduction of its own to come.
            self._deadline = time.monotonic() + REDUCE_SECONDS
            if outcome := self._from(nearer):
                self.routes.append(Cause(outcome.signature, found.symptom, triggers))
                return outcome
        # A hang has had its extra time already, and each further try costs the whole limit.
        tries = 1 if found.kind == "hang" else _FLAKY_TRIES if self._flaky else TRIES
        verdicts = [first, *(self.tester.alone(program, fresh=True) for _ in range(tries - 1))]
        shown = [result for verdict in verdicts if (result := hit_like(verdict, found))]
        return self._record(shown[0], triggers, len(shown), tries) if shown else None

    def _record(self, hit: Hit, triggers: tuple[Trigger, ...], shown: int, tries: int) -> Record:
        backend, found = self.tester.backend, hit.divergence
        stage = None if found.kind == "hang" else blame.first_wrong_stage(hit, self.tester)
        place = blame.STAGE_NAMES[stage] if stage else backend.last_stage(found.kind)
        title = f"{', '.join(hit.program.ops[-3:])} {found.summary}"
        return Record(
            hit.program,
            self.tester.target,
            title=f"{title} ({backend.remark})" if backend.remark else title,
            divergence=found,
            signature=signature(hit, backend.name, place),
            stage=stage or backend.name,
            triggers=triggers if found.kind in FATAL_KINDS or not found.reason else (),
            seen=history.with_result((), self.machine, shown, tries),
        )


def _deeper(verdict: Verdict, hit: Hit) -> Hit | None:
    """A bug nearer the cause, by the order of `KINDS`, that even the smallest program shows."""
    earlier = KINDS[: KINDS.index(hit.divergence.kind)]
    bugs = [other for other in verdict.hits if other.divergence.severity == BUG]
    deeper = [other for kind in earlier for other in bugs if other.divergence.kind == kind]
    return deeper[0] if deeper and hit.divergence.severity == BUG else None
