"""Interprets the body of one of Inductor's loops, for all its iterations at once.

Each index is a tensor along a dimension of its own, so each value is a tensor over the whole loop.
"""

import operator
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any

import sympy
import torch
from torch import Tensor

# What a load outside its buffer gives. As in generated code, that then shows as a wrong value.
_GARBAGE = 93


class Unsupported(Exception):
    """A gap in this interpreter, which says nothing of the compiler."""


def _folding(combine: Callable[[Tensor, Tensor], Tensor]) -> Callable[..., Tensor]:
    return lambda *terms: reduce(combine, terms)


def _same(value: Tensor) -> Tensor:
    return value


# By the name of sympy's class.
_INDEXING: dict[str, Callable[..., Tensor]] = {
    "Add": _folding(operator.add),
    "Mul": _folding(operator.mul),
    "Max": _folding(torch.maximum),
    "Min": _folding(torch.minimum),
    "FloorDiv": operator.floordiv,
    "CleanDiv": operator.floordiv,
    "Mod": operator.mod,
    "ModularIndexing": lambda index, divisor, modulus: index // divisor % modulus,
    "Abs": torch.abs,
    "Identity": _same,
}

# Any other op is torch's function of the same name.
_POINTWISE: dict[str, Callable[..., Any]] = {
    "and_": operator.and_,
    "or_": operator.or_,
    "xor": operator.xor,
    "lshift": operator.lshift,
    "rshift": operator.rshift,
    "floordiv": operator.floordiv,
    "truncdiv": partial(torch.div, rounding_mode="trunc"),
    "truediv": operator.truediv,
    "div_rn": operator.truediv,
    "mod": torch.fmod,
    "mul_rn": operator.mul,
    "fma": lambda a, b, c: a * b + c,
    "identity": _same,
}


def _welford(rows: Tensor, dim: int) -> tuple[Tensor, ...]:
    mean = rows.mean(dim)
    squares = (rows - mean[..., None]).square().sum(dim)
    return mean, squares, torch.full_like(mean, rows.size(dim))


_REDUCTIONS: dict[str, Callable[..., Any]] = {
    "max": torch.amax,
    "min": torch.amin,
    "welford_reduce": _welford,
    **{name: getattr(torch, name) for name in ("sum", "prod", "any", "argmax", "argmin")},
}


def _widened(dtype: torch.dtype) -> torch.dtype:
    """Generated code computes in float32 what it stores in half precision."""
    return torch.float32 if dtype in (torch.float16, torch.bfloat16) else dtype


def _apply(function: Callable[..., Any] | None, *args: Any) -> Any:
    """C++ takes operands that torch's functions refuse, such as a zero divisor in an idle lane."""
    if function is None:
        raise Unsupported
    try:
        return function(*args)
    except (RuntimeError, TypeError, IndexError):
        raise Unsupported from None


