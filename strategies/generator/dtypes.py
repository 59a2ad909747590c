"""Draws dtypes."""

from functools import cache

import torch
from hypothesis import strategies as st

from strategies.generator.choices import Choices, strategy_of
from strategies.generator.profiles import Profile
from strategies.model.dtypes import kind_of, name_of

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


@cache
def _weights(kinds: str, profile: Profile, without: frozenset[str]) -> dict[torch.dtype, float]:
    return {
        dtype: weight * profile.dtypes.get(name_of(dtype), 1)
        for dtype, weight in WEIGHTS.items()
        if kind_of(dtype) in kinds and name_of(dtype) not in without
    }


def draw_dtype(choose: Choices, kinds: str = "fibc") -> torch.dtype:
    return choose.weighted(_weights(kinds, choose.profile, choose.space.without_dtypes))


def dtypes(kinds: str = "fibc") -> st.SearchStrategy[torch.dtype]:
    """Dtypes of the given kinds."""
    return strategy_of(lambda choose: draw_dtype(choose, kinds))
