"""Keeps a model's weights and inputs out of the arguments of its ops.

Python can get a number out of a tensor in more ways than could be watched, and can then compute
others from it. So every number is taken to be a secret unless it is shown to be none.
"""

import inspect
import math
from collections.abc import Collection, Iterator
from typing import Any

import torch

from strategies.model.program import ITEM_BYTES, Step, leaves

# A number with no more bits than this, such as 1536 or 0.125, tells as little as one digit does.
_ROUND_BITS = 4
_MAX_NUMBERS = 8


def _limits() -> Iterator[float]:
    """Masks are filled with these."""
    for dtype in (getattr(torch, name) for name in ITEM_BYTES if name != "bool"):
        is_integer = not (dtype.is_floating_point or dtype.is_complex)
        info: Any = torch.iinfo(dtype) if is_integer else torch.finfo(dtype)
        yield from (info.min, info.max, getattr(info, "eps", 0), getattr(info, "tiny", 0))


_LIMITS = frozenset(_limits())


def _is_number(leaf: object) -> bool:
    return type(leaf) in (int, float, complex)


def numbers_in_running_code() -> set[Any]:
    """The single numbers that are written out in the functions that have led here."""
    found: set[Any] = set()
    frame = inspect.currentframe()
    while frame:
        found.update(filter(_is_number, frame.f_code.co_consts))
        frame = frame.f_back
    return found


def holds_data(step: Step) -> bool:
    """Whether it has so many numbers that even their first digits might say something."""
    arguments = [
        list(filter(_is_number, leaves(arg))) for arg in (*step.args, *step.kwargs.values())
    ]
    floats = sum(type(leaf) is not int for numbers in arguments for leaf in numbers)
    return max([floats, *map(len, arguments)]) > _MAX_NUMBERS


def blurred(leaf: Any, public: Collection[Any]) -> Any:
    """A number that is neither public nor round keeps only its first digit."""
    if not _is_number(leaf) or leaf in public or leaf in _LIMITS:
        return leaf
    if isinstance(leaf, complex):
        return complex(blurred(leaf.real, ()), blurred(leaf.imag, ()))
    if not math.isfinite(leaf) or (math.frexp(leaf)[0] * 2**_ROUND_BITS).is_integer():
        return leaf
    # Cutting the digits off, unlike rounding, keeps a probability below 1 and an index in range.
    digits, _, exponent = f"{leaf:.14e}".partition("e")
    first = int(float(digits))
    return first * 10 ** int(exponent) if isinstance(leaf, int) else float(f"{first}e{exponent}")
