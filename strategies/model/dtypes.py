"""Dtypes, in four kinds: `f`loat, `i`nteger, `b`ool and `c`omplex."""

from typing import Any

import torch

from strategies.model.program import Symbol


def kind_of(dtype: torch.dtype) -> str:
    if dtype.is_floating_point:
        return "f"
    return "c" if dtype.is_complex else "b" if dtype == torch.bool else "i"


def name_of(symbol: torch.dtype | torch.memory_format) -> str:
    return str(symbol).removeprefix("torch.")


def symbol_of(leaf: Any) -> Any:
    """A dtype or memory format as a program spells it. Anything else stays as it is."""
    return Symbol(name_of(leaf)) if isinstance(leaf, torch.dtype | torch.memory_format) else leaf
