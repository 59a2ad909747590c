"""Layouts for inputs: a base shape and the view steps that turn it into a wanted shape.

Each rule works backward. Given the shape that must come out, it returns the shape that goes in
and the step between them.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import prod

from hypothesis import strategies as st

from strategies.generator.choices import Choices, strategy_of
from strategies.generator.shapes import Shape, most_elements
from strategies.model.program import Symbol
from strategies.model.views import View, subscript

# Slices and diagonals need a base larger than the view.
_BASE_GROWTH = 3
_VIEW_COUNT_WEIGHTS = {0: 30, 1: 52, 2: 14, 3: 4}


@dataclass(frozen=True)
class Layout:
    base_shape: Shape
    views: tuple[View, ...]


def _permute(choose: Choices, shape: Shape) -> tuple[Shape, View]:
    order = choose.shuffled(range(len(shape)))
    source = tuple(shape[order.index(dim)] for dim in range(len(shape)))
    return source, View("permute", (tuple(order),))


def _transpose(choose: Choices, shape: Shape) -> tuple[Shape, View]:
    first, second = choose.shuffled(range(len(shape)))[:2] if choose.chance(0.5) else (-2, -1)
    source = list(shape)
    source[first], source[second] = source[second], source[first]
    return tuple(source), View("transpose", (first, second))


def _flip(choose: Choices, shape: Shape) -> tuple[Shape, View]:
    return shape, View("flip", ((choose.between(0, len(shape) - 1),),))


def _slice(choose: Choices, shape: Shape) -> tuple[Shape, View]:
    dim = choose.between(0, len(shape) - 1)
    start, step, spare = choose.between(0, 3), choose.pick((1, 2, 2, 3)), choose.between(0, 1)
    stop = start + shape[dim] * step
    cut = slice(start or None, stop if spare else None, step if step > 1 else None)
    source = (*shape[:dim], stop + spare, *shape[dim + 1 :])
    return source, subscript(*[slice(None)] * dim, cut)


def _expand(choose: Choices, shape: Shape) -> tuple[Shape, View]:
    dim = choose.between(0, len(shape) - 1)
    return (*shape[:dim], 1, *shape[dim + 1 :]), View("expand", (shape,))


def _select(choose: Choices, shape: Shape) -> tuple[Shape, View]:
    dim, size = choose.between(0, len(shape)), choose.between(2, 3)
    source = (*shape[:dim], size, *shape[dim:])
    return source, View("select", (dim, choose.between(0, size - 1)))


def _unfold(choose: Choices, shape: Shape) -> tuple[Shape, View]:
    *source, window = shape
    dim, step = choose.between(0, len(source) - 1), choose.between(1, min(window, 3) + 1)
    source[dim] = (source[dim] - 1) * step + window
    return tuple(source), View("unfold", (dim, window, step))


def _diagonal(choose: Choices, shape: Shape) -> tuple[Shape, View]:
    offset = choose.pick((0, 1, -1))
    source = (*shape[:-1], shape[-1] + max(-offset, 0), shape[-1] + max(offset, 0))
    return source, View("diagonal", (offset, -2, -1))


def _channels_last(choose: Choices, shape: Shape) -> tuple[Shape, View]:
    name = "channels_last" if len(shape) == 4 else "channels_last_3d"
    return shape, View("contiguous", (), {"memory_format": Symbol(name)})


Rule = Callable[[Choices, Shape], tuple[Shape, View]]

# Each rule, with its weight and the shapes that it can produce.
_RULES: dict[Rule, tuple[int, Callable[[Shape], bool]]] = {
    _transpose: (20, lambda shape: len(shape) >= 2),
    _permute: (20, lambda shape: len(shape) >= 3),
    _channels_last: (30, lambda shape: len(shape) in (4, 5)),
    _slice: (20, lambda shape: len(shape) >= 1),
    _expand: (8, lambda shape: len(shape) >= 1),
    _select: (7, lambda shape: len(shape) <= 5),
    _unfold: (5, lambda shape: len(shape) >= 2 and 0 not in shape),
    _diagonal: (4, lambda shape: 1 <= len(shape) <= 5),
    _flip: (3, lambda shape: len(shape) >= 1),
}


def draw_layout(choose: Choices, shape: Sequence[int]) -> Layout:
    current = tuple(shape)
    steps: list[View] = []
    if current and choose.extra(choose.space.flips):
        steps.append(_flip(choose, current)[1])
    factors: dict[Rule, float] = dict.fromkeys((_transpose, _permute), choose.profile.permutes)
    least = 1 if choose.space.only_views else 0
    for _ in range(max(choose.weighted(_VIEW_COUNT_WEIGHTS), least)):
        rules = {
            rule: weight * factors.get(rule, 1)
            for rule, (weight, fits) in _RULES.items()
            if fits(current)
        }
        source, view = choose.weighted(rules)(choose, current)
        if prod(max(size, 1) for size in source) <= _BASE_GROWTH * most_elements(choose):
            current = source
            steps.insert(0, view)
    return Layout(current, tuple(steps))


def layouts(shape: Sequence[int]) -> st.SearchStrategy[Layout]:
    """Layouts that reach `shape` by up to three views of a contiguous base."""
    return strategy_of(lambda choose: draw_layout(choose, shape))
