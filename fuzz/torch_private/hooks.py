"""Hooks that note each part of the compiler as it acts, and skip the parts that are turned off.

The parts are whatever the installed release runs. None of them is listed here.
"""

import inspect
import os
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any
from unittest.mock import patch

import torch
from torch import Tensor
from torch._C import DispatchKey
from torch._ops import OpOverload
from torch._subclasses.fake_tensor import FakeTensor, FakeTensorMode
from torch.utils._mode_utils import no_dispatch
from torch.utils._pytree import tree_leaves, tree_map_only

from fuzz.results.experiment import Code, Experiment, Layer, Survey, Switch
from fuzz.torch_private import lines, options, patterns

Patch = AbstractContextManager[Any]

_TORCH = Path(torch.__file__).parent
_MAX_GENERATED_LINES = 40
EARLY_KEYS = (DispatchKey.CompositeImplicitAutograd, DispatchKey.Autograd)


class _Hooks:
    def __init__(self, off: tuple[Switch, ...]) -> None:
        self.off, self.survey = off, Survey({})

    def runs(self, layer: Layer, name: object, function: Any) -> bool:
        """Note that a part is about to act, and say whether it may."""
        switch = Switch(layer, str(name))
        self.survey.used.pop(switch, None)
        self.survey.used[switch] = source_of(function, default=str(name))
        return not self.is_off(switch)

    def is_off(self, switch: Switch) -> bool:
        """An op's overloads go together, since one is often written in terms of another."""
        return any(
            (s.layer, s.op or s.name) == (switch.layer, switch.op or switch.name) for s in self.off
        )


@contextmanager
def hooked(experiment: Experiment) -> Iterator[Survey]:
    """Compile as the experiment says. The survey fills as the compiler runs."""
    hooks = _Hooks(off := experiment.off)
    with ExitStack() as stack:
        # Where `CI` is set, Inductor refuses to fall back on an op that it could take apart.
        stack.enter_context(patch.dict(os.environ, CI=""))
        stack.enter_context(options.turned_off(off))
        for make in _MAKERS:
            for each in make(hooks):
                stack.enter_context(each)
        stack.enter_context(lines.tracing(experiment.traced, hooks.survey.lines))
        yield hooks.survey


def source_of(function: Any, default: str = "") -> Code:
    code = getattr(inspect.unwrap(getattr(function, "func", function)), "__code__", None)
    if code is None or not Path(code.co_filename).is_relative_to(_TORCH):
        return Code(default)
    name = code.co_qualname.partition(".<locals>")[0]
    return Code(name, Path(code.co_filename).relative_to(_TORCH).as_posix())


