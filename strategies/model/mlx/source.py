"""A program as MLX source. Like the source for torch, it is built from validated data alone."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from strategies.model import footprint
from strategies.model.features import beyond_a_chain
from strategies.model.mlx.spellings import SHAPELESS, SPELLINGS, WRITES, Code
from strategies.model.program import Arg, Call, Program, Ref, Step, Symbol, map_leaves

IMPORTS = "import mlx.core as mx\nimport mlx.nn as nn\n"

# Legal in a program file, but needed by the source here.
_TAKEN = ("mx", "nn", "float")


class NotInMlx(Exception):
    """MLX has no way to say this program."""


def dtype_source(name: str) -> str:
    return "mx.bool_" if name == "bool" else f"mx.{name}"


def literal(value: Arg) -> Any:
    """Something whose `repr` and `str` are both the value's source."""
    if isinstance(value, complex):
        return Code(f"complex({literal(value.real)}, {literal(value.imag)})")
    if isinstance(value, float) and not math.isfinite(value):
        return Code(f"float('{value}')")
    return Code(repr(value)) if isinstance(value, str) else value


def _lines(steps: Sequence[Step], ranks: Mapping[str, int]) -> Iterator[str]:
    flips: dict[str, tuple[str, list[int]]] = {}

    def operand(leaf: Arg) -> Any:
        if isinstance(leaf, Ref):
            return Code(leaf.name, ranks[leaf.name], flips.get(leaf.name))
        return Code(dtype_source(leaf.name)) if isinstance(leaf, Symbol) else literal(leaf)

    for step in steps:
        try:
            args = map_leaves(operand, step.args, list)
            kwargs = {key: map_leaves(operand, arg, list) for key, arg in step.kwargs.items()}
            text = SPELLINGS[step.op](*args, **kwargs)
        except (KeyError, TypeError, AttributeError, ZeroDivisionError):
            raise NotInMlx(f"{step.op} with these arguments") from None
        if step.unpacks or bool(step.targets) == (step.op in WRITES):
            raise NotInMlx(f"{step.op} with these results")
        if step.op in WRITES:
            flips.clear()  # It may have changed one side of a pair.
        elif step.op == "flip" and not kwargs:
            flips[step.targets[0]] = args[0].text, args[1]
        yield f"{step.targets[0]} = {text}" if step.targets else text


def _check_names(ranks: Mapping[str, int]) -> None:
    if taken := set(_TAKEN).intersection(ranks):
        raise NotInMlx(f"a value named {min(taken)}")


def function_source(program: Program, ranks: Mapping[str, int] | None = None) -> str:
    """The definition of `fn`, with one line for each step. `ranks` saves working them out."""
    if special := beyond_a_chain(program):
        raise NotInMlx(min(special))
    if program.backward:
        raise NotInMlx("a backward pass")
    if program.settings.dynamic and (stale := set(program.ops) - SHAPELESS):
        raise NotInMlx(f"{min(stale)} with shapeless=True")
    ranks = ranks or footprint.ranks(program.calls[0], program.body)
    _check_names(ranks)
    lines = [*_lines(program.body, ranks), f"return [{', '.join(program.outputs)}]"]
    body = "".join(f"    {line}\n" for line in lines)
    return f"def fn({', '.join(program.parameters)}):\n{body}"


def setup_lines(call: Call) -> list[str]:
    """The statements that turn a call's inputs into its arguments."""
    ranks = footprint.ranks(call)
    _check_names(ranks)
    return list(_lines(call.setup, ranks))
