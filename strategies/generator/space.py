"""What programs are drawn from. The default suits torch.compile; other compilers take less."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class SearchSpace:
    """The shares are probabilities."""

    # The ops to draw, each with its weight. An in-place twin is drawn only if it is listed.
    weights: Mapping[str, float] | None = None
    # Steps to add to each program's length.
    extra_steps: int = 0
    # Steps that apply an op like the last one to the same operand: a compiler may merge the two.
    look_alikes: float = 0
    # Floating scalars that are NaN or infinite.
    non_finite: float = 0
    # Inputs and operands that are reversed, for a compiler to which a flip is a view.
    flips: float = 0
    # Whether shapes are large enough for split reductions, tiling and many blocks.
    huge: bool = False
    # The names of dtypes that no input or result may have, for a device that lacks them.
    without_dtypes: frozenset[str] = frozenset()
    # Whether every input that can be a view of its base is one.
    only_views: bool = False


DEFAULT_SPACE = SearchSpace()
