"""Cuts a large model at its modules, into parts that the oracle can hold in memory."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from fuzz.models.graph import Graph, Node

# The oracle keeps a dozen copies of each element in float64, and several more for a backward pass.
_MAX_ELEMENTS, _MAX_NODES = 1 << 23, 400
_FOR_TRAINING = 2
# A numbered module of this many ops is a block, and a part by itself. Others may be like it.
_BLOCK_NODES = 6


def parts_of(graph: Graph) -> list[range]:
    """Each once, however often the model repeats it."""
    first: dict[str, range] = {}
    for part in _cut(graph, range(len(graph.nodes)), 1):
        first.setdefault(form_of(graph, part), part)
    return [part for part in first.values() if part]


def form_of(graph: Graph, numbers: Sequence[int]) -> str:
    """Equal for nodes that differ only in their names and their values."""
    names: dict[str, str] = {}
    nodes = [graph.nodes[number] for number in numbers]
    steps = [node.step.renamed(lambda n: names.setdefault(n, f"v{len(names)}")) for node in nodes]
    plain: dict[str, Any] = {"values": ()} | ({} if graph.is_training else {"requires_grad": False})
    slots = [(replace(graph.slots[n].base, **plain), graph.slots[n].order) for n in names]
    return repr((steps, [node.contexts for node in nodes], slots))


def _fits(graph: Graph, numbers: range) -> bool:
    steps = (graph.nodes[number].step for number in numbers)
    names = {name for step in steps for name in (*step.reads, *step.targets)}
    elements = sum(graph.slots[name].base.numel for name in names)
    elements *= _FOR_TRAINING if graph.is_training else 1
    return len(numbers) < 2 or (len(numbers) <= _MAX_NODES and elements <= _MAX_ELEMENTS)


def _path(node: Node) -> list[str]:
    return node.origin.module.split(".") if node.origin.module else []


def _cut(graph: Graph, numbers: range, depth: int) -> list[range]:
    """These nodes have the first names of their paths in common, up to this `depth`."""
    if _fits(graph, numbers):
        return [numbers]

    def child(number: int) -> tuple[str, ...]:
        path = _path(graph.nodes[number])
        return tuple(path[:depth]) if path[depth - 1 :] else (f"op {number}",)

    parts: list[range] = []
    is_open = False
    for path, group in groupby(numbers, child):
        own = [*group]
        is_block = path[-1].isdecimal() and len(own) >= _BLOCK_NODES
        pieces = _cut(graph, range(own[0], own[-1] + 1), depth + 1)
        may_join = not (is_block or pieces[1:])
        if is_open and may_join and _fits(graph, joined := range(parts[-1].start, own[-1] + 1)):
            parts[-1] = joined
        else:
            parts += pieces
        is_open = may_join
    return parts
