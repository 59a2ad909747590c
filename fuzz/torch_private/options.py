"""The compiler's options that may cure a fault. One that this release lacks is left out."""

import importlib
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import reduce
from typing import Any
from unittest.mock import patch

from fuzz.cure import Layer, Source, Switch

DYNAMO, AUTOGRAD, INDUCTOR = (
    f"torch.{package}.config" for package in ("_dynamo", "_functorch", "_inductor")
)
VECTORISATION, TILING = "vectorisation", "tiling"


@dataclass(frozen=True)
class Option:
    """`values` turn it off. `file` holds the code that it controls."""

    layer: Layer
    config: str
    values: Mapping[str, Any]
    file: str
    # The code generator that it belongs to, if only one has it.
    generator: str = ""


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
    "strict_output_strides": Option(
        Layer.SETTING, INDUCTOR, {"strict_output_strides": True}, "_inductor/graph.py"
    ),
    "persistent reductions": _feature(
        "codegen/triton.py", "triton.persistent_reductions", generator="triton"
    ),
    "tiled kernels": _feature("codegen/simd.py", "triton.max_tiles", 1, "triton"),
    VECTORISATION: _feature("codegen/cpp.py", "cpp.simdlen", 1, "cpp"),
    # No option turns off the transposed tiles of C++ kernels, so `turned_off` patches the code.
    TILING: Option(Layer.FEATURE, INDUCTOR, {}, "_inductor/codegen/cpp.py", "cpp"),
    "common subexpressions": Option(
        Layer.FEATURE, AUTOGRAD, {"cse": False}, "_functorch/compile_utils.py"
    ),
    "floats as tensors": Option(
        Layer.FEATURE, DYNAMO, {"specialize_float": True}, "fx/passes/_tensorify_python_scalars.py"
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


def candidates(generator: str | None) -> dict[Switch, Source]:
    """The options that act in a compile. `generator` is None for one that stops before Inductor."""

    def acts(option: Option) -> bool:
        if generator is None:
            return option.config != INDUCTOR
        return option.generator in ("", generator)

    return {
        Switch(option.layer, name): Source(name, option.file)
        for name, option in OPTIONS.items()
        if acts(option) and _exists(option)
    }


def chosen(switches: tuple[Switch, ...]) -> dict[str, Option]:
    """Those of the switches that are options of this release."""
    names = (switch.name for switch in switches if switch.layer in (Layer.SETTING, Layer.FEATURE))
    return {name: OPTIONS[name] for name in names if name in OPTIONS and _exists(OPTIONS[name])}


@contextmanager
def turned_off(switches: tuple[Switch, ...]) -> Iterator[None]:
    from torch._inductor.codegen.cpp import TilingSelect

    select = TilingSelect._select_tiling_indices
    with ExitStack() as stack:
        for name, option in chosen(switches).items():
            stack.enter_context(importlib.import_module(option.config).patch(dict(option.values)))
            if name == TILING:
                innermost = lambda *args: select(*args)[-1:]  # noqa: E731
                stack.enter_context(patch.object(TilingSelect, select.__name__, innermost))
        yield
