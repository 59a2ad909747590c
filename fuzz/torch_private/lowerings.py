"""Runs one op by Inductor's lowering of it. The loops that this gives are interpreted."""

from collections import Counter
from functools import cache
from operator import getitem
from typing import Any

import torch
from torch import Tensor
from torch._ops import OpOverload
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.fx._lazy_graph_module import _LazyGraphModule, _use_lazy_graph_module
from torch.utils._pytree import tree_map_only

from fuzz.torch_private.loops import Loops, Unsupported
from strategies.model import eager

# How often the task in hand has met each op as a part of some formula.
_as_parts: Counter[OpOverload] = Counter()
# A few ops are in nearly every formula, and would take most of the time from all the others.
_TURNS_AS_A_PART = 12


def forget_turns() -> None:
    _as_parts.clear()


class Lowerings:
    """Remembers the loops of each call, since a program is run on several sets of values.

    One that `rations` leaves to eager the parts of formulas that have had their turns.
    """

    def __init__(self, rations: bool = False) -> None:
        self._graphs: dict[str, Any] = {}
        self._rations = rations

    def run(self, op: OpOverload, args: Any, kwargs: Any, usual: Any, is_part: bool = False) -> Any:
        """`usual` is eager's result. Raises `Unsupported` unless the op becomes loops alone."""
        from torch._inductor.virtualized import V

        operands = eager.tensors_in([args, list(kwargs.values())])
        results = usual if isinstance(usual, tuple | list) else [usual]
        if not _is_lowered(op) or not all(map(_is_plain, (*operands, *results))):
            raise Unsupported
        key = repr((op, tree_map_only(Tensor, _layout, (args, kwargs))))
        if key not in self._graphs:
            if is_part and self._rations:
                _as_parts[op] += 1
                if _as_parts[op] > _TURNS_AS_A_PART:
                    raise Unsupported
            self._graphs[key] = _lower(op, args, kwargs, usual)
        graph = self._graphs[key]
        with V.set_graph_handler(graph):
            found = list(map(_in_place_of, results, _interpret(graph, operands)))
        return type(usual)(found) if results is usual else found[0]


def _is_lowered(op: OpOverload) -> bool:
    from torch._inductor import lowering

    # Functionalisation leaves no write, and a random op gives other numbers each time.
    is_pure = not op._schema.is_mutable and torch.Tag.nondeterministic_seeded not in op.tags
    is_pure &= op is not torch.ops.aten.detach.default  # Autograd's own, which a trace drops.
    return is_pure and op in lowering.lowerings and op not in lowering.fallbacks


def _is_plain(value: Any) -> bool:
    return type(value) is Tensor and not (value.is_complex() or value.is_neg())


def _layout(tensor: Tensor) -> tuple[object, ...]:
    return tensor.shape, tensor.stride(), tensor.dtype


@cache
def _fake_mode() -> FakeTensorMode:
    return FakeTensorMode(allow_non_fake_inputs=True)


def _lower(op: OpOverload, args: Any, kwargs: Any, usual: Any) -> Any:
    from torch._inductor.graph import GraphLowering
    from torch._inductor.virtualized import V

    graph, operands = torch.fx.Graph(), list[Tensor]()

    def holding(value: Any, node: torch.fx.Node) -> torch.fx.Node:
        node.meta["val"] = value
        return node

    def placeholder(tensor: Tensor) -> torch.fx.Node:
        operands.append(tensor)
        return holding(tensor, graph.placeholder(f"x{len(operands)}"))

    call = holding(
        usual, graph.call_function(op, *tree_map_only(Tensor, placeholder, (args, kwargs)))
    )
    several = enumerate(usual) if isinstance(usual, tuple | list) else None
    items = [holding(item, graph.call_function(getitem, (call, n))) for n, item in several or ()]
    graph.output((*items,) if several else (call,))
    # The graph is never called, and to write its Python would take a third of the time.
    with V.set_fake_mode(_fake_mode()), _use_lazy_graph_module(True):
        lowering = GraphLowering(_LazyGraphModule({}, graph), operands, is_inference=True)
        with V.set_graph_handler(lowering):
            lowering.run(*operands)
    return lowering


def _interpret(graph: Any, operands: list[Tensor]) -> list[Tensor]:
    from torch._inductor import ir

    loops = Loops()
    for name, tensor in zip(graph.graph_input_names, operands, strict=True):
        size = tensor.untyped_storage().nbytes() // tensor.element_size()
        loops.memory[name] = tensor.as_strided(
            [max(size - tensor.storage_offset(), 0)], [1]
        ).clone()

    def storage(name: str) -> Tensor:
        if name not in loops.memory:
            layout = graph.get_buffer(name).get_layout()
            if isinstance(layout, ir.MutationLayoutSHOULDREMOVE):
                loops.memory[name] = storage(layout.get_buffer().get_name())
            elif isinstance(layout, ir.NonOwningLayout):
                start = int(layout.view.get_layout().offset)
                loops.memory[name] = storage(layout.view.get_name())[start:]
            else:
                loops.memory[name] = torch.zeros(int(layout.storage_size()), dtype=layout.dtype)
        return loops.memory[name]

    if graph.constants or not all(
        isinstance(each, ir.ComputedBuffer | ir.ConcatKernel) for each in graph.operations
    ):
        raise Unsupported
    for buffer in graph.buffers:
        storage(buffer.get_name())
    for buffer in graph.operations:
        if isinstance(buffer, ir.ComputedBuffer):
            reduced = [buffer.get_reduction_size()] if buffer.get_reduction_type() else []
            loops.run(buffer.get_store_function(), buffer.get_pointwise_size(), *reduced)
    return [
        loops.run(output.make_loader(), output.get_size()).to(output.get_dtype())
        for output in graph.graph_outputs
    ]


def _in_place_of(usual: Tensor, found: Tensor) -> Tensor:
    """Later steps may count on eager's strides, and on what its result is a view of."""
    if (found.shape, found.dtype) != (usual.shape, usual.dtype):
        return found.contiguous()
    if ((found == usual) | (found != found) & (usual != usual)).all():
        return usual
    return torch.empty_like(usual).copy_(found)
