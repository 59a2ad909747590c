"""More held-out faults, for after `ruler_last` has been seen. Their lines are torch 2.13.0's."""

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

META = "torch._meta_registrations"
STATISTICS = dict.fromkeys("mv", "float32 3 random")
COLUMNS = {"x": "float32 4x5 random transposed"}

# Each of these lies in an op, a pass or a pattern that has a shipped bug.
BESIDE_KNOWN_BUGS = {
    "quotient with ones": shown(
        (
            JOINT_GRAPH,
            "if len(node.args) == 2 and «node.args[1] in ones»:",
            "any(e in ones for e in node.args)",
        ),
        ("a = ones_like(x); b = div(a, x); y = neg(b)", ROWS),
        (
            "a = full([4, 4], 1.0); b = true_divide(a, x); mul_(w, b)",
            {**SQUARE, "w": "float32 4x4 random"},
            "w",
        ),
        (
            "a = ones_like(x); c = cosh(x); div_(a, c); y = sum(a, 0)",
            {"x": "float64 3x5 random"},
        ),
    ),
    "neutral operand's size": shown(
        (
            JOINT_GRAPH,
            'replacement.meta["val"],\n                    «("shape", "device")»,',
            '("device",)',
        ),
        ("a = zeros([3, 5]); y = add(x, a)", {"x": "float32 5 random"}),
        ("a = ones([4, 4]); b = mul(x, a); y = sum(b)", {"x": "float32 1x4 random"}),
        (
            "a = full([3, 5], 0); b = sub(x, a); c = sum(b, 1, True); add_(w, c)",
            {"x": "int64 3x1", "w": "int64 3x2"},
            "w",
        ),
    ),
    "later outputs": shown(
        (
            POST_GRAD,
            "for out in «outputs»:\n        if isinstance(out, torch.fx.Node):\n"
            "            output_storages",
            "outputs[:1]",
        ),
        ("y = neg(x); z = clone(x)", ROWS, "y z"),
        ("y = sin(x); z = repeat(y, [1, 1])", SQUARE, "y z"),
        ("y = sum(x); z = pow(x, 1)", {"x": "int64 9"}, "y z"),
    ),
    "running variance": shown(
        (DECOMPOSITIONS, "unbiased_var = «squeezed_var * (n / (n - 1))»", "squeezed_var"),
        (
            "y = batch_norm(x, m, v, training=True)",
            {"x": "float32 4x3 random", **STATISTICS},
        ),
        ("y = instance_norm(x, m, v)", {"x": "float32 2x3x4 random", **STATISTICS}),
        (
            "a = abs(v); b = batch_norm(x, m, a, training=True, momentum=0.5); y = sqrt(a)",
            {"x": "float64 2x3x2x2 random", **dict.fromkeys("mv", "float64 3 random")},
        ),
    ),
    "place of epsilon": shown(
        (
            DECOMPOSITIONS,
            "invstd = 1 / («torch.sqrt(running_var + eps)»)",
            "torch.sqrt(running_var) + eps",
        ),
        (
            "a = abs(v); y = batch_norm(x, m, a, eps=0.5)",
            {"x": "float32 4x3 random", **STATISTICS},
        ),
        (
            "a = exp(v); y = instance_norm(x, m, a, use_input_stats=False, eps=0.25)",
            {"x": "float32 2x3x4 random", **STATISTICS},
        ),
        (
            "a = zeros_like(m); b = batch_norm(x, m, a); copy_(x, b)",
            {"x": "float64 2x3x2x2 random", "m": "float64 3 random"},
            "x",
        ),
    ),
    "layout of a sort": shown(
        (
            META,
            "v, i = «torch.empty_like(self), torch.empty_like(self, dtype=torch.int64)»",
            "self.new_empty(self.shape), self.new_empty(self.shape, dtype=torch.int64)",
        ),
        ("y, z = sort(x, 1)", COLUMNS, "y z"),
        ("a = permute(x, [2, 0, 1]); y = argsort(a, 1)", {"x": "float64 2x3x4 random"}),
        ("a = msort(x); add_(w, a)", {**COLUMNS, "w": "float32 4x5"}, "w"),
    ),
    "start of a maximum": shown(
        (
            CPP,
            'min_var = (\n            «f"-std::numeric_limits<{cdtype}>::infinity()"»',
            'f"std::numeric_limits<{cdtype}>::min()"',
        ),
        ("a = sub(x, 5.0); y = amax(a, 1)", ROWS),
        ("a = exp(x); b = neg(a); m, y = aminmax(b, dim=0)", {"x": "float64 12x3 random"}),
        ("a = logsigmoid(x); b = max(a); mul_(x, b)", ROWS, "x"),
    ),
}

ELSEWHERE = {
    "end of an adaptive window": shown(
        (
            LOWERING,
            "return FloorDiv(«(index + 1) * inp_dim + out_dim - 1», out_dim)\n\n    fn_sum =",
            "(index + 1) * inp_dim",
        ),
        ("y = adaptive_avg_pool2d(x, [3, 2])", IMAGE),
        ("y = adaptive_avg_pool1d(x, 3)", {"x": "float64 2x7 random"}),
        (
            "a = interpolate(x, size=[2, 2], mode='area'); add_(w, a)",
            {**IMAGE, "w": "float32 1x2x2x2"},
            "w",
        ),
    ),
    "dim of softmax's slope": shown(
        (
            "torch._inductor.decomposition",
            "torch.sum(new_grad_output, dim=«dim», keepdim=True)",
            "-1",
        ),
        ("y = softmax(x, 0)", GRADED),
        ("y = softmin(x, 1)", {"x": "float64 2x3x4 random grad"}),
        (
            "a = softmax(x, 0); y = mm(a, w)",
            {"x": "float32 4x4 random grad", "w": "float32 4x4 random"},
        ),
    ),
    "short index of a scatter": shown(
        (JOINT_GRAPH, "if «select_sz < full_sz»:", "select_sz > full_sz"),
        ("a = full([3, 5], 2.0); y = scatter(a, 1, i, 7.0)", {"i": "int64 1x1 zeros"}),
        (
            "a = zeros([4, 4]); b = scatter(a, 0, i, 3.0); y = mul(b, x)",
            {**SQUARE, "i": "int64 1x2 zeros"},
        ),
        (
            "a = full([3, 5], 4); scatter_(a, 1, i, 9); add_(w, a)",
            {"i": "int64 1x1 zeros", "w": "int64 3x5"},
            "w",
        ),
    ),
    "dim of the top few": shown(
        (META, "topKSize[«dim»] = k", "-1"),
        ("y, z = topk(x, 2, 0)", SQUARE, "y z"),
        ("a, i = topk(x, 1, 1, False); y = sum(a, 2)", {"x": "float64 2x3x4 random"}),
        ("a, i = topk(x, 2, 0); y = mm(a, w)", {**ROWS, "w": "float32 33x2 random"}),
    ),
}

RULER = BESIDE_KNOWN_BUGS | ELSEWHERE
