"""Splits a timed run among the kinds of work, by the causes and coverage that each has yielded."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence

from fuzz.campaign.sources import Work

# Time spent is slowly forgotten, or work that was idle would later crowd out the rest.
HALF_LIFE_SECONDS = 1200.0
# Past finds are forgotten quickly, because a cheap tier makes most of its finds at the start.
_YIELD_HALF_LIFE_SECONDS = 90.0
# New coverage of this `worth` counts as much as one new cause.
WORTH_OF_A_CAUSE = 2000
_FIRST_GUESS_SECONDS = 10.0
# The recent finds at which a surge is whole. Triage has them at a new cause every 20 seconds.
_FINDS_OF_A_SURGE = 13
# What a second counts for during a head start.
_HEAD_START_RATE = 0.3


class Budget:
    def __init__(self, clock: Callable[[], float] = time.monotonic, is_blind: bool = True) -> None:
        # The head starts are for a search of the whole compiler.
        self._early_rate = _HEAD_START_RATE if is_blind else 1
        self._clock, self._faded = clock, clock()
        self._spent: dict[Work, float] = defaultdict(float)
        self._total: dict[Work, float] = defaultdict(float)
        self._found: dict[Work, float] = defaultdict(float)
        self._usual: dict[Work, float] = defaultdict(lambda: _FIRST_GUESS_SECONDS)
        self._running: Counter[Work] = Counter()

    def start(self, work: Work) -> None:
        """Until a task is charged, it counts as the last of its kind. Else all workers take one."""
        self._running[work] += 1

    def charge(self, work: Work, seconds: float) -> None:
        now = self._clock()
        left, self._faded = 0.5 ** ((now - self._faded) / HALF_LIFE_SECONDS), now
        for key in self._spent:
            self._spent[key] *= left
        counted = seconds * (self._early_rate if self._total[work] < work.head_start else 1)
        self._total[work] += seconds
        self._spent[work] += counted
        self._usual[work] = counted
        self._running -= Counter([work])
        self._found[work] *= 0.5 ** (seconds / _YIELD_HALF_LIFE_SECONDS)

    def credit(self, work: Work, causes: float = 1) -> None:
        self._found[work] += causes

    def is_behind(self, work: Work) -> bool:
        return self._spent[work] < work.floor * sum(self._spent.values())

    def choose(self, kinds: Sequence[Work], floors: Mapping[Work, float] | None = None) -> Work:
        """The kind of work that is furthest behind its share. `floors` replace their own."""
        least = floors or {work: work.floor for work in kinds}
        per_hour = 3600 * math.log(2) / _YIELD_HALF_LIFE_SECONDS
        rates = {work: work.hope + per_hour * self._found[work] for work in least}
        for_yield = max(1 - sum(least.values()), 0) / sum(rates.values())

        def due(work: Work) -> float:
            spent = self._spent[work] + self._running[work] * self._usual[work]
            surge = work.surge * min(1, self._found[work] / _FINDS_OF_A_SURGE) ** 2
            return spent / (least[work] + for_yield * rates[work] + surge)

        return min(least, key=due)
