"""A model's graph with other sizes, dtypes or layouts. Eager may refuse some of its parts."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil

from fuzz.models.graph import Graph, Slot
from strategies.model.program import Arg, leaves

Shape = tuple[int, ...]

_SHRINKING = 4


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


def smaller(graph: Graph) -> Graph:
    """With smaller images: each size of an activation that no weight or argument has."""
    weights = (slot.base.shape for slot in graph.slots.values() if slot.base.held)
    literals = (leaves((node.step.args, list(node.step.kwargs.values()))) for node in graph.nodes)
    fixed = {n for numbers in (*weights, *literals) for n in numbers if type(n) is int}

    def shrunk(slot: Slot) -> Slot:
        # Rounding up keeps two sizes in step if a stride of 2 lies between them.
        batch, rest = slot.base.shape[:1], slot.base.shape[1:]
        shape = (*batch, *(n if n in fixed else ceil(n / _SHRINKING) for n in rest))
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
