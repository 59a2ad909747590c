"""The values of base tensors: making them, drawing them, and swapping them for another set."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import lru_cache

import torch
from hypothesis import strategies as st

from strategies.choices import Choices, strategy_of
from strategies.program import Base, Program, Recipe, Scalar
from strategies.recipes import INDEX_RECIPES, RECIPES

# The recipes that any ordinary operand may hold. The others keep an op's precondition.
VALUE_SETS = ("small-integers", "random", "special")

_FLOATS = (0.0, 1.0, -1.0, 0.5, 2.0, -0.5, 3.0, 1.5, -2.0, 0.1, 2.5, 100.0, 1e-3)
_INTEGERS = (0, 1, -1, 2, 3, -2, 5, 7, 16, 100)


def tensor_of(base: Base) -> torch.Tensor:
    """A new contiguous CPU tensor that holds the base's values."""
    dtype = getattr(torch, base.dtype)
    if isinstance(base.values, Recipe):
        return _cook(base.values, base.numel, dtype).view(base.shape).clone()
    return torch.tensor(base.values, dtype=dtype).view(base.shape).clone()


@lru_cache(maxsize=256)  # Each input is made again for eager, the compiler and the reference.
def _cook(recipe: Recipe, count: int, dtype: torch.dtype) -> torch.Tensor:
    if recipe.bound is not None:
        return INDEX_RECIPES[recipe.name](count, recipe.seed, recipe.bound).to(dtype)
    if dtype.is_complex:
        return RECIPES[recipe.name](2 * count, recipe.seed, dtype.to_real()).view(dtype)
    return RECIPES[recipe.name](count, recipe.seed, dtype)


def with_value_set(program: Program, name: str) -> Program:
    """The same program with every ordinary operand made by the recipe `name`."""

    def swap(base: Base) -> Base:
        if isinstance(base.values, Recipe) and base.values.name in VALUE_SETS:
            return replace(base, values=Recipe(name, base.values.seed))
        return base

    return program.with_bases(swap)


def draw_recipe(choose: Choices, name: str = "small-integers", bound: int | None = None) -> Recipe:
    return Recipe(name, choose.between(0, 999), bound)


def draw_scalar(choose: Choices, floating: bool) -> int | float:
    """A Python number: 0, 1 or -1 about half the time, since compilers fold those away."""
    if floating and choose.extra(choose.palette.non_finite):
        return choose.pick((math.nan, math.inf, -math.inf))
    pool = _FLOATS if floating else _INTEGERS
    return choose.pick(pool[:3] if choose.chance(0.3) else pool)


def passable(value: Scalar) -> Scalar:
    """A float that is passed in may become a scale factor for three dimensions."""
    return min(value, 3.0) if type(value) is float and math.isfinite(value) else value


def recipes() -> st.SearchStrategy[Recipe]:
    """Recipes for an ordinary operand: exact and distinct, random, or special."""
    return strategy_of(lambda choose: draw_recipe(choose, choose.pick(VALUE_SETS)))


def scalars() -> st.SearchStrategy[int | float]:
    """Python numbers that favour 0, 1 and -1."""
    return strategy_of(lambda choose: draw_scalar(choose, choose.chance(0.5)))


def extremes(values: torch.Tensor) -> torch.Tensor:
    """Where floats are NaN, infinite, or so large that almost any arithmetic overflows."""
    return ~(values.abs() < min(1e30, torch.finfo(values.dtype).max))