def _metas(hooks: _Hooks) -> Iterator[Patch]:
    from torch._decomp import global_decomposition_table as tables

    dispatch, depth = FakeTensorMode.dispatch, 0

    def hook(mode: Any, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        nonlocal depth
        # The ops that a meta function calls belong to it. A view's rule is eager's own code.
        if not depth and _computes(op) and _has_fakes(args):
            rule = tables["meta"].get(op) or tables["post_autograd"].get(op)
            if not hooks.runs(Layer.META, op, rule):
                return _by_real_kernel(mode, op, args, kwargs or {})
        depth += 1
        try:
            return dispatch(mode, op, types, args, kwargs or {})
        finally:
            depth -= 1

    yield patch.object(FakeTensorMode, "dispatch", hook)


def _computes(op: Any) -> bool:
    if not isinstance(op, OpOverload) or op.namespace != "aten":
        return False
    results = op._schema.returns
    return all(str(each.type) == "Tensor" and each.alias_info is None for each in results)


def _has_fakes(args: Any) -> bool:
    return any(isinstance(leaf, FakeTensor) for leaf in tree_leaves(args))


def _by_real_kernel(mode: FakeTensorMode, op: OpOverload, args: Any, kwargs: Any) -> Any:
    """Fake results with the layouts that the real kernel gives."""

    def run(fill: int) -> Any:
        def real(fake: Tensor) -> Tensor:
            like = torch.empty_strided(fake.shape, fake.stride(), dtype=fake.dtype)
            size = like.untyped_storage().nbytes() // like.element_size()
            storage = torch.full([size], fill, dtype=fake.dtype, device=fake.fake_device)  # type: ignore[attr-defined]
            return storage.as_strided(fake.shape, fake.stride())

        with no_dispatch():
            real_args, real_kwargs = tree_map_only(FakeTensor, real, (args, kwargs))
            return op(*real_args, **real_kwargs)

    try:
        result = run(0)  # Zero is an index of any tensor, but it is no divisor.
    except RuntimeError:
        result = run(1)
    return tree_map_only(Tensor, lambda real: mode.from_tensor(real, static_shapes=True), result)


def decompositions_of(mode: Any) -> Any:
    """The table that a trace is using. torch 2.11 keeps it in a global."""
    from torch.fx.experimental import proxy_tensor

    table = getattr(mode, "decomposition_table", None)
    return vars(proxy_tensor)["CURRENT_DECOMPOSITION_TABLE"] if table is None else table


def _decompositions(hooks: _Hooks) -> Iterator[Patch]:
    from torch.fx.experimental import proxy_tensor

    decompose = proxy_tensor.maybe_handle_decomp

    def hook(mode: Any, op: Any, args: Any, kwargs: Any) -> Any:
        table = decompositions_of(mode)
        if op in table and not hooks.runs(Layer.DECOMPOSITION, op, table[op]):
            return NotImplemented
        return decompose(mode, op, args, kwargs)

    yield patch.object(proxy_tensor, "maybe_handle_decomp", hook)


def overloads(packet: Any) -> list[OpOverload]:
    return [getattr(packet, name) for name in packet.overloads()]


def _early_decompositions(hooks: _Hooks) -> Iterator[Patch]:
    """While tracing, Python's version of a composite op takes the place of eager's C++."""
    from torch._decomp import global_decomposition_table as tables

    listed = (op for table in tables.values() for op in table if isinstance(op, OpOverload))
    for op in {each for one in {op.overloadpacket for op in listed} for each in overloads(one)}:
        if kernels := {key: op.py_kernels[key] for key in EARLY_KEYS if key in op.py_kernels}:
            yield _with_kernels(hooks, op, kernels)


@contextmanager
def _with_kernels(hooks: _Hooks, op: OpOverload, kernels: dict[Any, Any]) -> Iterator[None]:
    def noted(kernel: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        hooks.runs(Layer.DECOMPOSITION, op, kernel)
        return kernel(*args, **kwargs)

    with patch.dict(op.py_kernels), patch.dict(op._dispatch_cache, clear=True):
        for key, kernel in kernels.items():
            op.py_kernels[key] = partial(noted, kernel)
            if hooks.is_off(Switch(Layer.DECOMPOSITION, str(op))):
                del op.py_kernels[key]
        yield


def passes() -> Iterator[tuple[ModuleType, str, Callable[..., Any]]]:
    """A pass is a function of these modules that takes a graph, and changes it in place."""
    from torch._inductor.fx_passes import (
        group_batch_fusion,
        joint_graph,
        post_grad,
        pre_grad,
        reinplace,
    )

    for module in (pre_grad, joint_graph, post_grad, reinplace, group_batch_fusion):
        for name, function in inspect.getmembers(module, inspect.isfunction):
            signature = inspect.signature(function)
            takes_graph = next(iter(signature.parameters), "") in ("gm", "graph")
            in_place = signature.return_annotation in (None, "None", signature.empty)
            # One that takes any number of arguments is a helper that makes a node of them.
            in_place &= all(p.kind is not p.VAR_POSITIONAL for p in signature.parameters.values())
            # A function named `*_passes` only calls the others.
            if takes_graph and in_place and not name.endswith("_passes"):
                yield module, name, function


def _passes(hooks: _Hooks) -> Iterator[Patch]:
    for module, name, function in passes():
        yield patch.object(module, name, _hooked_pass(hooks, name, function))


def _hooked_pass(hooks: _Hooks, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    def hook(graph: Any, *args: Any, **kwargs: Any) -> Any:
        earlier, before = dict(hooks.survey.used), str(getattr(graph, "graph", graph))
        if not hooks.runs(Layer.PASS, name, function):
            return None
        result = function(graph, *args, **kwargs)
        if str(getattr(graph, "graph", graph)) == before:
            hooks.survey.used = earlier  # It had nothing to do.
        return result

    return hook


def _patterns(hooks: _Hooks) -> Iterator[Patch]:
    from torch._inductor.pattern_matcher import PatternEntry

    # Another variant of a pattern that is off would often make the same rewrite in its place.
    spared: set[tuple[str, torch.fx.Node]] = set()

    def hooked_apply(apply: Callable[..., None]) -> Callable[..., None]:
        def hook(entry: Any, match: Any, graph: Any, node: torch.fx.Node) -> None:
            handler = patterns.handler_of(entry)
            switch = Switch(Layer.PATTERN, patterns.handler_name(handler))
            place = switch.variants, node
            if place not in spared and hooks.runs(switch.layer, switch.name, handler):
                apply(entry, match, graph, node)
            else:
                spared.add(place)

        return hook

    for kind in PatternEntry.__subclasses__():
        yield patch.object(kind, "apply", hooked_apply(kind.apply))


def _lowerings(hooks: _Hooks) -> Iterator[Patch]:
    from torch._inductor import graph, lowering

    falls_back = graph.fallback_node_due_to_unsupported_type

    def hook(node: Any, *args: Any, **kwargs: Any) -> bool:
        if falls_back(node, *args, **kwargs):
            return True
        function = lowering.lowerings.get(node.target)
        if function is None or node.target in lowering.fallbacks:
            return False
        return not hooks.runs(Layer.LOWERING, node.target, function)

    yield patch.object(graph, falls_back.__name__, hook)


def _generated(hooks: _Hooks) -> Iterator[Patch]:
    from torch._inductor.graph import GraphLowering

    generate, generated = torch.fx.GraphModule.recompile, hooks.survey.generated
    graphs: dict[bool, str] = {}
    kernels: dict[bool, str] = {}

    def keep(texts: dict[bool, str], lines: list[str]) -> None:
        cut = ["..."] if len(lines) > _MAX_GENERATED_LINES else []
        # The backward graph is compiled as it is first run, and takes the cotangents.
        is_backward = torch._C._current_graph_task_id() != -1 or "tangents_1" in lines[0]
        texts[is_backward] = "\n".join(lines[:_MAX_GENERATED_LINES] + cut)
        generated[:] = [text for _, text in sorted((graphs | kernels).items())]

    def on_graph(module: Any) -> Any:
        code = generate(module)
        if "torch.ops." in code.src:
            # Each line ends by freeing variables, which is of no interest to a reader.
            keep(graphs, [line.partition(";")[0] for line in code.src.splitlines() if line.strip()])
        return code

    def on_kernels(wrapper: str) -> None:
        # A Triton kernel may be quoted, or be a plain function of the wrapper.
        cpp, triton = r'extern "C".*?(?=^\'\'\')', r"def triton_.*?(?=^[^\s)])"
        found = re.findall(f"^(?:{cpp}|{triton})", wrapper, re.M | re.S)
        # With no kernel and no graph to show, the wrapper is all that there is.
        calls = re.findall(r"^ *def call\(.*?^ *return .*?$", wrapper, re.M | re.S)
        if code := found or ([] if graphs else calls):
            keep(kernels, [line.rstrip() for line in "".join(code).splitlines() if line.strip()])

    yield patch.object(torch.fx.GraphModule, "recompile", on_graph)
    yield patch.object(GraphLowering, "save_output_code", staticmethod(on_kernels))


_MAKERS = (
    _metas,
    _early_decompositions,
    _decompositions,
    _passes,
    _patterns,
    _lowerings,
    _generated,
)
