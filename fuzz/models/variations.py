"""A model's graph with other sizes, dtypes or layouts. Eager may refuse some of its parts."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil

from fuzz.models.graph import Graph, Slot
from strategies.model.program import Arg, leaves

Shape = tuple[int, ...]

_SHRINKING = 4
_FEW_CHANNELS = 8


def _with_slots(graph: Graph, change: Callable[[Slot], Slot]) -> Graph:
    return replace(graph, slots={name: change(slot) for name, slot in graph.slots.items()})


def with_batch(graph: Graph, size: int) -> Graph:
    """Every size and literal that grew with one more row grows alike with each further one."""
    if not (wider := graph.wider):
        return graph

    def grown(own: Arg, next_one: Arg) -> Arg:
        if isinstance(own, tuple) and isinstance(next_one, tuple):
            return tuple(map(grown, own, next_one))
        is_count = type(own) is int and type(next_one) is int
        return own + (next_one - own) * (size - graph.batch) if is_count else own

    def slot_of(name: str, slot: Slot) -> Slot:
        shape = grown(slot.base.shape, wider.slots[name].base.shape)
        return replace(slot, base=replace(slot.base, shape=shape))

    nodes = [
        replace(node, step=replace(node.step, args=grown(node.step.args, other.step.args)))
        for node, other in zip(graph.nodes, wider.nodes, strict=True)
    ]
    return replace(graph, nodes=nodes, slots={k: slot_of(k, v) for k, v in graph.slots.items()})


def smaller(graph: Graph, weights_too: bool = False) -> Graph:
    """With smaller images, and perhaps fewer channels. A size that an argument names stays."""
    literals = (leaves((node.step.args, list(node.step.kwargs.values()))) for node in graph.nodes)
    weights = (slot.base.shape[:2] for slot in graph.slots.values() if slot.base.held)
    fixed = {n for numbers in literals for n in numbers if type(n) is int}
    fixed |= {n for shape in weights for n in shape if n <= _FEW_CHANNELS or not weights_too}

    def shrunk(slot: Slot) -> Slot:
        # The batch stays, and so does a convolution's window.
        dims = range(2) if slot.base.held else range(1, len(slot.order))
        # Rounding up keeps two sizes in step if a stride of 2 lies between them.
        sizes = enumerate(slot.base.shape)
        shape = tuple(ceil(n / _SHRINKING) if d in dims and n not in fixed else n for d, n in sizes)
        return replace(slot, base=replace(slot.base, shape=shape))

    return _with_slots(graph, shrunk)


def with_dtype(graph: Graph, dtype: str) -> Graph:
    """As `module.to(dtype)` does, with the inputs cast too."""

    def cast(slot: Slot) -> Slot:
        is_float = "float" in slot.base.dtype
        return replace(slot, base=replace(slot.base, dtype=dtype)) if is_float else slot

    return _with_slots(graph, cast)


def with_order(graph: Graph, order_for: Callable[[int], Shape]) -> Graph:
    """Each input that is passed lies in memory in the order for its rank."""
    return _with_slots(graph, lambda slot: replace(slot, order=order_for(len(slot.order))))


def channels_last(rank: int) -> Shape:
    return (0, *range(2, rank), 1) if rank > 2 else tuple(reversed(range(rank)))


def last_two_swapped(rank: int) -> Shape:
    return (*range(rank - 2), rank - 1, rank - 2) if rank > 1 else tuple(range(rank))
