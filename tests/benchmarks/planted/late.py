"""Faults that were written after the search was tuned. Their lines are those of torch 2.13.0.

Once one of them has guided a change to the search, they all belong in `early.py`.
"""

from tests.benchmarks.planted.early import (
    CPP,
    DECOMPOSITIONS,
    GRADED,
    JOINT_GRAPH,
    LOWERING,
    POST_GRAD,
    ROWS,
)
from tests.benchmarks.planted.hook import Fault

LATE = {
    # A condition dropped from a pattern.
    "view pair": Fault(
        JOINT_GRAPH,
        "if «definitely_equal(arg_size, size2)»:",
        "len(arg_size) == len(size2)",
        "a = neg(x); b = view(a, [12]); c = view(b, [4, 3]); y = sum(c, 0)",
        {"x": "float32 3x4"},
    ),
    "slice past the first": Fault(
        POST_GRAD,
        "if size >= 0 and «V.graph.sizevars.statically_known_leq(size, first.get_size()[dim])»:",
        "True",
        "a = cat([x, v], 1); b = narrow(a, 1, 0, 5); y = cat([a, b], 1)",
        dict.fromkeys("xv", "float32 3x4"),
    ),
    "running sum of a constant": Fault(
        POST_GRAD,
        "return («idx * fill_value»).view(inter_shape)",
        "idx + (fill_value - 1)",
        "a = full([3, 33], 2.0); b = cumsum(a, 1); y = add(x, b)",
        ROWS,
    ),
    "taken from zero": Fault(
        JOINT_GRAPH,
        'if «node.args[1] not in zeros» or node.kwargs.get("alpha", 1) != 1:',
        "not any(e in zeros for e in node.args)",
        "a = zeros_like(x); b = sub(a, x); y = add(b, 1)",
        ROWS,
    ),
    # A backward formula.
    "logit's upper bound": Fault(
        DECOMPOSITIONS,
        "lo = eps\n        hi = «1.0 - lo»",
        "1.0",
        "y = logit(x, 0.3)",
        GRADED,
    ),
    "size of a group": Fault(
        DECOMPOSITIONS,
        "s = 1.0 / («HxW * cpg»)",
        "HxW * group",
        "y = group_norm(x, 2)",
        {"x": "float32 2x6x5 random grad"},
    ),
    "ignored class": Fault(
        DECOMPOSITIONS,
        "grad_output = «torch.where(target != ignore_index, grad_output, 0)»",
        "grad_output",
        "y = nll_loss(x, t, ignore_index=0, reduction='sum')",
        {**GRADED, "t": "int64 3 zeros"},
    ),
    # An off-by-one in a lowering.
    "last window": Fault(
        LOWERING,
        "sympy.Ge((x_alt - 1) * stride[i] - x - padding[i], «0»)",
        "-1",
        "y = max_pool2d(x, 2, 2, ceil_mode=True)",
        {"x": "float32 2x5x5 random"},
    ),
    "indices apart": Fault(
        LOWERING,
        "if «current - previous != 1»:",
        "current - previous > 2",
        "y = x[:, i, :, i]",
        {"x": "float32 3x3x3x3 random", "i": "int64 3 zeros"},
    ),
    "correction": Fault(
        LOWERING,
        "denom = Max(«denom - correction», 0)",
        "denom - 1",
        "y = var(x, 1, correction=2)",
        {"x": "float32 3x5 random"},
    ),
    # A missed check on aliases.
    "buffer still in use": Fault(
        "torch._inductor.scheduler",
        "and «len(remaining_uses) == 1»",
        "len(remaining_uses) >= 1",
        "a = mm(x, w); b = sin(a); y = mm(b, a)",
        dict.fromkeys("xw", "float32 5x5 random"),
    ),
    # A lost guard.
    "halves unguarded": Fault(
        LOWERING,
        "new_len = «V.graph.sizevars.guard_int(x.get_size()[dim])» // 2",
        "V.graph.sizevars.optimization_hint(x.get_size()[dim])",
        "y = glu(x, 1)",
        {"x": "float32 3x6 random"},
        later={"x": "float32 3x10 random"},
        settings={"dynamic": True},
    ),
    "rows unguarded": Fault(
        LOWERING,
        "w_in = «V.graph.sizevars.guard_int(w_in)»\n\n    h_out, w_out = output_size"
        "\n\n    if h_out",
        "V.graph.sizevars.optimization_hint(w_in)",
        "y = adaptive_max_pool2d(x, [2, 2])",
        {"x": "float32 3x5x7"},
        later={"x": "float32 3x5x9"},
        settings={"dynamic": True},
    ),
    # Generated code.
    "maximum's tail": Fault(
        CPP,
        'if «self.tail_size»:\n                return f"max_masked_reduce',
        "False",
        "a = abs(x); b = neg(a); y = amax(b, 1)",
        {"x": "float32 3x21 random"},
    ),
    "tail of an index": Fault(
        CPP,
        "if «self.tail_size»:\n                return (\n"
        '                    f"{reduction_type}_combine_vec',
        "False",
        "a = abs(x); y = argmin(a, 1)",
        {"x": "float32 3x21 random"},
    ),
    "variance's tail": Fault(
        CPP,
        'if «self.tail_size»:\n                    return f"welford_combine({var}, {next_value},'
        " {cexpr_index(self.tail_size)}, &",
        "False",
        "a = eq(x, 0); b = mul(a, 100.0); c = add(b, x); y = var(c, 1)",
        {"x": "float32 3x1029 random"},
    ),
}
