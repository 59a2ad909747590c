"""The compiler's options that may cure a fault. One that this release lacks is left out."""

import importlib
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any
from unittest.mock import patch

from fuzz.results.experiment import VECTORISATION, Code, Layer, Switch

DYNAMO, AUTOGRAD, INDUCTOR = (
    f"torch.{package}.config" for package in ("_dynamo", "_functorch", "_inductor")
)
TILING, FUNCTIONALIZATION = "tiling", "functionalization"
FLOATS_AS_TENSORS = "floats as tensors"


@dataclass(frozen=True)
class Option:
    """`values` turn it off. `file` holds the code that it controls."""

    layer: Layer
    config: str
    values: Mapping[str, Any]
    file: str
    # The code generator that it belongs to, if only one has it.
    generator: str = ""
    # For a part that no option controls: a patch of its code.
    patched: Callable[[], AbstractContextManager[Any]] = nullcontext


def _without_transposed_tiles() -> AbstractContextManager[Any]:
    from torch._inductor.codegen.cpp import TilingSelect

    select = TilingSelect._select_tiling_indices
    return patch.object(TilingSelect, select.__name__, lambda *args: select(*args)[-1:])


def _without_restriding() -> AbstractContextManager[Any]:
    """`run_node` copies an output that lacks the strides of its trace. Kernels' own needs stay."""
    from torch._inductor.ir import ExternKernel

    def unless_for_an_output(require: Callable[..., Any]) -> Any:
        def hook(tensor: Any, *args: Any, **kwargs: Any) -> Any:
            caller = sys._getframe(1).f_code.co_name
            return tensor if caller == "run_node" else require(tensor, *args, **kwargs)

        return staticmethod(hook)

    names = ("require_stride_order", "require_exact_strides")
    hooks = {name: unless_for_an_output(getattr(ExternKernel, name)) for name in names}
    return patch.multiple(ExternKernel, **hooks)


def _without_functionalization() -> AbstractContextManager[Any]:
    from torch._dynamo.backends import common

    trace = partial(common.aot_module_simplified, disable_functionalization=True)
    return patch.object(common, "aot_module_simplified", trace)


def _feature(file: str, key: str, value: Any = False, generator: str = "") -> Option:
    return Option(Layer.FEATURE, INDUCTOR, {key: value}, f"_inductor/{file}", generator)


# Where several cure a fault, the last one names it. So the vaguest come first.
OPTIONS = {
    "graph caches": _feature("codecache.py", "fx_graph_cache"),
    "fusion": _feature("scheduler.py", "max_fusion_size", 1),
    "loop reordering": _feature("scheduler.py", "loop_ordering_after_fusion"),
    "buffer reuse": _feature("codegen/wrapper.py", "allow_buffer_reuse"),
    "in-place buffers": _feature("scheduler.py", "inplace_buffers"),
    "index propagation": _feature("index_propagation.py", "constant_and_index_propagation"),
    "unrolled reductions": _feature("ir.py", "unroll_reductions_threshold", 1),
    "split reductions": _feature("ir.py", "split_reductions"),
    "padded strides": _feature("ir.py", "comprehensive_padding"),
    "layout optimisation": _feature("graph.py", "layout_optimization"),
    "emulate_precision_casts": Option(
        Layer.SETTING, INDUCTOR, {"emulate_precision_casts": True}, "_inductor/lowering.py"
    ),
    "restriding of outputs": Option(
        Layer.FEATURE, INDUCTOR, {}, "_inductor/graph.py", patched=_without_restriding
    ),
    "loose output strides": _feature("graph.py", "strict_output_strides", True),
    "persistent reductions": _feature(
        "codegen/triton.py", "triton.persistent_reductions", generator="triton"
    ),
    "tiled kernels": _feature("codegen/simd.py", "triton.max_tiles", 1, "triton"),
    VECTORISATION: _feature("codegen/cpp.py", "cpp.simdlen", 1, "cpp"),
    TILING: Option(
        Layer.FEATURE, INDUCTOR, {}, "_inductor/codegen/cpp.py", "cpp", _without_transposed_tiles
    ),
    FUNCTIONALIZATION: Option(
        Layer.FEATURE,
        AUTOGRAD,
        {},
        "aten/src/ATen/FunctionalTensorWrapper.cpp",
        patched=_without_functionalization,
    ),
    "common subexpressions": Option(
        Layer.FEATURE, AUTOGRAD, {"cse": False}, "_functorch/compile_utils.py"
    ),
    FLOATS_AS_TENSORS: Option(
        Layer.FEATURE, DYNAMO, {"specialize_float": True}, "fx/passes/_tensorify_python_scalars.py"
    ),
    "backward_pass_autocast": Option(
        Layer.SETTING,
        AUTOGRAD,
        {"backward_pass_autocast": "off"},
        "_functorch/_aot_autograd/graph_capture_wrappers.py",
    ),
    "view_replay_for_aliased_outputs": Option(
        Layer.SETTING,
        AUTOGRAD,
        {"view_replay_for_aliased_outputs": False},
        "_functorch/_aot_autograd/functional_utils.py",
    ),
}


def _exists(option: Option) -> bool:
    try:
        for key in option.values:
            reduce(getattr, key.split("."), importlib.import_module(option.config))
    except AttributeError:
        return False
    return True


def candidates(generator: str | None) -> dict[Switch, Code]:
    """The options that act in a compile. `generator` is None for one that stops before Inductor."""

    def acts(option: Option) -> bool:
        if generator is None:
            return option.config != INDUCTOR
        # Inductor cannot take a graph that still has its writes.
        return option.generator in ("", generator) and option is not OPTIONS[FUNCTIONALIZATION]

    return {
        Switch(option.layer, name): Code(name, option.file)
        for name, option in OPTIONS.items()
        if acts(option) and _exists(option)
    }


def chosen(switches: tuple[Switch, ...]) -> dict[str, Option]:
    """Those of the switches that are options of this release."""
    names = (switch.name for switch in switches if switch.layer in (Layer.SETTING, Layer.FEATURE))
    return {name: OPTIONS[name] for name in names if name in OPTIONS and _exists(OPTIONS[name])}


@contextmanager
def turned_off(switches: tuple[Switch, ...]) -> Iterator[None]:
    with ExitStack() as stack:
        for option in chosen(switches).values():
            stack.enter_context(importlib.import_module(option.config).patch(dict(option.values)))
            stack.enter_context(option.patched())
        yield
