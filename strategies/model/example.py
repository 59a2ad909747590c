"""What a user's kernel is taken to accept, as far as its example tells. It needs no torch."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from strategies.model.program import SCALED, Base, Recipe


class Variable(NamedTuple):
    """One or more dimensions that keep one size. `place` tells apart those that need not."""

    size: int
    is_fixed: bool
    place: int = -1


@dataclass(frozen=True)
class Example:
    """A tensor requires a gradient if the kernel gives it one.

    Its other arguments always stay as they were given.
    """

    tensors: tuple[Base, ...]
    # For one of a model's custom ops.
    name: str = ""
    # The whole numbers among its other arguments, any of which may be a size.
    numbers: frozenset[int] = frozenset()
    results: int = 1
    # The first result that has a gradient, and the tensors that it writes to.
    graded: int | None = None
    written: frozenset[int] = frozenset()
    device: str = "cpu"
    has_reference: bool = False
    # Why torch.compile cannot take it, if it cannot.
    uncompiled: str = ""

    @property
    def float_dtype(self) -> str:
        return next((base.dtype for base in self.tensors if "float" in base.dtype), "")

    @cached_property
    def variables(self) -> list[list[Variable]]:
        """For each tensor. A size that two tensors have is taken to be one that they must share."""
        holders = Counter(size for base in self.tensors for size in set(base.shape))
        fixed = self.numbers | ({1} if self.tensors[1:] else set())
        fixed |= {n for base in self.tensors if base.numel in self.numbers for n in base.shape}
        return [
            [Variable(n, n in fixed, dim if holders[n] == 1 else -1) for dim, n in enumerate(shape)]
            for shape in (base.shape for base in self.tensors)
        ]

    def least(self, size: int) -> int:
        """A dimension stays long enough for any integers that could be indices along it."""
        bounds = filter(None, map(_index_bound, self.tensors)) if self.float_dtype else ()
        return max((bound for bound in bounds if bound <= size), default=0)

    def breach(self, tensors: Sequence[Any]) -> str:
        """How these arguments differ from the example as its author may not have meant."""
        if [tensor.dim() for tensor in tensors] != [len(base.shape) for base in self.tensors]:
            return "other ranks"
        chosen: dict[object, object] = {}
        for number, (tensor, base) in enumerate(zip(tensors, self.tensors, strict=True)):
            for variable, size in zip(self.variables[number], tensor.shape, strict=True):
                own = variable.size if variable.is_fixed else chosen.setdefault(variable, size)
                if size != own or size < self.least(variable.size):
                    return "sizes that do not fit"
            dtype = str(tensor.dtype).removeprefix("torch.")
            may_change = base.dtype == self.float_dtype and "float" in dtype
            if dtype != (chosen.setdefault(base.dtype, dtype) if may_change else base.dtype):
                return "dtypes that do not fit"
            if not _holds_like(tensor, base):
                return "values of another range"
        return ""

    def describe(self) -> str:
        against = "its reference" if self.has_reference else "itself on contiguous copies"
        words = [f"it is compared with {against}"]
        words += ["it has no gradient"] if self.graded is None else []
        words += [f"it is not compiled, since {self.uncompiled}"] if self.uncompiled else []
        return "; ".join(words)


def _index_bound(base: Base) -> int | None:
    is_index = isinstance(base.values, Recipe) and base.values.name != SCALED
    return getattr(base.values, "bound", None) if is_index else None


def _holds_like(tensor: Any, base: Base) -> bool:
    if bound := _index_bound(base):
        return bool(((tensor >= 0) & (tensor <= bound - 1)).all())
    is_positive = getattr(base.values, "name", "") == "positive"
    return bool((tensor > 0).all() if is_positive else tensor.isfinite().all())
