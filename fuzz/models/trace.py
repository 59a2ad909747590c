"""Runs a user's model once in eager mode, and records its ops. This has a process of its own."""

import inspect
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

from fuzz import torch_private
from fuzz.backends import DEFAULT
from fuzz.backends.kernels.examples import example_of
from fuzz.backends.kernels.loading import Loaded, blaming, custom_ops_of, made_by
from fuzz.backends.kernels.names import MODEL, Named
from fuzz.importer.casefile import Captured, Inexpressible, held_by
from fuzz.importer.contexts import Ambient
from fuzz.importer.recorder import ESCAPES, Recorder
from fuzz.models import blurring
from fuzz.models.graph import Graph, Node, Slot
from fuzz.models.origins import Origins
from fuzz.models.parts import form_of, parts_of
from fuzz.models.programs import program_of
from fuzz.models.shipped import causes_in
from fuzz.system.errors import UsageError
from fuzz.triage.reducer import attempt
from strategies.model import eager, memory, spelling
from strategies.model.dtypes import name_of
from strategies.model.example import Example
from strategies.model.ops import OPS
from strategies.model.program import ITEM_BYTES, PARAMETER, Base, Step, leaves
from strategies.model.trees import tensors_of, through
from strategies.model.values import recipe_like


class _Tracer(Recorder):
    """Sizes and numbers are literals here. What an op that is left out gives becomes an input."""

    def __init__(self, held: Mapping[str, Captured], origins: Origins) -> None:
        super().__init__("", False, held)
        self._origins = origins
        self.nodes: list[Node] = []
        self.slots: dict[str, Slot] = {}
        self.left_out: Counter[str] = Counter()

    def note(self, name: str, tensor: Tensor) -> None:
        if not _is_plain(tensor):
            raise self.refusal("no input can stand for this tensor")
        held = self._captured.get(id(tensor), ("", ""))[1]
        with self.paused(), torch.autocast(tensor.device.type, enabled=False):
            recipe = recipe_like(tensor, len(self.slots), is_weight=bool(held))
            gradient = tensor.requires_grad and held in ("", PARAMETER)
            base = Base(name_of(tensor.dtype), tuple(tensor.shape), recipe, gradient, held)
            self.slots[name] = Slot(base, tuple(memory.dimension_order(tensor)))
        self._names[id(tensor)] = name, tensor

    def _adopt(self, tensors: dict[str, Tensor]) -> None:
        for name, tensor in tensors.items():
            self.note(name, tensor)

    def _reads_sizes(self, tensor: Tensor) -> bool:
        return False

    def _add(self, step: Step, result: Any) -> Any:
        writes, unpacks = bool(eager.changed_names(step)), isinstance(result, tuple | list)
        results = [] if writes else list(result) if unpacks else [result]
        if not (writes or eager.tensors_in(results)):
            return result
        if not (safe := self._without_secrets(step, result)):
            self.left_out[step.op] += 1
            return result
        targets = tuple(self.new_name() for _ in results)
        self._adopt(dict(zip(targets, results, strict=True)))
        safe = replace(safe, targets=targets, unpacks=unpacks and not writes)
        self.nodes.append(Node(safe, tuple(Ambient.now()), self._origins.now()))
        return result

    def _without_secrets(self, step: Step, result: Any) -> Step | None:
        """None if the step cannot do without them."""
        if blurring.holds_data(step):
            return None
        with self.paused():
            shapes = [tuple(tensor.shape) for tensor in eager.tensors_in(result)]
        sizes = leaves([*shapes, *(self.slots[name].base.shape for name in step.reads)])
        public = {sign * size for size in sizes for sign in (1, -1)}
        public |= blurring.numbers_in_running_code()
        safe = step.with_leaves(partial(blurring.blurred, public=public))
        return safe if repr(safe) == repr(step) or self._shapes_from(safe) == shapes else None

    def _shapes_from(self, step: Step) -> list[tuple[int, ...]] | None:
        with self.paused(), torch.no_grad(), suppress(*eager.REFUSALS):
            copies = {name: self.tensors[name].clone() for name in step.reads}
            result = OPS[step.op].call(*eager.resolve(step, copies), "cpu")
            return [tuple(tensor.shape) for tensor in eager.tensors_in(result)]
        return None

    def _custom_op(self, func: Any, types: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        raise self.refusal("its kernel is the user's own")

    def __torch_function__(
        self, func: Any, types: Any, args: tuple[Any, ...] = (), kwargs: Any = None
    ) -> Any:
        name = spelling.name_of(func)
        if self._is_paused or name in ESCAPES:  # The model takes the path that its example takes.
            return func(*args, **(kwargs or {}))
        try:
            if torch_private.is_within_transform():
                raise self.refusal("a transform's tensors cannot be inputs")
            return super().__torch_function__(func, types, args, kwargs)
        except Inexpressible:
            result = func(*args, **(kwargs or {}))
            self.left_out.update([name] if tensors_of(result) else [])
            return result


def _is_plain(value: object) -> bool:
    is_dense = isinstance(value, Tensor) and value.layout == torch.strided and not value.is_nested
    return is_dense and name_of(value.dtype) in ITEM_BYTES  # type: ignore[attr-defined]


def _graph(name: str, model: Loaded, origins: Origins) -> Graph:
    module, (args, kwargs) = model.function, model.arguments
    given = tensors_of((args, kwargs))
    tracer = _Tracer(dict(held_by(module)) if isinstance(module, nn.Module) else {}, origins)
    for tensor in filter(_is_plain, given):
        tracer.note(tracer.new_name("x"), tensor)
    with torch.compiler.set_stance("force_eager"), origins.running(module), tracer:
        result = module(*args, **kwargs)
    returned = set(map(id, tensors_of(result)))
    outputs = tuple(key for key, tensor in tracer.tensors.items() if id(tensor) in returned)
    batch = next((tensor.size(0) for tensor in given if tensor.dim()), 1)
    is_training = isinstance(module, nn.Module) and module.training
    return Graph(name, tracer.nodes, tracer.slots, outputs, batch, is_training, tracer.left_out)


def _wider(graph: Graph, model: Loaded, origins: Origins) -> Graph | None:
    """A second run, with one more row, shows which sizes hold the batch."""

    def widened(leaf: Any) -> Any:
        has_batch = isinstance(leaf, Tensor) and leaf.shape[:1] == (graph.batch,)
        return torch.cat([leaf, leaf[:1]]) if has_batch else leaf

    def names(each: Graph) -> list[object]:
        return [*each.slots, *((node.step.op, node.step.reads) for node in each.nodes)]

    with suppress(*eager.REFUSALS):
        larger = replace(model, arguments=through(widened, model.arguments))
        wider = _graph(graph.name, larger, origins)
        return wider if names(wider) == names(graph) else None
    return None


def _expressible(graph: Graph) -> list[int]:
    """The nodes that eager takes as programs of their own."""
    runs: dict[str, bool] = {}
    forms = [form_of(graph, [number]) for number in range(len(graph.nodes))]
    for number, form in enumerate(forms):
        if form not in runs:
            runs[form] = bool(attempt(partial(program_of, graph, [number])))
    return [number for number, form in enumerate(forms) if runs[form]]


def _custom_ops(model: Loaded) -> list[Example]:
    """One that cannot be tested, such as one that draws random numbers, stays left out."""
    examples = []
    for name, kernel in custom_ops_of(model).items():
        with suppress(UsageError):
            examples.append(example_of(name, kernel))
    return examples


def trace(name: str, backends: Sequence[str] = (DEFAULT,)) -> Graph:
    """Raises `UsageError`. It warns of the shipped causes of these `backends`."""
    named, origins = Named(MODEL, name), Origins(inspect.currentframe())
    with blaming(named):
        with origins.building():
            model = made_by(named)
        graph = _graph(name, model, origins)
        wider, kept = _wider(graph, model, origins), _expressible(graph)
        custom_ops = _custom_ops(model) if graph.left_out else []
        left_out = Counter(graph.left_out) + Counter(node.step.op for node in graph.nodes)
        left_out -= Counter(graph.nodes[number].step.op for number in kept)
        if not (kept or custom_ops):
            ops = ", ".join(left_out) or "it has none"
            raise UsageError(f"none of its ops can be expressed: {ops}")

    def expressed(each: Graph) -> Graph:
        return replace(each, nodes=[each.nodes[number] for number in kept])

    graph = replace(expressed(graph), left_out=dict(left_out.most_common()), custom_ops=custom_ops)
    graph = replace(graph, causes=causes_in(graph, backends), parts=parts_of(graph))
    return replace(graph, wider=wider and expressed(wider))
