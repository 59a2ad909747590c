"""Splits a timed run among the kinds of work, by the new causes that each has lately yielded."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Sequence

from fuzz.campaign.tasks import Compile, Investigate, Screen

# The least share that each kind gets while it has work.
FLOORS: dict[type, float] = {Compile: 0.25, Investigate: 0.15, Screen: 0.05}
# How many causes an hour to expect of work that has found none yet. The screen sees only layouts.
_HOPES: dict[type, float] = {Compile: 10, Investigate: 10, Screen: 1}
# Time spent is slowly forgotten, or work that was idle would later crowd out the rest.
HALF_LIFE_SECONDS = 1200.0
# Past finds are forgotten quickly, because the screen makes most of its finds at the start.
_YIELD_HALF_LIFE_SECONDS = 90.0


class Budget:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._faded = clock, clock()
        self._spent: dict[type, float] = defaultdict(float)
        self._found: dict[type, float] = defaultdict(float)

    def charge(self, kind: type, seconds: float) -> None:
        now = self._clock()
        left, self._faded = 0.5 ** ((now - self._faded) / HALF_LIFE_SECONDS), now
        for key in self._spent:
            self._spent[key] *= left
        self._spent[kind] += seconds
        self._found[kind] *= 0.5 ** (seconds / _YIELD_HALF_LIFE_SECONDS)

    def credit(self, origin: type | None) -> None:
        """A new cause is owed to triage, and to the kind of work that made the hit."""
        for kind in filter(None, (Investigate, origin)):
            self._found[kind] += 1

    def choose(self, kinds: Sequence[type]) -> type:
        """The kind of work that is furthest behind its share of the time."""
        per_hour = 3600 * math.log(2) / _YIELD_HALF_LIFE_SECONDS
        rates = {kind: _HOPES[kind] + per_hour * self._found[kind] for kind in kinds}
        for_yield = (1 - sum(FLOORS[kind] for kind in kinds)) / (sum(rates.values()) or 1)
        return min(kinds, key=lambda k: self._spent[k] / (FLOORS[k] + for_yield * rates[k]))
