"""Faults in Inductor's GPU paths that were written last, and are held out. As `gpu_tuned`."""

from tests.benchmarks.planted.hook import Fault

INDUCTOR = "torch._inductor"
TRITON = f"{INDUCTOR}.codegen.triton"

FAULTS = {
    # When both sides of a minimum or maximum in an index are equal, they are added.
    "tied index bounds": Fault(
        TRITON,
        'return «f"({a} * ({a} {cmp}= {b}) + {b} * ({b} {cmp} {a}))"»',
        'f"({a} * ({a} {cmp}= {b}) + {b} * ({b} {cmp}= {a}))"',
        "y = replication_pad1d(x, [2, 1])",
        {"x": "float32 3x7 random"},
    ),
    # A load from a constant address takes no mask, so its filler is applied separately.
    "filler of one element": Fault(
        TRITON,
        "«constant_repr(self._load_other) if self._load_other else zero»",
        "zero",
        "y = pad(x, [1, 2], value=3)",
        {"x": "float32 1 random"},
    ),
    # A float64 is compared with zero instead, which misses the sign of -0.0.
    "sign of a double": Fault(
        TRITON,
        'return (\n            «f"(libdevice.signbit({x}) != 0) "\n'
        '            f"if ({x}).dtype is tl.float32 or ({x}).dtype is tl.float64 "\n'
        '            f"else {x} < 0"»',
        'f"(libdevice.signbit({x}) != 0) if ({x}).dtype is tl.float32 else {x} < 0"',
        "y = signbit(x)",
        {"x": "float64 65 special"},
    ),
    # The grid has too few rows only for a config whose tiles are wider than they are tall.
    "rows of a grid": Fault(
        f"{INDUCTOR}.runtime.triton_heuristics",
        'self.y_grid = self.ceildiv("ynumel", meta.get(«"YBLOCK"»))\n\n\nclass Grid3D',
        '"XBLOCK"',
        "y = add(x, t)",
        {"x": "float32 70x70 random", "t": "float32 70x70 random transposed"},
    ),
    # The blocks of a split softmax are rounded down, so its last elements are not counted.
    "split softmax tail": Fault(
        f"{INDUCTOR}.ir",
        "block_size = FloorDiv(«reduction_numel + (split - 1)», split)\n"
        "            dense_index = cls.check_for_split_dense_dim_reindexing(",
        "reduction_numel",
        "a = pad(x, [0, 1], value=12); y = softmax(a, 0)",
        {"x": "float32 40008 random"},
    ),
    # This branch was copied from `max`, and is taken only when one of the two results is unused.
    "lone index of a minimum": Fault(
        f"{INDUCTOR}.lowering",
        "reduce_argmin_value(x, axis=dim, keepdims=keepdim),\n"
        "                «reduce_argmin»(x, axis=dim, keepdims=keepdim),",
        "reduce_argmax",
        "v, y = min(x, 1)",
        {"x": "float32 3x9 random"},
    ),
    # The gradient of a bias is summed as if every convolution had two spatial dimensions.
    "bias gradient": Fault(
        f"{INDUCTOR}.decomposition",
        "grad_bias = aten.sum(grad_output, «[0] + list(range(2, grad_output.dim()))»)",
        "[0, 2, 3]",
        "y = conv1d(x, w, b)",
        {
            "x": "float32 2x3x7 random grad",
            "w": "float32 4x3x2 random grad",
            "b": "float32 4 random grad",
        },
    ),
}
