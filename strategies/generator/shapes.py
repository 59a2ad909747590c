"""Shapes that favour what compilers get wrong: 0, 1 and the neighbours of vector widths."""

from collections.abc import Sequence
from math import prod

from hypothesis import strategies as st

from strategies.generator.choices import Choices, strategy_of

Shape = tuple[int, ...]

RANKS = range(6)
_RANK_WEIGHTS = (2, 8, 14, 12, 9, 5)

_SMALL = (2, 3, 4, 5, 6)
_NEAR_VECTOR = (7, 8, 9, 10, 12, 15, 16, 17, 18, 31, 32, 33, 63, 64, 65)
_LARGE = (127, 129, 255, 257, 513, 1000, 1025, 4097)
_SIZE_WEIGHTS = {_SMALL: 48, (1,): 16, _NEAR_VECTOR: 32, _LARGE: 2.5, (0,): 1.5}

# Most tensors stay small, so that drawing and judging cost little beside the compile. The large
# ones pass the thresholds for parallel loops and for chunked sums.
USUAL_ELEMENTS = 2_500
LARGE_ELEMENTS = 20_000
_LARGE_SHARE = 0.06
# A GPU splits a reduction above 8,192 elements, and gives a block up to 4,096.
HUGE_ELEMENTS = 150_000
_HUGE = (8193, 16385, 20000, 32769, 65537, 131073)
_TILED = (127, 129, 255, 257, 384)


def most_elements(choose: Choices) -> int:
    return choose.space.most_elements or (HUGE_ELEMENTS if choose.space.huge else LARGE_ELEMENTS)


def draw_size(choose: Choices) -> int:
    profile = choose.profile
    factors = {
        _NEAR_VECTOR: profile.vector_sizes,
        (0,): profile.empty_sizes,
        (1,): profile.unit_sizes,
    }
    weights = {sizes: weight * factors.get(sizes, 1) for sizes, weight in _SIZE_WEIGHTS.items()}
    return choose.pick(choose.weighted(weights))


def draw_shape(choose: Choices, ranks: Sequence[int] = RANKS) -> Shape:
    factors = {0: choose.profile.zero_ranks}
    rank = choose.weighted({rank: _RANK_WEIGHTS[rank] * factors.get(rank, 1) for rank in ranks})
    if rank and choose.space.huge:
        return _draw_huge(choose, rank)
    large = rank > 0 and choose.chance(_LARGE_SHARE)
    sizes = [draw_size(choose) for _ in range(rank)]
    if large:
        sizes[0] = choose.pick(_LARGE)
    # Equal sizes let a swapped dimension pass every shape check and show in the values.
    if rank > 1 and choose.chance(0.15):
        sizes[-1] = sizes[choose.between(0, rank - 2)]
    limit = LARGE_ELEMENTS if large else USUAL_ELEMENTS
    while prod(max(size, 1) for size in sizes) > limit:
        dim = choose.pick([dim for dim, size in enumerate(sizes) if size > 2])
        sizes[dim] = min(sizes[dim] - 1, choose.pick(_SMALL))
    return tuple(choose.shuffled(sizes) if large else sizes)


def _draw_huge(choose: Choices, rank: int) -> Shape:
    """One very long dimension, or two that are worth tiling."""
    tiled = rank > 1 and choose.chance(0.5)
    sizes = [choose.pick(_TILED), choose.pick(_TILED)] if tiled else [choose.pick(_HUGE)]
    while len(sizes) < rank:
        sizes.append(choose.between(1, min(HUGE_ELEMENTS // prod(sizes), 9)))
    return tuple(choose.shuffled(sizes))


def shapes(ranks: Sequence[int] = RANKS) -> st.SearchStrategy[Shape]:
    """Shapes of the given ranks, from 0 to 5."""
    return strategy_of(lambda choose: draw_shape(choose, ranks))
