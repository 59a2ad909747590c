"""The front of Inductor's pipeline without the rest. No code is generated."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any
from unittest.mock import patch

import torch
from torch import Tensor
from torch._dispatch.python import enable_python_dispatcher
from torch._ops import OpOverload
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_map_only

from fuzz.results.coverage import Feature, Kind
from fuzz.torch_private import patterns, reach
from fuzz.torch_private.loops import Unsupported
from fuzz.torch_private.lowerings import Lowerings
from strategies.model import eager, memory

# Is told the name of an op that no decomposition takes apart, and its arguments by name.
OnOp = Callable[[str, dict[str, Any]], None]

_EARLIER_PASSES = ("_recursive_pre_grad_passes", "_recursive_joint_graph_passes")


class _Decomposing(TorchDispatchMode):
    def __init__(
        self, reached: set[Feature], on_op: OnOp, lowerings: Lowerings, is_backward: bool
    ) -> None:
        from torch._inductor.decomposition import select_decomp_table

        super().__init__()
        self._table, self._reached, self._on_op = select_decomp_table(), reached, on_op
        self._lowerings = lowerings
        self._is_within_formula = is_backward

    def __torch_dispatch__(self, op: OpOverload, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if op in self._table and not op._schema.is_mutable and not op.is_view:
            self._reached.add(reach.feature_of(Kind.DECOMPOSITION, op))
            with self, patch.object(self, "_is_within_formula", True):
                result = self._table[op](*args, **kwargs)
            if result is not NotImplemented:
                return _apart_from(args, result)
        names = (parameter.name for parameter in op._schema.arguments)
        self._on_op(str(op), dict(zip(names, args, strict=False)) | kwargs)
        # A decomposition may give other strides, so Inductor too turns each view into a reshape.
        if op in (torch.ops.aten.view.default, torch.ops.aten._unsafe_view.default):
            return args[0].reshape(args[1])
        result = op(*args, **kwargs)
        # Formulas are mostly such ops, whose lowerings are slow to make and are tested alone.
        if self._is_within_formula and (op.is_view or torch.Tag.pointwise in op.tags):
            return result
        with suppress(Unsupported):
            result = self._lowerings.run(op, args, kwargs, result, self._is_within_formula)
            self._reached.add(reach.feature_of(Kind.LOWERING, op))
        return result


def _apart_from(args: Any, result: Any) -> Any:
    """A decomposition is written for a graph with no writes, so it may return its operand."""
    operands = {memory.storage_id(tensor) for tensor in eager.tensors_in(args)}
    return tree_map_only(
        Tensor, lambda t: t.clone() if memory.storage_id(t) in operands else t, result
    )


@contextmanager
def decomposing(
    reached: set[Feature], on_op: OnOp, lowerings: Lowerings, is_backward: bool
) -> Iterator[None]:
    """Run each op of eager code by Inductor's decomposition and lowering. Nothing is traced."""
    with enable_python_dispatcher(), _Decomposing(reached, on_op, lowerings, is_backward):
        yield


class _Lowering(torch.fx.Interpreter):
    def __init__(self, graph: torch.fx.GraphModule, lowerings: Lowerings) -> None:
        super().__init__(graph)
        self._lowerings, self.extra_traceback = lowerings, False

    def call_function(self, op: Any, args: Any, kwargs: Any) -> Any:
        result = op(*args, **kwargs)
        with suppress(Unsupported):
            if isinstance(op, OpOverload):
                return self._lowerings.run(op, args, kwargs, result)
        return result


def graph_passes(
    reached: set[Feature],
    watching: Callable[[], AbstractContextManager[None]],
    lowerings: Lowerings | None = None,
) -> Callable[..., Any]:
    """A backend for `torch.compile` that stops after Inductor's last pass over the graph.

    With `lowerings`, they run that graph in place of eager's kernels.
    """
    from torch._functorch.aot_autograd import make_boxed_func
    from torch._inductor import compile_fx
    from torch._inductor.pattern_matcher import LoweringPatternEntry
    from torch._inductor.virtualized import V

    def only_note(entry: Any, *_: Any) -> None:
        reached.add(Feature(Kind.MATCH, patterns.name_of(entry)))

    def last_passes(graph: Any, inputs: Any, is_inference: bool = False, **_: Any) -> Any:
        compile_fx.view_to_reshape(graph)
        with torch.no_grad():
            mode = compile_fx.fake_tensor_prop(graph, inputs)
        unlowered = patch.object(LoweringPatternEntry, "apply", only_note)
        with V.set_fake_mode(mode), unlowered, watching():
            compile_fx._recursive_post_grad_passes(graph, is_inference=is_inference)
        graph.recompile()
        return make_boxed_func(_Lowering(graph, lowerings).run if lowerings else graph)

    def watched(name: str) -> Callable[..., Any]:
        passes = getattr(compile_fx, name)

        def run(*args: Any, **kwargs: Any) -> Any:
            with watching():
                return passes(*args, **kwargs)

        return run

    def backend(graph: Any, inputs: Any, options: dict[str, Any] | None = None, **_: Any) -> Any:
        earlier: Any = {name: watched(name) for name in _EARLIER_PASSES}
        # The cache can hold only what Inductor itself has made.
        with (
            torch._functorch.config.patch(enable_autograd_cache=False),
            patch.multiple(compile_fx, **earlier),
        ):
            return compile_fx.compile_fx(graph, inputs, last_passes, options)

    return backend
