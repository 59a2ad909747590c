"""Faults in Inductor's GPU paths that were written after the search was tuned. As `gpu_tuned`."""

from tests.benchmarks.planted.hook import Fault

CODEGEN = "torch._inductor.codegen"
TRITON = f"{CODEGEN}.triton"

FAULTS = {
    "nested mask": Fault(
        f"{CODEGEN}.simd",
        "mask = «ops.logical_and(mask, prior)»",
        "mask",
        "a = pad(x, [1, 2]); y = pad(a, [0, 0, 2, 1])",
        {"x": "float32 5x7 random"},
    ),
    # A kernel that writes into the middle of a concatenation is told that its pointer is aligned.
    "aligned slice": Fault(
        f"{CODEGEN}.triton_utils",
        "return «not layout.maybe_guard_aligned()»",
        "False",
        "a = cumsum(x, 0); b = cumsum(z, 0); y = cat([a, b])",
        {"x": "float32 33 random", "z": "float32 48 random"},
    ),
    "third subkernel": Fault(
        f"{CODEGEN}.triton_combo_kernel",
        'code.splice(f"pid_offset = pid - num_xblocks_{«num - 1»}")',
        "0",
        "a, b, y = _foreach_add([x, z, w], 2)",
        {"x": "float32 5 random", "z": "float32 9 random", "w": "float32 7 random"},
        outputs="a b y",
    ),
    # The workspace of a split scan has room for one row only.
    "scan workspace": Fault(
        f"{CODEGEN}.triton_split_scan",
        "max_blocks = «pointwise_numel» * CeilDiv(reduction_numel, min_rblock)",
        "1",
        "y = cumsum(x, 1)",
        {"x": "float32 10x9000 random"},
    ),
    "strided boundaries": Fault(
        TRITON,
        "boundary_stride = «self.index_to_str(boundaries[3])»",
        '"1"',
        "e = abs(b); c = cumsum(e, 0); s = c[::2]; y = searchsorted(s, x)",
        {"x": "float32 33", "b": "float32 12"},
    ),
    "zero dividend": Fault(
        TRITON,
        "a_neg = «ops.lt(a, zero)»",
        "ops.le(a, zero)",
        "y = floor_divide(x, 3)",
        {"x": "int32 5 zeros"},
    ),
    # A conversion is replaced by an earlier one of the same tensor to another dtype.
    "reused conversion": Fault(
        "torch._inductor.fx_passes.post_grad",
        "key = «(source_storage, source_val.dtype, conversion_val.dtype)»",
        "(source_storage, source_val.dtype)",
        "a = to(x, int32); b = to(x, float64); y = add(a, b)",
        {"x": "float32 3x5 random"},
    ),
}
