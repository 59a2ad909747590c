"""One entry of the op table."""

import operator
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, partial, reduce
from typing import Any

import torch
from torch import Tensor

from strategies.model.ops import kernel
from strategies.model.ops.construct import Construct
from strategies.model.ops.drawer import Drawer
from strategies.model.program import TIE

Arguments = tuple[tuple[Any, ...], dict[str, Any]]
ArgumentStrategy = Callable[[Drawer, Tensor], Arguments]

ANY_RANK = range(7)


class Numerics(Enum):
    """How far a right implementation may stray from the true result."""

    EXACT = auto()  # moves, selects or compares values
    EQUALITY = auto()  # exact, but true only at a point, which noisy operands may hit or miss
    ROUNDED = auto()  # one correctly rounded operation
    LIBM = auto()  # a few units in the last place of the result
    FORMULA = auto()  # several pointwise operations, whose terms may cancel
    COMPOSITE = auto()  # a FORMULA that stores its terms in the result's own dtype
    QUOTIENT = auto()  # rounds a quotient to a whole number on the way
    SUM = auto()  # adds its operand's elements, in any order, in float32 or wider
    MEAN = auto()  # a SUM, then a division
    CONTRACTION = auto()  # adds products or scattered terms, perhaps in the result's own dtype
    PRODUCT = auto()  # multiplies its operand's elements, in any order
    STATISTIC = auto()  # a formula over many elements, such as a variance
    SOFTMAX = auto()  # a STATISTIC that takes off its largest term first, so that none overflows
    RESAMPLE = auto()  # blends neighbours by weights that come from rounded coordinates
    OPAQUE = (
        auto()
    )  # a whole region or a user's kernel, which the oracle cannot follow step by step


def call(*args: Any, **kwargs: Any) -> Arguments:
    """What an argument strategy returns."""
    return args, kwargs


def alone(d: Drawer, x: Tensor) -> Arguments:
    return call(x)


def along_dim(d: Drawer, x: Tensor) -> Arguments:
    return call(x, dim=d.dim(x))


def with_options(**options: Any) -> ArgumentStrategy:
    """The tensor, and any of these keywords with one of its listed values."""
    return lambda d, x: call(x, **d.some(0.5, **options))


_SPACES = {"torch": torch, "F": torch.nn.functional, "Tensor": Tensor, "operator": operator}
_SUBSCRIPTS: dict[str, Callable[..., Any]] = {
    "getitem": lambda x, *index: x[index[0] if len(index) == 1 else index],
    "setitem": lambda x, *rest: x.__setitem__(rest[0] if len(rest) == 2 else rest[:-1], rest[-1]),
}
FLOAT8: dict[str, torch.dtype] = {
    name: getattr(torch, f"float8_{name}") for name in ("e4m3fn", "e5m2", "e4m3fnuz", "e5m2fnuz")
}


def _through(narrow: torch.dtype, x: Tensor, dtype: torch.dtype) -> Tensor:
    return x.to(narrow).to(dtype)


_OWN_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **_SUBSCRIPTS,
    **{f"through_{name}": partial(_through, dtype) for name, dtype in FLOAT8.items()},
    **dict.fromkeys(kernel.NAMES, kernel.run),
    TIE: lambda x: x,
    "sym_round": round,
    # It does nothing in eager mode, and looking it up would import all of Dynamo.
    "graph_break": lambda: None,
}


