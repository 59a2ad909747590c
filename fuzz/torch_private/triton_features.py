"""The features of Inductor's Triton code: the sizes that set each off, and how each shows."""

import inspect
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

import torch

from fuzz.results.coverage import Feature, Kind
from strategies.generator.space import GpuThresholds

_PADDED, _BLOCK_POINTER = "padded strides", "a block pointer"
_SPLIT, _SPLIT_WELFORD = "a split reduction", "a split Welford reduction"
# Each is sought in a kernel's source, which starts with what Inductor has noted about it.
# The first are the code generator's ways to arrange a kernel's loops.
_SIGNS_OF_PATHS = {
    "two-dimensional tiles": r"YBLOCK",
    "three-dimensional tiles": r"Z0?_?BLOCK",
    "a persistent reduction": r"heuristics\.persistent_reduction",
    "a looped reduction": r"for r0_offset in",
    "a tiled reduction": r"R1_BLOCK",
    "a mix-order reduction": r"MixOrderReductionGrid",
    "a Welford reduction": r"welford_reduce",
    "an online softmax": r"online_softmax_",
    "a split scan": r"heuristics\.split_scan",
    "a sort": r"sort_with_index",
    "a combo or foreach kernel": r"ComboKernelGrid",
    _BLOCK_POINTER: r"make_block_ptr",
    "a tensor descriptor": r"make_tensor_descriptor",
    "a matmul template": r"heuristics\.template",
    "a native matmul": r"'native_matmul': True",
}
_SIGNS = _SIGNS_OF_PATHS | {
    "a mask left out": r"(?s)xnumel = \d{4,}\n.*xmask = tl\.full\(",
    "a size that divides by 16": r"xnumel = (?:16|32|48|64|96|128|256|512|1024)\n",
    "an unaligned pointer": r"'configs': \[\{(?!\(0,\): \[\['tt\.divisibility)",
    "symbolic sizes": r"def \w+\(.*\bks0\b",
    "an in-place buffer": r"in_out_ptr0",
    "a grid that may overflow": r"Grid2DWithYZOverflow",
    "a reduction over outer dimensions": r"ReductionHint\.OUTER",
    "a reduction with indices": r"_with_index",
    "a scan": r"associative_scan",
    "a binary search": r"bucketize_binary_search",
    "an atomic": r"tl\.atomic_",
    "an indirect index": r"index out of bounds",
    "a masked load": r"tl\.load\(.*, (?:\w+ & )*tmp\d+\b",
    "random numbers": r"tl\.rand|helpers\.rand",
    "half precision": r"\*(?:fp|bf)16",
    "float64": r"\*fp64",
    "float8": r"tl\.float8",
    "a bitcast": r"bitcast=True",
    "a template's epilogue": r"(?s)heuristics\.template.*\btmp0 = ",
}
# The interpreter runs one block at a time.
_SIGNS_ON_A_REAL_GPU = {
    "a cooperative reduction": r"heuristics\.cooperative_reduction",
}
PATHS = frozenset({*_SIGNS_OF_PATHS, *_SIGNS_ON_A_REAL_GPU, _PADDED, _SPLIT, _SPLIT_WELFORD})


def table(is_real: bool) -> set[str]:
    from torch.utils import _triton

    names = {*_SIGNS, _PADDED, _SPLIT, _SPLIT_WELFORD, *(_SIGNS_ON_A_REAL_GPU if is_real else ())}
    has_block_pointers = getattr(_triton, "has_triton_block_ptr", lambda: True)()
    return names if has_block_pointers else names - {_BLOCK_POINTER}


@contextmanager
def noting(reached: set[Feature]) -> Iterator[None]:
    from torch._inductor import ir, metrics
    from torch._inductor.async_compile import AsyncCompile

    load = AsyncCompile.triton
    padded = metrics.num_comprehensive_padding

    def note(*names: str) -> None:
        reached.update(Feature(Kind.TRITON, name) for name in names)

    def loaded(loader: Any, name: str, source: str, *args: Any, **kwargs: Any) -> Any:
        signs = _SIGNS | _SIGNS_ON_A_REAL_GPU
        note(*(feature for feature, sign in signs.items() if re.search(sign, source)))
        note(*[_PADDED] * (metrics.num_comprehensive_padding > padded))
        return load(loader, name, source, *args, **kwargs)

    def noted(owner: type, name: str, feature: str) -> Any:
        function = getattr(owner, name)

        def hook(*args: Any, **kwargs: Any) -> Any:
            note(feature)
            return function(*args, **kwargs)

        return patch.object(owner, name, staticmethod(hook))

    with (
        patch.object(AsyncCompile, "triton", loaded),
        noted(ir.Reduction, "create_multilayer_helper", _SPLIT),
        noted(ir.WelfordReduction, "create_multilayer", _SPLIT_WELFORD),
    ):
        yield


def _sizes_in(*functions: Callable[..., Any] | None) -> list[int]:
    """Most thresholds are no option, but a number in the function that decides."""
    sources = "".join(inspect.getsource(function) for function in functions if function)
    numbers = re.findall(r"\b\d+\b", re.sub(r"#.*", "", sources))
    return sorted({size for size in map(int, numbers) if size >= 32 and size % 32 == 0})


def thresholds(is_real: bool) -> GpuThresholds:
    """Those of the current CUDA or ROCm device. Any other GPU gets an H100's, without float8."""
    from torch._inductor import choices, config, ir, utils
    from torch._inductor.runtime.hints import TRITON_MAX_BLOCK

    rules, has_cuda = choices.InductorChoices, torch.cuda.is_available()
    no_split = getattr(rules, "_inner_reduction_no_split_threshold", rules.reduction_split_factor)
    float8: tuple[str, ...] = ()
    if has_cuda and torch.version.hip:
        float8 = ("e4m3fnuz", "e5m2fnuz") if torch.cuda.get_device_capability() == (9, 4) else ()
    elif has_cuda and torch.cuda.get_device_capability() >= (8, 9):
        float8 = ("e4m3fn", "e5m2")
    splits = [size for size in _sizes_in(no_split) if size > TRITON_MAX_BLOCK["Y"] * 4]
    if has_cuda:
        factor, device = rules().reduction_split_factor, torch.device("cuda", 0)
        splits = [size for size in splits if factor(device, size + 1, 1, True) > 1][:1]
    return GpuThresholds(
        block=TRITON_MAX_BLOCK["X"],
        unrolled=config.unroll_reductions_threshold,
        persistent=_sizes_in(rules.should_use_persistent_reduction),
        split=min(splits, default=2 * TRITON_MAX_BLOCK["X"]),
        sorts=_sizes_in(ir.Sort.create),
        padding=config.padding_stride_threshold,
        float8=float8,
        has_templates=has_cuda and utils.is_big_gpu(),
        is_real=is_real,
    )
