"""Dtypes, in four kinds: `f`loat, `i`nteger, `b`ool and `c`omplex."""

from __future__ import annotations

from functools import cache
from typing import Any

import torch
from hypothesis import strategies as st

from strategies.choices import Choices, strategy_of
from strategies.program import Symbol
from strategies.themes import Theme

# Complex is rare because Inductor hands most of it back to eager.
WEIGHTS = {
    torch.float32: 30,
    torch.float16: 10,
    torch.bfloat16: 10,
    torch.float64: 8,
    torch.int64: 8,
    torch.int32: 7,
    torch.int16: 4,
    torch.int8: 6,
    torch.uint8: 8,
    torch.bool: 7,
    torch.complex64: 2,
}


def kind_of(dtype: torch.dtype) -> str:
    if dtype.is_floating_point:
        return "f"
    return "c" if dtype.is_complex else "b" if dtype == torch.bool else "i"


def name_of(symbol: torch.dtype | torch.memory_format) -> str:
    return str(symbol).removeprefix("torch.")


def symbol_of(leaf: Any) -> Any:
    """A dtype or memory format as a program spells it. Anything else stays as it is."""
    return Symbol(name_of(leaf)) if isinstance(leaf, torch.dtype | torch.memory_format) else leaf


@cache
def _weights(kinds: str, theme: Theme, without: frozenset[str]) -> dict[torch.dtype, float]:
    return {
        dtype: weight * theme.dtypes.get(name_of(dtype), 1)
        for dtype, weight in WEIGHTS.items()
        if kind_of(dtype) in kinds and name_of(dtype) not in without
    }


def draw_dtype(choose: Choices, kinds: str = "fibc") -> torch.dtype:
    return choose.weighted(_weights(kinds, choose.theme, choose.palette.without_dtypes))


def dtypes(kinds: str = "fibc") -> st.SearchStrategy[torch.dtype]:
    """Dtypes of the given kinds."""
    return strategy_of(lambda choose: draw_dtype(choose, kinds))