class Loops:
    """A handler of Inductor's `ops`, whose names its methods have. Each of `memory` is flat."""

    def __init__(self) -> None:
        self.memory: dict[str, Tensor] = {}
        self._symbols: dict[sympy.Symbol, Tensor] = {}
        self._shape: list[int] = []
        self._kept = 0
        self._active = torch.tensor(True)

    def run(self, body: Callable[..., Any], *ranges: Sequence[Any]) -> Any:
        """`ranges` are the sizes of the loops, and then those of any that are reduced."""
        from torch._inductor.virtualized import OpsWrapper, V

        self._shape, self._kept = [int(n) for sizes in ranges for n in sizes], len(ranges[0])
        self._symbols, rank = {}, len(self._shape)
        indices = (
            self._symbol("i", torch.arange(size).view(size, *[1] * (rank - dim - 1)))
            if size != 1
            else sympy.S.Zero
            for dim, size in enumerate(self._shape)
        )
        with V.set_ops_handler(self):  # type: ignore[arg-type]
            result = OpsWrapper._unwrap(body(*([next(indices) for _ in sizes] for sizes in ranges)))
        return None if result is None else result.expand(self._shape)

    def _symbol(self, prefix: str, values: Tensor) -> sympy.Symbol:
        symbol = sympy.Symbol(f"{prefix}{len(self._symbols)}", integer=True, nonnegative=True)
        self._symbols[symbol] = values
        return symbol

    def _value_of(self, index: Any) -> Tensor:
        index = sympy.sympify(index)
        if index.is_Symbol:
            return self._symbols[index]
        if index.is_Integer:
            return torch.tensor(int(index))
        if index.is_Number:
            return torch.tensor(float(index), dtype=torch.float64)
        return _apply(_INDEXING.get(type(index).__name__), *map(self._value_of, index.args))

    def _addresses(self, name: str, index: Any) -> tuple[Tensor, Tensor]:
        """Also gives the iterations that run and stay within the buffer. The rest get address 0."""
        addresses = self._value_of(index).long()
        inside = self._active & (addresses >= 0) & (addresses < len(self.memory[name]))
        return torch.where(inside, addresses, 0), inside

    def __getattr__(self, name: str) -> Callable[..., Any]:
        plain = getattr(torch, name, None) or getattr(torch.special, name, None)
        return partial(_apply, _POINTWISE.get(name, plain))

    def constant(self, value: Any, dtype: torch.dtype) -> Tensor:
        exact = torch.float64 if isinstance(value, float) else None
        return _apply(partial(torch.tensor, dtype=exact), value).to(_widened(dtype))

    def index_expr(self, index: Any, dtype: torch.dtype) -> Tensor:
        return self._value_of(index).to(_widened(dtype))

    value_expr = index_expr

    def to_dtype(self, value: Tensor, dtype: torch.dtype, *_: Any, **__: Any) -> Tensor:
        return value.to(dtype).to(_widened(dtype))

    def to_dtype_bitcast(self, value: Tensor, dtype: torch.dtype, src_dtype: torch.dtype) -> Tensor:
        return value.to(src_dtype).view(dtype).to(_widened(dtype))

    def indirect_indexing(
        self, value: Tensor, size: Any, check: bool = True, wrap_neg: bool = True
    ) -> sympy.Symbol:
        return self._symbol("indirect", value.long() + (value < 0) * int(size) * wrap_neg)

    def masked(self, mask: Tensor, body: Callable[[], Any], other: Any) -> Tensor:
        from torch._inductor.virtualized import OpsWrapper

        outer, self._active = self._active, self._active & mask.bool()
        value = OpsWrapper._unwrap(body())
        self._active = outer
        return torch.where(mask.bool(), value, self.constant(other, value.dtype))

    def load(self, name: str, index: Any) -> Tensor:
        (addresses, inside), stored = self._addresses(name, index), self.memory[name]
        values = _apply(operator.getitem, stored, addresses).to(_widened(stored.dtype))
        return values.masked_fill(~inside, _GARBAGE)

    def store(self, name: str, index: Any, value: Tensor, mode: str | None = None) -> None:
        addresses, inside = self._addresses(name, index)
        if (self._active & ~inside).any() and all(self._shape):
            raise IndexError("a loop writes outside its buffer")
        parts = (addresses, value.to(self.memory[name].dtype), inside)
        addresses, value, active = (part.expand(self._shape) for part in parts)
        self.memory[name].index_put_((addresses[active],), value[active], mode == "atomic_add")

    def reduction(self, dtype: torch.dtype, src_dtype: torch.dtype, kind: str, value: Any) -> Any:
        if not isinstance(value, Tensor):
            raise Unsupported
        kept, reduced = self._shape[: self._kept], self._shape[self._kept :]
        rows = value.expand(self._shape).reshape(
            *kept, *[1] * len(reduced), torch.Size(reduced).numel()
        )
        return _apply(_REDUCTIONS.get(kind), rows, -1)

    def store_reduction(self, name: str, index: Any, value: Tensor) -> None:
        self._shape[self._kept :] = [1] * len(self._shape[self._kept :])
        self.store(name, index, value)
