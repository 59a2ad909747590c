"""Shares a source's programs among its arms, as a bandit does. An arm is an op or a pattern.

A fault may lie on any line of the compiler, and the more programs have run that line, the less
likely it is still to be there. So an arm's turns grow with the root of the lines that are its
own, and fall with the root of its cost. A new branch makes it due again at once.
"""

import heapq
import random
from collections import Counter
from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from fuzz.results.coverage import Feature

T = TypeVar("T", bound=Hashable)

# Every arm is taken to have this many lines more, since not all code is traced.
_UNSEEN_LINES = 4
# Where only the lines of a focus count, the few arms that have any must outweigh hundreds.
_UNSEEN_LINES_OF_A_FOCUS = 1e-5
# The turns that an arm has before all others, if it probably leads to a focus.
_HEAD_START = 4
# How much of an estimate the latest program replaces.
_RECENCY = 0.25
# An arm that has not been reached gets this many times its turns, until it has had this many.
# From then on it gets that many times fewer, since it probably cannot be reached here.
_EAGERNESS, _PATIENCE = 2, 8
# A settled arm is still run alone once in this many turns, to see what it reaches.
_ALONE_EVERY = 4


@dataclass
class _Account:
    # It starts at a fraction, so that each worker takes the arms in another order.
    turns: float
    seconds: float = 0.05
    own_lines: float = 0
    # Its programs that have run alone, and how many of the last of those showed nothing new.
    measured: int = 0
    quiet: int = 0


class Steering(Generic[T]):
    """`weights` are factors on the arms' turns. With a focus, the `hinted` arms go first."""

    def __init__(
        self, weights: Mapping[T, float], choose: random.Random, hinted: Collection[T] | None = None
    ) -> None:
        self._weights = weights
        self._unseen = _UNSEEN_LINES if hinted is None else _UNSEEN_LINES_OF_A_FOCUS
        self._accounts = {
            arm: _Account(choose.random() - _HEAD_START * (arm in (hinted or ())))
            for arm in weights
        }
        self._runs: Counter[Feature] = Counter()

    def pick(self, count: int, unreached: Collection[T] = ()) -> list[T]:
        def due(arm: T) -> float:
            own, weight = self._accounts[arm], self._weights[arm]
            if arm in unreached:
                weight *= _EAGERNESS if own.turns < _PATIENCE else 1 / _EAGERNESS
            return own.turns * (own.seconds / (own.own_lines + self._unseen)) ** 0.5 / weight

        arms, picked = list(self._weights), []
        queue = sorted((due(arm), place) for place, arm in enumerate(arms))
        for _ in range(count):
            picked.append(arm := arms[place := queue[0][1]])
            self._accounts[arm].turns += 1
            heapq.heapreplace(queue, (due(arm), place))
        return picked

    def learn(self, arm: T, seconds: float, reached: Collection[Feature], stood_out: bool) -> None:
        """From a program that ran alone. One that `stood_out` would have spoilt a batch."""
        own = self._accounts[arm]
        own.measured, own.quiet = own.measured + 1, 0 if stood_out else own.quiet + 1
        self._runs.update(reached)
        lines = sum(own.measured / self._runs[feature] for feature in reached)
        share = max(_RECENCY, 1 / own.measured)
        own.own_lines += share * (lines - own.own_lines)
        own.seconds += share * (seconds - own.seconds)

    def is_settled(self, arm: T, number: int) -> bool:
        """Whether its program of this number may share a run, which tells nothing of its lines."""
        return self._accounts[arm].quiet >= 2 and number % _ALONE_EVERY != 0
