"""The faults, all of which the search was tuned with. Their lines are those of torch 2.13.0."""

from dataclasses import replace

from tests.benchmarks.planted.hook import Fault

LOWERING, CPP = "torch._inductor.lowering", "torch._inductor.codegen.cpp"
DECOMPOSITIONS = "torch._decomp.decompositions"
JOINT_GRAPH, POST_GRAD = (f"torch._inductor.fx_passes.{n}" for n in ("joint_graph", "post_grad"))
ROWS = {"x": "float32 3x33 random"}
GRADED = {"x": "float32 3x33 random grad"}
FROZEN = {"settings": {"options": {"freezing": True}}, "module_holds_weights": True}
IMAGE = {"x": "float32 2x3x5x5 random", "w": "float32 4x3x2x2 random", "b": "float32 4 random"}

FAULTS = {
    # A condition dropped from a pattern.
    "permute pair": Fault(
        JOINT_GRAPH,
        "if «perm1[perm2[i]] != i»:",
        "perm1[i] != perm2[i]",
        "a = permute(x, [1, 2, 0]); b = permute(a, [1, 2, 0]); y = neg(b)",
        {"x": "float32 3x3x3"},
    ),
    "scaled softmax": Fault(
        JOINT_GRAPH,
        "return «all(statically_known_true(other_shape[d] == 1) for d in dim)»",
        "True",
        "a = mul(x, s); y = softmax(a, 1)",
        {**ROWS, "s": "float32 33 random"},
    ),
    "split then cat": Fault(
        POST_GRAD,
        "if «cat_items_args_order != list(range(len(split_sizes)))»:",
        "False",
        "a, b = split_with_sizes(x, [1, 2], 1); c = cat([b, a], 1); y = neg(c)",
        {"x": "float32 3x3"},
    ),
    "attention scale": Fault(
        "torch._inductor.fx_passes.fuse_attention",
        "attn_mask=attn_mask.to(dtype=query.dtype),\n        dropout_p=0.0,\n"
        "        scale=«1.0 / inv_scale»,\n        is_causal=False,\n    )"
        "\n\n\ndef _sfdp_pattern_6",
        "inv_scale",
        "t = transpose(k, -2, -1); a = matmul(q, t); b = div(a, 3.0); c = add(b, m);"
        " d = softmax(c, -1); y = matmul(d, v)",
        {**dict.fromkeys("qkv", "float32 2x3x4x5 random"), "m": "float32 1x1x4x4 random"},
    ),
    "folded bias": Fault(
        "torch._inductor.fx_passes.binary_folding",
        "conv_args[1] = new_weight\n            if «bias is not None»:",
        "False",
        "a = conv2d(x, w, b); y = mul(a, 3.0)",
        IMAGE,
        **FROZEN,
    ),
    "fused slope": Fault(
        "torch._inductor.fx_passes.mkldnn_fusion",
        '"leaky_relu",\n                    [«negative_slope»],',
        "0.01",
        "a = conv2d(x, w, b); y = leaky_relu(a, 0.5)",
        IMAGE,
        **FROZEN,
    ),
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
    # A decomposition or a backward formula.
    "softplus threshold": Fault(
        DECOMPOSITIONS,
        "torch.where(«(x * beta) > threshold», out_grad,",
        "x > threshold",
        "y = softplus(x, beta=2.0, threshold=1.0)",
        GRADED,
    ),
    "huber slope": Fault(
        DECOMPOSITIONS,
        "«-norm * grad_output * delta»,",
        "-norm * grad_output",
        "y = huber_loss(x, t, delta=0.5)",
        {**GRADED, "t": "float32 3x33 random"},
    ),
    "reflection gradient": Fault(
        DECOMPOSITIONS,
        "index_range = (xyz[i], 1, «padding_left[i]»)",
        "padding_left[i] - 1",
        "y = pad(x, [2, 1], mode='reflect')",
        GRADED,
    ),
    "patches": Fault(
        DECOMPOSITIONS,
        "input_w, kernel_w, dilation_w, padding_w, «stride_w», input.device",
        "stride_h",
        "y = im2col(x, [2, 2], stride=[1, 2])",
        {"x": "float32 1x2x5x5"},
    ),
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
    "stepped scatter": Fault(
        LOWERING,
        "ModularIndexing(«idx[dim] - start», 1, step)",
        "idx[dim]",
        "y = slice_scatter(x, s, dim=1, start=1, step=2)",
        {**ROWS, "s": "float32 3x16"},
    ),
    "negative select": Fault(
        LOWERING,
        "index = «index + x.get_size()[dim]»\n    elif V.graph.sizevars.guard_or_false(sympy.Ge",
        "index + x.get_size()[dim] - 1",
        "y = select_scatter(x, s, 1, -2)",
        {**ROWS, "s": "float32 3"},
    ),
    "odd power": Fault(LOWERING, "if «(y % 2) == 1»:", "y == 3", "y = pow(x, 5)", ROWS),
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
    "later reader": Fault(
        "torch._inductor.fx_passes.reinplace",
        "return «not any_use_of_views_after_node(\n                node, shared_view_nodes,"
        " copy_node=None, mutated_arg=mutated_arg\n            )»",
        "True",
        "a = neg(x); b = index_put(a, [i], s); y = add(a, b)",
        {**ROWS, "i": "int64 1 zeros", "s": "float32 1x33"},
    ),
    "copy of an input": Fault(
        POST_GRAD,
        "and («src_storage in input_storages or src_storage in output_storages»)",
        "src_storage in input_storages",
        "y = neg(x); z = clone(y)",
        ROWS,
        "y z",
    ),
    "input read after its write": Fault(
        "torch._inductor.fx_passes.reinplace",
        "if «any_use_of_views_after_node(\n                node, shared_view_nodes,"
        " copy_node=copy_node, mutated_arg=mutated_arg\n            )»:",
        "False",
        "a = index_put(x, [i], s); y = add(a, x); copy_(x, a)",
        {**ROWS, "i": "int64 1 zeros", "s": "float32 1x33"},
    ),
    # A lost guard.
    "strides unguarded": Fault(
        "torch._dynamo.guards",
        'stride = «convert_to_concrete_values(metadata["stride"])»',
        '[None] * len(metadata["stride"])',
        "y = neg(x)",
        ROWS,
        later={"x": "float32 3x33 transposed"},
    ),
    "diagonal unguarded": Fault(
        LOWERING,
        "diag_size = «V.graph.sizevars.evaluate_max(\n            V.graph.sizevars.evaluate_min(\n"
        "                original_shape[dim1],\n                original_shape[dim2] - offset,\n"
        "            ),\n            0,  # type: ignore[arg-type]\n        )»",
        "min(original_shape[dim1], original_shape[dim2] - offset,"
        " key=V.graph.sizevars.optimization_hint)",
        "a = diagonal(x); y = sum(a)",
        {"x": "float32 3x5"},
        later={"x": "float32 9x5"},
        settings={"dynamic": True},
    ),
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
    "product's tail": Fault(
        CPP,
        'if «self.tail_size»:\n                return f"prod_masked_reduce',
        "False",
        "y = prod(x, 1)",
        {"x": "float32 3x21 random"},
    ),
    "tile's tail": Fault(
        CPP,
        "if «self.inner_is_tiling_idx ^ is_store»:",
        "self.inner_is_tiling_idx",
        "a = add(x, v); b = mul(a, w); c = t(b); y = contiguous(c)",
        dict.fromkeys("xvw", "float32 19x37"),
    ),
    "long sum's tail": Fault(
        CPP,
        'if «self.tail_size»:\n                    return f"cascade_sum_combine',
        "False",
        "a = add(x, 100); y = sum(a)",
        {"x": "float32 8195 random"},
    ),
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

# For `--model`, planted one at a time. These lines are those of torch 2.14.1.
IN_MODELS = {
    "any view pair": replace(FAULTS["view pair"], wrong="True"),
    "packed bias": Fault(
        "torch._inductor.fx_passes.mkldnn_fusion",
        "graph, compute_with_lp, batch_size, input, packed_weight_node, «bias»",
        "None",
        "y = linear(x, w, b)",
        {"x": "float32 2x3 random", "w": "float32 4x3 random", "b": "float32 4 random"},
        **FROZEN,
    ),
}
