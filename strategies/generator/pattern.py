"""A compiler's pattern as plain data, from which programs can be drawn."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch


@dataclass(frozen=True)
class Hole:
    """Matches any argument. Holes of one name match the same one."""

    name: str = ""


@dataclass(frozen=True, eq=False)
class Node:
    """Matches a call. Each argument is a `Node`, a `Hole`, a `Several`, a constant, or a list.

    `op` is the compiler's name for what is called, and `parameters` are its names for the
    positional arguments, where they are known. With `args` of None, any arguments match.
    """

    op: str
    args: Sequence[Any] | None = None
    kwargs: Mapping[str, Any] = field(default_factory=dict)
    parameters: Sequence[str] = ()
    # Whether other nodes may use its result too.
    shared: bool = False


@dataclass(frozen=True)
class Several:
    """Matches a list whose items each match `item`."""

    item: Any


@dataclass(frozen=True)
class Operand:
    shape: tuple[int, ...]
    dtype: torch.dtype


@dataclass(frozen=True)
class Pattern:
    """It is given as the `outputs` of a tree, or as a `function` with examples of its operands.

    It can fire only under `options`, and with a backward pass if it has `backward`.
    """

    name: str
    outputs: Sequence[Node | Several] = ()
    function: Callable[..., Any] | None = None
    operands: Sequence[Operand | float] = ()
    options: Mapping[str, Any] = field(default_factory=dict)
    backward: bool = False
    asks_for_gpu: bool = False
