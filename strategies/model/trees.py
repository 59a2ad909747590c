"""Values nested in lists, tuples, dicts and slices, as a function takes and returns them."""

from collections.abc import Callable, Iterable
from typing import Any

from torch import Tensor

from strategies.model.program import map_leaves


def through(change: Callable[[Any], Any], value: Any) -> Any:
    """`change` on every leaf, keeping lists, tuples and dicts as they are."""
    if isinstance(value, dict):
        return {key: through(change, item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        items = [through(change, item) for item in value]
        if hasattr(value, "_fields"):
            return type(value)(*items)
        return items if isinstance(value, list) else tuple(items)
    return map_leaves(change, value)


def flatten(value: Any) -> list[Any]:
    found: list[Any] = []
    through(found.append, value)
    return found


def tensors_of(value: Any) -> list[Tensor]:
    return [leaf for leaf in flatten(value) if isinstance(leaf, Tensor)]


def with_tensors(value: Any, tensors: Iterable[Any]) -> Any:
    """The value with these in place of its tensors, in order."""
    others = iter(tensors)
    return through(lambda leaf: next(others) if isinstance(leaf, Tensor) else leaf, value)
