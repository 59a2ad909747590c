"""Draws recipes for tensor values, and Python numbers."""

import math

from hypothesis import strategies as st

from strategies.generator.choices import Choices, strategy_of
from strategies.model.program import Recipe, Scalar
from strategies.model.values import VALUE_SETS

_FLOATS = (0.0, 1.0, -1.0, 0.5, 2.0, -0.5, 3.0, 1.5, -2.0, 0.1, 2.5, 100.0, 1e-3)
_INTEGERS = (0, 1, -1, 2, 3, -2, 5, 7, 16, 100)


def draw_recipe(choose: Choices, name: str = "small-integers", bound: int | None = None) -> Recipe:
    return Recipe(name, choose.between(0, 999), bound)


def draw_scalar(choose: Choices, floating: bool) -> int | float:
    """A Python number: 0, 1 or -1 about half the time, since compilers fold those away."""
    if floating and choose.extra(choose.space.non_finite):
        return choose.pick((math.nan, math.inf, -math.inf))
    if not floating and choose.extra(choose.profile.large_integers):
        return large_integer(choose)
    pool = _FLOATS if floating else _INTEGERS
    return choose.pick(pool[:3] if choose.chance(0.3) else pool)


def large_integer(choose: Choices) -> int:
    """Near the end of what an integer dtype holds, or of the whole numbers that a float does."""
    power = 1 << choose.pick((31, 8, 7, 15, 24, 30, 32, 11, 53))
    return choose.pick((1, 1, -1)) * (power + choose.pick((-1, 0, 1, power // 3)))


def passable(value: Scalar) -> Scalar:
    """Keep a float argument small, since it may become the scale factor of three dimensions."""
    return min(value, 3.0) if type(value) is float and math.isfinite(value) else value


def recipes() -> st.SearchStrategy[Recipe]:
    """Recipes for an ordinary operand: exact and distinct, random, or special."""
    return strategy_of(lambda choose: draw_recipe(choose, choose.pick(VALUE_SETS)))


def scalars() -> st.SearchStrategy[int | float]:
    """Python numbers that favour 0, 1 and -1."""
    return strategy_of(lambda choose: draw_scalar(choose, choose.chance(0.5)))