@dataclass(frozen=True)
class Op:
    """All that stridefuzz knows about one op. Most entries need only the first three fields."""

    # How Python spells it: `torch.add`, `F.pad`, `Tensor.view` or `property.mT`.
    path: str
    # Draws a call around a given tensor. A call that eager rejects is dropped, so this need not be
    # exact. An op with None here is never drawn, but programs may hold it.
    arguments: ArgumentStrategy | None
    # A class, or a function that picks one from the call's arguments.
    numerics: Numerics | Callable[..., Numerics] = Numerics.EXACT
    # Its name in programs, where another op has the same last part in its path.
    rename: str = ""
    # Set from the list that the entry stands in.
    family: str = ""

    # For the generator: the dtype kinds and ranks that it takes, and its weight in its family.
    # An op of weight 0 is left out of chains, and is drawn by itself or where a pattern has it.
    kinds: str = "fibc"
    ranks: Container[int] = ANY_RANK
    weight: float = 1
    # What a compiler's patterns call it, where they give it other arguments.
    compiled_as: Sequence[str] = ()

    # For running it. `forbids` and `undefined` are rules from `undefined.py`.
    forbids: Callable[..., None] | None = None
    undefined: Callable[..., Tensor | bool] | None = None
    takes_device: bool = False
    # Whether it changes the elements of its first argument, or only that argument's shape.
    writes: bool = False
    reshapes_in_place: bool = False
    # Gives the elements that are written, where those are only a part of the first argument.
    written_part: Callable[..., Tensor] | None = None
    # For a step that holds regions.
    construct: Construct | None = None
    # Whether the compiler must end its graph here.
    breaks_graph: bool = False
    # Whether its result, a number or the size of a tensor, depends on its operand's values.
    data_dependent: bool = False
    # The position and keyword of the share of elements that it drops at random.
    dropout_argument: tuple[int, str] | None = None

    # For the oracle. Whether its values depend on how its operand lies in storage.
    reads_storage: bool = False
    # Whether, when it is given a dtype, it reads its operand's bytes as that dtype.
    bitcasts: bool = False
    # Gives the dimension that its last result indexes, for an op that may break ties either way.
    index_dim: Callable[..., int | None] | None = None
    # Whether it puts elements in order, so that any of those that tie may get a gradient.
    ranks_elements: bool = False
    # The same arithmetic on floats, for an integer op that can overflow and takes no floats.
    on_floats: Callable[..., Tensor] | None = None

    # For the reducer. An op that has the same code and arguments, but for `renamed_keywords`.
    built_on: str = ""
    renamed_keywords: Mapping[str, str] = field(default_factory=dict)
    # Simpler ops to try along the same dimensions, besides those that its family has.
    plainer: Sequence[str] = ()
    # The second operand with which it changes nothing.
    identity: int | None = None
    # Whether it reverses its operand, which to some compilers is a view.
    reverses: bool = False

    # For the importer. Its other names in torch, and those of Python's operators for it.
    aliases: Sequence[str] = ()
    # This many arguments or more of the method are one list to the function: `x.permute(1, 0)`.
    variadic_from: int | None = None
    # The names of its leading parameters, if they are unusual, and where a method's `self` goes.
    operands: Sequence[str] = ()
    self_position: int = 0
    # Gives `dim` for a call that leaves it out, where the function in `path` has no default.
    default_dim: Callable[[Tensor], int] | None = None

    @cached_property
    def name(self) -> str:
        return self.rename or self.path.rpartition(".")[2]

    @property
    def out_of_place(self) -> str:
        """The name of the form that returns its result. It may be missing from the table."""
        return self.name.removesuffix("_")

    @property
    def per_tensor(self) -> str:
        """For a foreach op, the name of the op that it applies to each tensor."""
        return self.name.removeprefix("_foreach_")

    @property
    def is_operator(self) -> bool:
        """Whether it is Python's own arithmetic, as in `n + 1`."""
        return self.path.startswith("operator.") and self.name not in _SUBSCRIPTS

    @property
    def is_view(self) -> bool:
        return self.family == "view" or (self.name in _SUBSCRIPTS and not self.writes)

    @property
    def is_method(self) -> bool:
        return self.path.startswith(("Tensor.", "property.")) or self.name in _SUBSCRIPTS

    @cached_property
    def function(self) -> Callable[..., Any]:
        if self.construct:
            return self.construct.run
        space, *attributes = self.path.split(".")
        if space == "property":
            return operator.attrgetter(attributes[0])
        return _OWN_FUNCTIONS.get(self.name) or reduce(getattr, attributes, _SPACES[space])  # type: ignore[arg-type, return-value]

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


def ops(namespace: str, names: Sequence[str], *args: Any, **fields: Any) -> list[Op]:
    """Entries that differ only in name."""
    return [Op(f"{namespace}.{name}", *args, **fields) for name in names]
