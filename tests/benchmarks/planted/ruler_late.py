"""Held-out faults for triage, written without sight of it. Their lines are torch 2.13.0's."""

from tests.benchmarks.planted.faults import (
    CPP,
    DECOMPOSITIONS,
    GRADED,
    JOINT_GRAPH,
    LOWERING,
    POST_GRAD,
    ROWS,
)
from tests.benchmarks.planted.ruler_tuned import IMAGE, SQUARE, shown

REFS = "torch._refs"
GRADED_IMAGE, GRADED_LINES = (
    {"x": "float32 1x2x6x6 random grad"},
    {"x": "float32 1x4x6 random grad"},
)

# Each of these lies in an op, a pass or a pattern that has a shipped bug.
BESIDE_KNOWN_BUGS = {
    "area of a window": shown(
        (LOWERING, "scale = kernel_size[0] * «kernel_size[1]»\n", "kernel_size[0]"),
        ("y = avg_pool2d(x, [2, 3])", GRADED_IMAGE),
        ("y = avg_pool1d(x, 2)", GRADED_LINES),
        ("y = local_response_norm(x, 3, alpha=2.0)", GRADED_LINES),
    ),
    "left edge of a window": shown(
        (
            LOWERING,
            "wstart = ops.sub(ops.mul(pw, stride_w), «pad_w»)\n        hend = ops.minimum(",
            "pad_h",
        ),
        ("y = avg_pool2d(x, 3, 3, [1, 0], count_include_pad=False)", GRADED_IMAGE),
        ("y = avg_pool1d(x, 3, 2, 1, count_include_pad=False)", GRADED_LINES),
        (
            "a = avg_pool2d(x, 2, 2, [0, 1], count_include_pad=False); y = sum(a, 0)",
            {"x": "float64 2x4x4 random grad"},
        ),
    ),
    "direction of a roll": shown(
        (REFS, "start = («size - shifts[0]») % size", "size + shifts[0]"),
        ("y = roll(x, [2], [1])", ROWS),
        ("y = fftshift(x)", {"x": "float64 7 random"}),
        ("a = roll(x, [1], [0]); add_(w, a)", {**SQUARE, "w": "float32 4x4"}, "w"),
    ),
    "scaled and added to zero": shown(
        (
            JOINT_GRAPH,
            'in node.args)\n                    or «node.kwargs.get("alpha", 1) != 1»',
            "False",
        ),
        ("a = zeros_like(x); b = add(a, x, alpha=2); y = sin(b)", ROWS),
        ("a = full([9], 0); add_(a, x, alpha=3); y = neg(a)", {"x": "int64 9"}),
        (
            "a = zeros_like(x); b = add(a, x, alpha=-0.5); mul_(w, b)",
            {**SQUARE, "w": "float32 4x4 random"},
            "w",
        ),
    ),
    "norm of odd order": shown(
        (
            "torch._refs.linalg",
            "if not («is_ord_even and utils.is_float_dtype(x.dtype)»):",
            "utils.is_float_dtype(x.dtype)",
        ),
        ("y = vector_norm(x, ord=1, dim=1)", ROWS),
        ("y = normalize(x, p=1.0, dim=0)", SQUARE),
        ("y = pairwise_distance(x, a, p=3.0)", dict.fromkeys("xa", "float64 3x5 random")),
    ),
    "rounding that does nothing": shown(
        (
            POST_GRAD,
            "def int_noop(x):\n    return «is_integer_dtype(x.dtype)»",
            "not x.dtype.is_complex",
        ),
        ("a = floor(x); y = neg(a)", ROWS),
        ("a = mul(x, 3.0); b = ceil(a); y = sum(b, 0)", {"x": "float64 4x4 random"}),
        ("a = trunc(x); add_(w, a)", {**SQUARE, "w": "float32 4x4"}, "w"),
    ),
}

ELSEWHERE = {
    "diagonal below": shown(
        (LOWERING, "base_idx = «(-offset, 0)»", "(0, -offset)"),
        ("a = diagonal(x, -1); y = neg(a)", SQUARE),
        ("y = diagonal_scatter(x, s, -2)", {**SQUARE, "s": "float32 2 random"}),
        ("a = diag(x, -1); add_(w, a)", {"x": "float64 5x5 random", "w": "float64 4"}, "w"),
    ),
    "mean over several dims": shown(
        (
            LOWERING,
            "sum_result = sum_(x, axis, keepdim)\n"
            "    denom = «sympy_product(size[i] for i in axis)»",
            "size[axis[-1]] if axis else sympy.S.One",
        ),
        ("y = mean(x, [0, 2])", {"x": "float32 2x3x4 random"}),
        ("y = mse_loss(x, t)", {**ROWS, "t": "float32 3x33"}),
        ("y = adaptive_avg_pool2d(x, [1, 1])", IMAGE),
    ),
    "upper triangle": shown(
        (REFS, ") >= «diagonal»\n", "-diagonal"),
        ("y = triu(x, 1)", SQUARE),
        ("triu_(x, -1)", {"x": "float64 2x3x5 random"}, "x"),
        ("a = triu(x, 2); y = sum(a, 1)", GRADED),
    ),
    "lower bound's slope": shown(
        (DECOMPOSITIONS, "torch.where((self <= «min_val») | (self >= max_val), 0.0,", "-max_val"),
        ("y = hardtanh(x, -0.25, 2.0)", GRADED),
        ("y = relu6(x)", {"x": "float64 4x4 random grad"}),
        ("a = mm(x, w); y = relu6(a)", {"x": "float32 4x4 random grad", "w": "float32 4x4 random"}),
    ),
    "vector atan2": shown(
        (CPP, 'return «f"{a}.atan2({b})"»', 'f"{b}.atan2({a})"'),
        ("y = atan2(x, a)", {**ROWS, "a": "float32 3x33 random"}),
        ("atan2_(x, a)", dict.fromkeys("xa", "float64 32 random"), "x"),
        ("b = prims_atan2(x, a); y = sum(b, 0)", dict.fromkeys("xa", "float32 2x32 random")),
    ),
}

RULER = BESIDE_KNOWN_BUGS | ELSEWHERE
