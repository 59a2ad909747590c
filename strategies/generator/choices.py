"""Plain choices on top of Hypothesis's `draw`.

A campaign feeds Hypothesis random bytes, which have no bias toward edge values, so every bias
is written out as a weight. The first option is always the plainest: shrinking moves toward it.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import accumulate
from typing import TypeVar

from hypothesis import strategies as st

from strategies.generator.profiles import PLAIN, Profile
from strategies.generator.space import DEFAULT_SPACE, SearchSpace
from strategies.model.ops.drawer import Rejected

T = TypeVar("T")

# A power of two wastes none of the random bytes.
_STEPS = 1 << 16


@cache
def _below(count: int) -> st.SearchStrategy[int]:
    return st.integers(0, count - 1)


class Choices:
    def __init__(
        self, draw: st.DrawFn, space: SearchSpace = DEFAULT_SPACE, profile: Profile = PLAIN
    ) -> None:
        self.draw, self.space, self.profile = draw, space, profile

    def between(self, low: int, high: int) -> int:
        """An integer from `low` to `high`, both included."""
        if high < low:
            raise Rejected
        return low if low == high else low + self.draw(_below(high - low + 1))

    def chance(self, probability: float) -> bool:
        return self.between(0, 255) >= 256 * (1 - probability)

    def extra(self, share: float) -> bool:
        """Like `chance`, but a share of 0 uses no random bytes, and so changes no later draw."""
        return share > 0 and self.chance(share)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def weighted(self, weights: Mapping[T, float]) -> T:
        totals = list(accumulate(weights.values()))
        if not totals:
            raise Rejected
        point = self.between(0, _STEPS - 1) / _STEPS * totals[-1]
        return list(weights)[bisect_right(totals, point)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        rest = list(items)
        return [rest.pop(self.between(0, len(rest) - 1)) for _ in range(len(rest))]


@st.composite
def strategy_of(draw: st.DrawFn, build: Callable[[Choices], T]) -> T:
    return build(Choices(draw))
