"""One entry of the op table."""

from __future__ import annotations

import operator
from collections.abc import Callable, Container
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, reduce
from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor

if TYPE_CHECKING:
    from strategies.draft import Draft

Arguments = tuple[tuple[Any, ...], dict[str, Any]]
ArgumentStrategy = Callable[["Draft", Tensor], Arguments]

ANY_RANK = range(7)


class Numerics(Enum):
    """How far a right implementation may stray from the true result."""

    EXACT = auto()  # moves, selects or compares values
    EQUALITY = auto()  # exact, but true only at a point, which noisy operands may hit or miss
    ROUNDED = auto()  # one correctly rounded operation
    LIBM = auto()  # a few units in the last place of the result
    LOGISTIC = auto()  # LIBM, but a GPU's error grows with the size of the operand
    FORMULA = auto()  # several pointwise operations, whose terms may cancel
    COMPOSITE = auto()  # a FORMULA that stores its terms in the result's own dtype
    QUOTIENT = auto()  # rounds a quotient to a whole number on the way
    SUM = auto()  # adds its operand's elements, in any order, in float32 or wider
    MEAN = auto()  # a SUM, then a division
    CONTRACTION = auto()  # adds products or scattered terms, perhaps in the result's own dtype
    PRODUCT = auto()  # multiplies its operand's elements, in any order
    STATISTIC = auto()  # a formula over many elements, such as a variance or a softmax
    RESAMPLE = auto()  # blends neighbours by weights that come from rounded coordinates


def call(*args: Any, **kwargs: Any) -> Arguments:
    """What an argument strategy returns."""
    return args, kwargs


def alone(draft: Draft, x: Tensor) -> Arguments:
    return call(x)


def along_dim(draft: Draft, x: Tensor) -> Arguments:
    return call(x, dim=draft.dim(x))


def with_options(**options: Any) -> ArgumentStrategy:
    """The tensor, and any of these keywords with one of its listed values."""
    return lambda draft, x: call(x, **draft.some(0.5, **options))


_SPACES = {"torch": torch, "F": torch.nn.functional, "Tensor": Tensor, "operator": operator}
_SUBSCRIPTS: dict[str, Callable[..., Any]] = {
    "getitem": lambda x, *index: x[index[0] if len(index) == 1 else index],
    "setitem": lambda x, *rest: x.__setitem__(rest[0] if len(rest) == 2 else rest[:-1], rest[-1]),
}


@dataclass(frozen=True)
class Op:
    """`path` is how Python spells it: `torch.add`, `F.pad`, `Tensor.view` or `property.mT`.

    `arguments` draws a call around a given tensor, whose dtype is of one of `kinds` and whose
    rank is in `ranks`. It may draw what eager rejects: such a step is dropped. An op without
    `arguments` is never drawn, but programs may hold it. `weight` is relative to the family,
    and grows with the space of arguments. `forbids` and `undefined` are rules from
    `strategies.undefined`.
    """

    name: str
    path: str
    arguments: ArgumentStrategy | None
    numerics: Numerics | Callable[..., Numerics] = Numerics.EXACT
    kinds: str = "fibc"
    ranks: Container[int] = ANY_RANK
    weight: float = 1
    forbids: Callable[..., None] | None = None
    undefined: Callable[..., Tensor | bool] | None = None
    takes_device: bool = False
    writes: bool = False
    reshapes_in_place: bool = False
    family: str = ""
    # Whether its values depend on how its operand lies in storage.
    reads_storage: bool = False

    @property
    def is_method(self) -> bool:
        return self.path.startswith(("Tensor.", "property.")) or self.name in _SUBSCRIPTS

    @cached_property
    def function(self) -> Callable[..., Any]:
        space, *attributes = self.path.split(".")
        if space == "property":
            return operator.attrgetter(attributes[0])
        return _SUBSCRIPTS.get(self.name) or reduce(getattr, attributes, _SPACES[space])  # type: ignore[arg-type, return-value]

    def takes(self, kind: str, rank: int) -> bool:
        return kind in self.kinds and rank in self.ranks

    def call(self, args: list[Any], kwargs: dict[str, Any], device: str) -> Any:
        if self.takes_device:
            kwargs = kwargs | {"device": device}
        return self.function(*args, **kwargs)

    def numerics_of(self, args: list[Any], kwargs: dict[str, Any]) -> Numerics:
        if isinstance(self.numerics, Numerics):
            return self.numerics
        return self.numerics(*args, **kwargs)


def ops(
    space: str,
    names: str,
    arguments: ArgumentStrategy | None,
    numerics: Numerics | Callable[..., Numerics] = Numerics.EXACT,
    **traits: Any,
) -> list[Op]:
    """Entries that differ only in name. `name=attribute` renames one whose own name is taken."""
    pairs = spelt(names).items()
    return [Op(name, f"{space}.{other}", arguments, numerics, **traits) for name, other in pairs]


def spelt(names: str) -> dict[str, str]:
    """A table from words, each `name` or `name=other`."""
    pairs = (word.partition("=") for word in names.split())
    return {name: other or name for name, _, other in pairs}
