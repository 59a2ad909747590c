"""The compiler's options that may cure a fault. One that this release lacks is left out."""

import difflib
import importlib
import inspect
import random
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from functools import cache, partial, reduce
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin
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


def _without_split_scans() -> AbstractContextManager[Any]:
    from torch._inductor.ir import Scan

    splits = Scan.num_splits
    return patch.object(Scan, "num_splits", lambda **given: (splits(**given)[0], 1))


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
    "split scans": Option(
        Layer.FEATURE,
        INDUCTOR,
        {},
        "_inductor/codegen/triton_split_scan.py",
        "triton",
        _without_split_scans,
    ),
    "tiled kernels": _feature("codegen/simd.py", "triton.max_tiles", 1, "triton"),
    **{
        name: _feature(file, f"triton.{key}", generator="triton")
        for name, file, key in (
            ("mix-order reductions", "scheduler.py", "mix_order_reduction"),
            ("nested reductions", "scheduler.py", "nested_reduction"),
            ("coalesced tiling", "tiling_utils.py", "coalesce_tiling_analysis"),
            ("scalar accumulators", "codegen/triton.py", "scalar_accumulators"),
            ("fused multiply-add", "codegen/triton.py", "enable_fp_fusion"),
            ("aligned arguments", "codegen/triton_utils.py", "divisible_by_16"),
            ("32-bit pointer ranges", "codegen/triton_utils.py", "emit_pointer_range_32"),
            ("pointwise autotuning", "runtime/triton_heuristics.py", "autotune_pointwise"),
        )
    },
    "online softmax": _feature("fx_passes/post_grad.py", "online_softmax", generator="triton"),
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


# Each takes the Triton code generator down another path, mostly one that large tensors take anyway.
_FOR_TRITON: tuple[dict[str, Any], ...] = (
    {"triton.persistent_reductions": False},
    {"triton.persistent_reductions": False, "unroll_reductions_threshold": 1},
    {"triton.prefer_nd_tiling": True, "triton.max_tiles": 3},
    {"triton.prefer_nd_tiling": True, "triton.tile_reductions": True},
    {"triton.use_block_ptr": True},
    {"triton.dense_indexing": True},
    {"triton.coalesce_tiling_analysis": False},
    {"triton.mix_order_reduction_non_strict_mode": True},
    {"triton.decompose_sort_ops": True},
    {"triton.native_matmul": True},
    {"combo_kernels": True},
    {"padding_stride_threshold": 0},
    {"force_pointwise_cat": True},
    {"triton.split_reductions_as_grid": True},
    {"triton.use_two_step_variance_threshold": 0},
    {"max_autotune_pointwise": True},
    {"numerics": "strict"},
)
# The interpreter has no clock to choose by, and runs one block at a time.
_FOR_A_REAL_GPU: tuple[dict[str, Any], ...] = (
    {"triton.multi_kernel": 1},
    {"triton.force_cooperative_reductions": True},
    {"coordinate_descent_tuning": True},
)
_HOW_MANY_OPTIONS = (0, 0, 0, 0, 1, 1, 2)


def for_triton(key: str, is_real: bool) -> dict[str, Any]:
    """No options, one or a pair, as `key` chooses. Those that this release lacks are left out."""
    choose, table = random.Random(key), _FOR_TRITON + _FOR_A_REAL_GPU * is_real
    drawn = choose.sample(table, choose.choice(_HOW_MANY_OPTIONS))
    return of_this_release({name: value for each in drawn for name, value in each.items()})


# The files in which an option may turn on a rewrite of the graph or of its loops.
_WITH_PASSES = ("fx_passes/*.py", "scheduler.py", "lowering.py", "ir.py")
# An option with one of these words measures, needs another setup, or gives up a promise.
_NOT_A_PASS = (
    "debug|profil|bench|test|comment|autotune|distributed|comm|ddp|_tp|reduce_scatter|triton|mtia"
    "|aot_|predispatch|freezing|disable|assume|unsafe|can_inplace|collective|wrapper|^dce$"
)


@cache
def passes_that_are_off() -> list[str]:
    """The options that turn them on, as the installed Inductor's source reads them."""
    config = importlib.import_module(INDUCTOR)
    folder, values = Path(inspect.getfile(config)).parent, config.get_config_copy()
    source = "".join(file.read_text() for files in _WITH_PASSES for file in folder.glob(files))
    off = {key for key in re.findall(r"\bconfig\.([\w.]+)", source) if values.get(key) is False}
    return sorted(key for key in off if not re.search(_NOT_A_PASS, key, re.IGNORECASE))


def that_enable_passes(choose: random.Random) -> dict[str, Any]:
    """One option, or a pair."""
    return dict.fromkeys(choose.sample(passes_that_are_off(), choose.choice((1, 2, 2))), True)


def of_this_release(values: Mapping[str, Any]) -> dict[str, Any]:
    known = (key for key in values if _exists(Option(Layer.SETTING, INDUCTOR, {key: 0}, "")))
    return {key: values[key] for key in known}


def fitted(key: str, value: Any) -> Any:
    """The value in the type that Inductor's option takes. Raises `ValueError` if there is none."""
    config = importlib.import_module(INDUCTOR)
    if key not in (known := config.get_config_copy()):
        near = difflib.get_close_matches(key, known, n=3)
        hint = f"; did you mean {' or '.join(map(repr, near))}?" if near else ""
        raise ValueError(f"this torch has no Inductor option {key!r}{hint}")
    wanted = config.get_type(key)
    if type(value) is int and (wanted is float or (wanted is bool and value in (0, 1))):
        return wanted(value)
    if not _is_of_type(value, wanted):
        name = getattr(wanted, "__name__", "") if isinstance(wanted, type) else wanted
        raise ValueError(f"{key} takes a value of the type {name}, and not {value!r}")
    return value


def _is_of_type(value: Any, wanted: Any) -> bool:
    """An option that has None for its default, and no annotation, may take anything."""
    origin, parts = get_origin(wanted) or wanted, get_args(wanted)
    if origin is Literal:
        return value in parts
    if origin in (Union, UnionType):
        return any(_is_of_type(value, part) for part in parts if part is not NoneType)
    return (
        origin in (NoneType, Any) or type(value) is origin or (type(value), origin) == (int, float)
    )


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
