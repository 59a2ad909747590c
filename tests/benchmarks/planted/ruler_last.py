"""More held-out faults, for after `ruler_late` has been seen. Their lines are torch 2.13.0's."""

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

WIDE, CUBE = {"x": "float32 1x2x4x6 random"}, {"x": "float32 1x1x4x4x4 random"}
UNEVEN = {"x": "float32 3x2 random", "v": "float32 3x4 random"}

# Each of these lies in an op, a pass or a pattern that has a shipped bug.
BESIDE_KNOWN_BUGS = {
    "replicated edge": shown(
        (DECOMPOSITIONS, "return torch.clamp(dim_idx, 0, «middle - 1»)", "middle - 2"),
        ("y = pad(x, [2, 1], mode='replicate')", ROWS),
        ("y = pad(x, [0, 0, 1, 0], mode='replicate')", IMAGE),
        ("a = pad(x, [1, 0, 0, 1, 0, 0], mode='replicate'); y = sum(a, 2)", CUBE),
    ),
    "softmax over a negative": shown(
        (JOINT_GRAPH, "stable = (inp - max_) / («sign * other»)", "other"),
        ("a = div(x, -2.0); y = softmax(a, 1)", ROWS),
        ("a = div(x, -0.5); y = log_softmax(a, 0)", {"x": "float64 4x4 random"}),
        (
            "a = div(x, s); m = amax(a, 1, True); y = sub(a, m)",
            {"x": "float32 8x4 random", "s": "float32 8x1 random"},
        ),
    ),
    "cat of one tensor": shown(
        (
            "torch._inductor.decomposition",
            "t is filtered_tensors[0] for t in «filtered_tensors»\n",
            "filtered_tensors[-1:]",
        ),
        ("y = cat([x, v, x], 0)", dict.fromkeys("xv", "float32 2x5 random")),
        ("y = hstack([x, v, x])", UNEVEN),
        (
            "a = stack([x, v, x]); add_(w, a)",
            {"x": "int64 5", "v": "int64 5", "w": "int64 3x5"},
            "w",
        ),
    ),
    "cat then split": shown(
        (POST_GRAD, "if «cat_input_size != split_size»:", "False"),
        (
            "c = cat([x, v], 1); a, b = split_with_sizes(c, [4, 2], 1); y = neg(a); z = abs(b)",
            UNEVEN,
            "y z",
        ),
        (
            "c = hstack([x, v]); a, b = split_with_sizes(c, [1, 5], 1);"
            " y = sum(a, 1); z = sum(b, 1)",
            UNEVEN,
            "y z",
        ),
        ("c = cat([x, v], 1); a, b = split_with_sizes(c, [3, 3], 1); y = mul(a, b)", UNEVEN),
    ),
    "index of a pool's maximum": shown(
        (LOWERING, "_flatten_index(idhw, «input_size[-n_dim:]»)", "input_size[-n_dim:][::-1]"),
        ("a, y = max_pool2d(x, 2, return_indices=True)", WIDE),
        ("y = max_pool2d(x, 2)", {"x": "float32 1x2x4x6 random grad"}),
        ("a, y = max_pool3d(x, 2, return_indices=True)", {"x": "float32 1x1x2x4x6 random"}),
    ),
}

ELSEWHERE = {
    "chosen divisor": shown(
        (LOWERING, "if not had_padding or «divisor_override»:\n        divisor =", "False"),
        ("y = avg_pool2d(x, 3, 2, 1, divisor_override=2)", IMAGE),
        ("y = avg_pool3d(x, 2, 2, 1, divisor_override=3)", CUBE),
        (
            "a = avg_pool2d(x, 2, ceil_mode=True, divisor_override=3); add_(w, a)",
            {**IMAGE, "w": "float32 1x2x3x3"},
            "w",
        ),
    ),
    "padding left out of the count": shown(
        (LOWERING, "hend = Min(hend, «h[i]»)", "h[i] + padding[i]"),
        ("y = avg_pool2d(x, 3, 2, 1, count_include_pad=False)", IMAGE),
        ("y = avg_pool1d(x, 3, 1, 1, count_include_pad=False)", {"x": "float64 2x7 random"}),
        ("y = avg_pool3d(x, 2, 2, 1, count_include_pad=False)", CUBE),
    ),
    "start of a range": shown(
        (LOWERING, "ops.index_expr(«step * index[0] + start», dtype", "step * (index[0] + start)"),
        ("y = arange(1, 10, 2)", {}),
        ("i = arange(2, 12, 3); y = index_select(x, 1, i)", ROWS),
        ("a = arange(4, 0, -1); mul_(x, a)", SQUARE, "x"),
    ),
    "dim that logsumexp drops": shown(
        (
            "torch._refs",
            "maxes_squeezed = «maxes if keepdim else torch.squeeze(maxes, dim)»",
            "maxes",
        ),
        ("y = logsumexp(x, 1)", ROWS),
        ("a = logsumexp(x, 1); y = sum(a)", SQUARE),
        (
            "a = logsumexp(x, [1]); add_(w, a)",
            {"x": "float64 2x3x4 random", "w": "float64 2x4"},
            "w",
        ),
    ),
    "log softmax's slope": shown(
        (DECOMPOSITIONS, "grad_input = grad_output - «torch.exp(output)» * torch.sum(", "output"),
        ("y = log_softmax(x, 1)", GRADED),
        ("y = cross_entropy(x, t)", {**GRADED, "t": "int64 3 zeros"}),
        (
            "a = log_softmax(x, 0); y = mm(a, w)",
            {"x": "float64 4x4 random grad", "w": "float64 4x4 random"},
        ),
    ),
    "vector sign of zero": shown(
        (
            CPP,
            'blendv_r = «f"decltype({x})::blendv({vec_zero}, {vec_one}, {x} < {vec_zero})"»',
            'f"decltype({x})::blendv({vec_zero}, {vec_one}, {x} <= {vec_zero})"',
        ),
        ("a = relu(x); y = sign(a)", ROWS),
        ("y = abs(x)", {"x": "float32 3x33 grad"}),
        ("sgn_(x)", {"x": "float64 64"}, "x"),
    ),
}

RULER = BESIDE_KNOWN_BUGS | ELSEWHERE
