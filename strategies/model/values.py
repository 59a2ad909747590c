"""Makes the values of input tensors, and swaps them for another set."""

import math
from dataclasses import replace
from functools import lru_cache

import torch

from strategies.model.program import SCALED, SPECIAL, Base, Program, Recipe
from strategies.model.recipes import INDEX_RECIPES, RECIPES

# The recipes that any ordinary operand may hold. The others keep an op's precondition.
VALUE_SETS = ("small-integers", "random", SPECIAL)
# The ordinary recipes take a second for every few million elements.
_MANY_ELEMENTS = 1 << 16


def tensor_of(base: Base) -> torch.Tensor:
    """A new contiguous CPU tensor that holds the base's values."""
    dtype = getattr(torch, base.dtype)
    if isinstance(base.values, Recipe):
        return _from_recipe(base.values, base.numel, dtype).view(base.shape).clone()
    return torch.tensor(base.values, dtype=dtype).view(base.shape).clone()


@lru_cache(maxsize=256)  # Each input is made several times: for each side, and for the oracle.
def _from_recipe(recipe: Recipe, count: int, dtype: torch.dtype) -> torch.Tensor:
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


def recipe_like(tensor: torch.Tensor, seed: int, is_weight: bool = False) -> Recipe:
    """Other values that the same ops would take. It keeps a sign and a magnitude, and no more."""
    values, ordinary = tensor.detach(), Recipe(VALUE_SETS[1], seed)
    if not values.numel() or values.is_complex() or values.dtype == torch.bool:
        return ordinary
    if not values.is_floating_point():
        fits = 0 <= values.max() < 1 << 30
        # The largest may be a token of the user's text, so only its power of two is kept.
        bound = 1 << (int(values.max()) + 1).bit_length() >> 1
        return Recipe("indices", seed, bound) if fits else ordinary
    if values.min() > 0:
        return Recipe("positive", seed)
    size = values.float().nan_to_num(0, 1, 1).clamp(-1, 1).square().mean().sqrt().item()
    # Weights that start as zeros would be like any others once trained.
    size = size or 0.1
    if size > 0.25 and not is_weight and values.numel() <= _MANY_ELEMENTS:
        return ordinary
    return Recipe(SCALED, seed, 2 ** min(max(round(-math.log2(size * 3**0.5)), 0), 20))


def extremes(values: torch.Tensor) -> torch.Tensor:
    """Where floats are NaN, infinite, or so large that almost any arithmetic overflows."""
    return ~(values.abs() < min(1e30, torch.finfo(values.dtype).max))
