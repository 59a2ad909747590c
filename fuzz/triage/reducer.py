"""Repeats small passes until none makes the program simpler."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from fuzz.results.verdict import Hit
from strategies.model import eager
from strategies.model.encoding import fingerprint
from strategies.model.ops.undefined import Undefined
from strategies.model.program import Program
from strategies.model.validation import validate

# An edit has a label, which stays the same as the program shrinks, and makes its candidate lazily.
Edit = tuple[str, Callable[[], Program]]
Pass = Callable[[Hit], Iterator[Edit]]

# For each candidate, the hit that it gives if it still shows the fault.
Check = Callable[[list[Program]], list[Hit | None]]


class Reducer:
    """Tries `width` candidates at a time, and checks at most `budget` times in all."""

    def __init__(self, check: Check, width: int = 1, budget: int = 1000) -> None:
        self.check, self.width, self.budget = check, width, budget
        self._tried: set[str] = set()

    def reduce(self, hit: Hit, passes: Sequence[Pass], deadline: float = math.inf) -> Hit:
        """`deadline` is by `time.monotonic`."""
        self._tried.add(fingerprint(hit.program))
        refused: set[str] = set()
        promising: list[str] = []
        changed = False
        while self.budget > 0 and time.monotonic() < deadline:
            chunk = list(islice(self._candidates(hit, passes, refused, promising), self.width))
            if not chunk and not changed:
                break
            if not chunk:  # An edit that failed earlier may work on the smaller program.
                refused, changed = set(), False
                continue
            self.budget -= 1
            checked = self.check([program for _, program in chunk])
            results = [None if new and _turns_extreme(hit, new) else new for new in checked]
            pairs = list(zip((label for label, _ in chunk), results, strict=True))
            refused.update(label for label, result in pairs if result is None)
            winners = [(label, result) for label, result in pairs if result is not None]
            promising = [label for label, _ in winners[1:]]
            # An edit that worked but was passed over may lead to the same program again.
            self._tried -= {fingerprint(program) for label, program in chunk if label in promising}
            if winners:
                hit, changed = winners[0][1], True
        return hit

    def _candidates(
        self, hit: Hit, passes: Sequence[Pass], refused: set[str], promising: list[str]
    ) -> Iterator[tuple[str, Program]]:
        # Edits that each worked by itself will often work together, which saves a round apiece.
        together: list[Edit] = []
        if len(promising) > 1:
            together.append(("together", partial(_apply_all, hit, passes, promising)))
        singles = (edit for make in passes for edit in make(hit) if edit[0] not in refused)
        for source in (together, singles):
            for label, make in source:
                program = attempt(make)
                if program is not None and (key := fingerprint(program)) not in self._tried:
                    self._tried.add(key)
                    yield label, program
                else:
                    refused.add(label)


def _turns_extreme(old: Hit, new: Hit) -> bool:
    """A wrong number must not be traded for a missing NaN, which is most likely another fault."""
    was, now = old.divergence.expected, new.divergence.expected
    are_numbers = isinstance(was, float) and isinstance(now, float)
    return are_numbers and math.isfinite(was) and not math.isfinite(now)


def attempt(make: Callable[[], Program]) -> Program | None:
    """The program, if it can be made, is valid, and is defined in eager."""
    try:
        program = make()
        # An edit that drops outputs need not mind their cotangents.
        program = replace(program, cotangents=program.cotangents[: len(program.outputs)])
        validate(program)
    except (*eager.REFUSALS, Undefined, KeyError):
        return None
    return program if program.body and eager.runs(program) else None


def _apply_all(hit: Hit, passes: Sequence[Pass], labels: list[str]) -> Program:
    for label in labels:
        edits = (make for each in passes for name, make in each(hit) if name == label)
        if (make := next(edits, None)) and (program := attempt(make)):
            hit = Hit(program, hit.divergence)
    return hit.program
