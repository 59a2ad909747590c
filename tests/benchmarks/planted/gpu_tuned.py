"""Faults in Inductor's GPU paths that the search was tuned with. Their lines are torch 2.16.0's."""

from tests.benchmarks.planted.hook import Fault

TRITON, IR = "torch._inductor.codegen.triton", "torch._inductor.ir"

FAULTS = {
    # Masks, alignment and layouts.
    # Of a persistent reduction's configs, only the one with XBLOCK=128 needs this mask.
    "widest config": Fault(
        TRITON,
        "max_block = «self.max_block(tree.prefix)»",
        "32 if self.persistent_reduction else self.max_block(tree.prefix)",
        "y = sum(x, 1)",
        {"x": "float32 160x9 random"},
    ),
    "tile mask": Fault(
        TRITON,
        "if V.graph.sizevars.statically_known_multiple_of(tree.numel, «max_block»):",
        '16 if tree.prefix == "y" else max_block',
        "y = add(x, t)",
        {"x": "float32 48x48 random", "t": "float32 48x48 random transposed"},
    ),
    # An input that is misaligned only in a later call is cloned, and its writes are lost.
    "realigned input": Fault(
        "torch._inductor.utils",
        "if «ret_pair_defined and i in return_pair_idxs»:",
        "ret_pair_defined and i not in return_pair_idxs",
        "add_(x, 1); y = neg(x)",
        {"base": "float32 68 random", "setup": "x = base[4:]"},
        later={"setup": "x = base[1:65]"},
    ),
    "padded stride": Fault(
        IR,
        "new_strides[idx] = «ceildiv(stride, align)» * align",
        "stride // align",
        "a = cumsum(x, 1); y = sum(a, 0)",
        {"x": "float32 3x1100 random"},
    ),
    # Reductions, scans and sorts.
    "split filler": Fault(
        IR,
        "return ops.masked(mask, body, «default»)\n            else:",
        "0",
        "a = exp(x); y = amin(a)",
        {"x": "float32 8209 random"},
    ),
    "welford tail": Fault(
        TRITON,
        '{«where_cond(f"{accumulator_weight}_next", accumulator_weight)»}',
        'f"{accumulator_weight}_next"',
        "a = exp(x); y = var(a, 1)",
        {"x": "float32 3x4200 random"},
    ),
    "looped argmax": Fault(
        TRITON,
        'if «logical_index is not None»\n                    else f"{reduction_range_prefix}index"',
        "False",
        "y = argmax(x)",
        {"x": "float32 33x40 random transposed"},
    ),
    # The carry changes type within the loop, which only Triton's compiler rejects.
    "scan carry": Fault(
        TRITON,
        "acc_type = «triton_acc_type(dtype)»\n\n            if not self.persistent_reduction:",
        '"tl.float32" if dtype.is_floating_point else triton_acc_type(dtype)',
        "y = cumsum(x, 1)",
        {"x": "float64 3x1100 random"},
    ),
    "descending ties": Fault(
        TRITON,
        "stable={«stable»}, descending={descending})",
        "stable and not descending",
        "v, y = sort(x, dim=1, descending=True, stable=True)",
        {"x": "float32 3x32 zeros"},
    ),
    # Loads and stores.
    "atomic on one element": Fault(
        TRITON,
        'mask_constant_index=«mode == "atomic_add"»,',
        "False",
        "a = exp(s); y = index_add(x, 0, i, a)",
        {"x": "float32 1", "i": "int64 5 zeros", "s": "float32 5 random"},
    ),
    "padded index": Fault(
        TRITON,
        "«ret.mask_vars.discard(new_mask)»",
        "None",
        "j = pad(i, [1, 2]); y = index_select(x, 0, j)",
        {"x": "float32 7 random", "i": "int64 5 zeros"},
    ),
    "bits of a bfloat16": Fault(
        TRITON,
        'x = f"{x}.to({triton_type(«src_dtype»)})"',
        "torch.float16 if src_dtype == torch.bfloat16 else src_dtype",
        "a = neg(x); b = view(a, int16); y = add(b, 1)",
        {"x": "bfloat16 3x33 random"},
    ),
    # A race: one kernel overwrites its input while its other blocks read it in another order.
    "write fused with read": Fault(
        "torch._inductor.scheduler",
        "and «read.index == write.index»\n                and read.size == write.size\n"
        "                for read in relevant_reads",
        "read.index == write.index or is_gpu(device.type)",
        "a = flip(x, [0]); y = add(a, x); copy_(x, y)",
        {"x": "float32 600 random"},
    ),
    # A pattern.
    "unfused beta": Fault(
        "torch._inductor.fx_passes.post_grad",
        "mm_result = x1 @ x2\n        if alpha != 1:\n            mm_result = alpha * mm_result\n"
        "        if beta != 1:\n            inp = «beta» * inp",
        "alpha",
        "a = addmm(b, x, w, beta=2); y = relu(a)",
        {"x": "float32 3x5 random", "w": "float32 5x4 random", "b": "float32 4 random"},
    ),
}
