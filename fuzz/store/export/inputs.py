"""The part of a script that makes the arguments."""

import inspect
import textwrap
from collections.abc import Callable
from functools import cache
from typing import Any

from strategies.model import recipes
from strategies.model.program import Base, Call, Program, Recipe, map_leaves
from strategies.model.source import MODULE, attribute_of, step_source
from strategies.model.syntax import format_arg
from strategies.model.values import tensor_of

WIDTH = 100

_source_of = cache(inspect.getsource)

GUARDED = '''def guarded(tensor):
    """The tensor between two stretches of known bytes, which nothing may write to."""
    buffer = torch.full([tensor.nbytes + 512], 165, dtype=torch.uint8, device=tensor.device)
    buffers.append(buffer)
    inner = buffer.untyped_storage()[256:-256]
    return tensor.new_empty(0).set_(inner, 0, tensor.shape).copy_(tensor)


buffers = []
'''
GUARDS_INTACT = "assert all((b[:256] == 165).all() and (b[-256:] == 165).all() for b in buffers)"


def _function_of(recipe: Recipe) -> Callable[..., Any]:
    return recipes.RECIPES.get(recipe.name) or recipes.INDEX_RECIPES[recipe.name]


def recipe_sources(program: Program) -> list[str]:
    bases = [base for base in program.bases if base.numel]
    used = [_function_of(base.values) for base in bases if isinstance(base.values, Recipe)]
    used += [recipes.small_integers] if program.cotangents else []
    return list(map(_source_of, dict.fromkeys([recipes.uniform, *used] if used else [])))


def _values_source(base: Base) -> str:
    dtype, shape, recipe = f"torch.{base.dtype}", list(base.shape), base.values
    if not base.numel:
        return f"torch.empty({shape}, dtype={dtype})"
    if not isinstance(recipe, Recipe):
        nested = map_leaves(lambda value: value, tensor_of(base).tolist())
        return f"torch.tensor({format_arg(nested, 'torch.')}, dtype={dtype})"
    name = _function_of(recipe).__name__
    if recipe.bound is not None:
        flat = f"{name}({base.numel}, {recipe.seed}, {recipe.bound}).to({dtype})"
    elif "complex" in base.dtype:
        flat = f"{name}({2 * base.numel}, {recipe.seed}, {dtype}.to_real()).view({dtype})"
    else:
        flat = f"{name}({base.numel}, {recipe.seed}, {dtype})"
    return f"{flat}.view({shape}).clone()"


def tensor_source(base: Base, device: str, guarded: bool) -> str:
    text = _values_source(base) + (f".to({device!r})" if device != "cpu" else "")
    text = f"guarded({text})" if guarded else text
    return f"{text}.requires_grad_()" if base.requires_grad else text


def wrapped(statement: str) -> list[str]:
    """A long literal may break at any comma, since it is within brackets there."""
    if len(statement) <= WIDTH - 4:
        return [f"    {statement}"]
    return textwrap.wrap(
        statement,
        WIDTH,
        initial_indent=" " * 4,
        subsequent_indent=" " * 8,
        break_long_words=False,
        break_on_hyphens=False,
    )


def maker_source(name: str, call: Call, returned: list[str], device: str, guarded: bool) -> str:
    """A function that makes one call's arguments afresh. It is given the module, if any."""
    lines = [f"def {name}({MODULE if call.held else ''}):"]
    for key, value in call.inputs.items():
        if key in call.held:
            lines.append(f"    {key} = {MODULE}.{attribute_of(key)}")
            continue
        if not isinstance(value, Base):
            lines.append(f"    {key} = {format_arg(value, 'torch.')}")
            continue
        lines += wrapped(f"{key} = {tensor_source(value, device, guarded)}")
    lines += [f"    {step_source(step, device)}" for step in call.setup]
    return "\n".join([*lines, f"    return [{', '.join(returned)}]\n"])
