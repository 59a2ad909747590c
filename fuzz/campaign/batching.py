"""Which of a task's programs share a compile."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import ceil

from fuzz.campaign.cost import cost_of
from fuzz.results.verdict import FATAL_KINDS, Verdict
from fuzz.store.record import Cause
from fuzz.triage.checker import MANY_STEPS
from fuzz.triage.triggers import fatal_causes_in
from fuzz.trial.batch import batch_key
from fuzz.trial.draw import Drawn
from strategies.model.program import Program

# A batch changes fusion and the reuse of buffers, so one program in this many is compiled alone.
# It is prime, so as not to fall in step with the programs that are drawn huge.
ALONE_EVERY = 47
# A failed batch costs about as much as six compiles of one program.
_TOLERATED_FAILURES = 1 / 6
# A batch saves about a second for each member, whatever that costs. Costly programs also fail more
# often, and each failure loses the work on all the others, so they go in small batches.
_MAX_COST = 64


def _only_floats_change(program: Program) -> bool:
    """Calls that differ only in floats may get stale code, which a batch would hide."""
    floatless = [
        (
            {name: value for name, value in call.inputs.items() if type(value) is not float},
            call.setup,
        )
        for call in program.calls
    ]
    return floatless[1:] == floatless[:-1] and program.calls[1:] != program.calls[:-1]


class Batcher:
    """Learns which known errors are likely enough to keep a program out of a batch.

    Most programs that hold the trigger of a known error compile well. So they share a batch until
    that trigger has failed, and for as long as it fails seldom.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._held: Counter[str] = Counter()
        self._failed: Counter[str] = Counter()

    def groups(self, drawn: Sequence[Drawn], known: Sequence[Cause]) -> list[list[Drawn]]:
        groups: list[list[Drawn]] = []
        alike: dict[str, list[Drawn]] = defaultdict(list)
        for item in drawn:
            sampled = (item.number + 1) % ALONE_EVERY == 0
            is_long = len(item.program.body) > MANY_STEPS
            if (
                sampled
                or is_long
                or _only_floats_change(item.program)
                or self._would_fail(item, known)
            ):
                groups.append([item])
            else:
                alike[batch_key(item.program)].append(item)
        for items in alike.values():
            cost = sum(cost_of(item.program) for item in items)
            count = min(ceil(max(len(items) / self._size, cost / _MAX_COST)), len(items))
            groups += [items[start::count] for start in range(count)]
        return groups

    def learn(self, program: Program, verdict: Verdict, known: Sequence[Cause]) -> None:
        failed = any(hit.divergence.kind in FATAL_KINDS for hit in verdict.hits)
        for signature in fatal_causes_in(program, known):
            self._held[signature] += 1
            self._failed[signature] += failed

    def _would_fail(self, item: Drawn, known: Sequence[Cause]) -> bool:
        if item.suspicion and item.suspicion.kind == "error":
            return True
        # A hang in a batch costs too much to risk.
        if fatal_causes_in(item.program, [c for c in known if c.symptom.kind == "hang"]):
            return True
        return any(
            self._failed[signature] > _TOLERATED_FAILURES * self._held[signature]
            for signature in fatal_causes_in(item.program, known)
        )
