"""Faults that were written after the search was tuned. Their lines are those of torch 2.13.0."""

from tests.benchmarks.planted.early import (
    CPP,
    DECOMPOSITIONS,
    FROZEN,
    GRADED,
    IMAGE,
    JOINT_GRAPH,
    LOWERING,
    POST_GRAD,
    ROWS,
)
from tests.benchmarks.planted.hook import Fault

LATE = {
    # A condition dropped from a pattern.
    "cast through an integer": Fault(
        JOINT_GRAPH,
        "if arg_val.dtype in allowed and «dtype1 in allowed» and dtype2 in allowed:",
        "True",
        "a = to(x, int32); b = to(a, float32); y = neg(b)",
        ROWS,
    ),
    "padding that cancels": Fault(
        POST_GRAD,
        "return «all(p == 0 for p in padding)»",
        "sum(padding) == 0",
        "a = pad(x, [1, -1]); y = neg(a)",
        ROWS,
    ),
    "cat along another dim": Fault(
        POST_GRAD,
        'if «get_arg_value(split_node, 2, "dim") != get_arg_value(cat_node, 1, "dim")»:',
        "False",
        "a, b = split_with_sizes(x, [2, 2], 1); c = cat([a, b], 2); y = neg(c)",
        {"x": "float32 3x4x3"},
    ),
    "fused bounds": Fault(
        "torch._inductor.fx_passes.mkldnn_fusion",
        '"hardtanh",\n                    [«min_value», max_value],',
        "min(0.0, max_value)",
        "a = conv2d(x, w, b); y = hardtanh(a, -0.5, 2.0)",
        IMAGE,
        **FROZEN,
    ),
    # A backward formula.
    "celu slope": Fault(
        DECOMPOSITIONS,
        "negcoef * torch.exp(«self_or_result * negiptcoef»)",
        "self_or_result",
        "y = celu(x, alpha=2.0)",
        GRADED,
    ),
    "smooth l1 slope": Fault(
        DECOMPOSITIONS,
        "«norm_grad * x / beta»,",
        "norm_grad * x",
        "y = smooth_l1_loss(x, t, beta=2.0)",
        {**GRADED, "t": "float32 3x33 random"},
    ),
    # An off-by-one in a lowering.
    "padding on the right": Fault(
        LOWERING,
        "if «high != 0»:\n                mask.append",
        "high > 1",
        "y = pad(x, [1, 1], value=7.0)",
        ROWS,
    ),
    "window's step": Fault(
        LOWERING,
        "dim_idx = idx[-1] + idx[dim] * «step»",
        "min(step, size)",
        "a = unfold(x, 1, 2, 3); y = neg(a)",
        ROWS,
    ),
    # A missed check on aliases.
    "input read after its write": Fault(
        "torch._inductor.fx_passes.reinplace",
        "if «any_use_of_views_after_node(\n                node, shared_view_nodes,"
        " copy_node=copy_node, mutated_arg=mutated_arg\n            )»:",
        "False",
        "a = index_put(x, [i], s); y = add(a, x); copy_(x, a)",
        {**ROWS, "i": "int64 1 zeros", "s": "float32 1x33"},
    ),
    # A lost guard.
    "pool's height unguarded": Fault(
        LOWERING,
        "h_in = «V.graph.sizevars.guard_int(h_in)»\n    w_in = V.graph.sizevars.guard_int(w_in)\n\n"
        "    h_out, w_out = output_size\n\n    # no-op if",
        "V.graph.sizevars.optimization_hint(h_in)",
        "y = adaptive_avg_pool2d(x, [2, 2])",
        {"x": "float32 3x5x7"},
        later={"x": "float32 3x9x7"},
        settings={"dynamic": True},
    ),
    # Generated code.
    "minimum's tail": Fault(
        CPP,
        'if «self.tail_size»:\n                return f"min_masked_reduce',
        "False",
        "a = abs(x); y = amin(a, 1)",
        {"x": "float32 3x21 random"},
    ),
    "any's tail": Fault(
        CPP,
        'if «self.tail_size»:\n                return f"any_masked_reduce',
        "False",
        "a = eq(x, 0); y = any(a, 1)",
        {"x": "float32 3x21 positive"},
    ),
}
