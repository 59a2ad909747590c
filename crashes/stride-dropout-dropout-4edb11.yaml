format: 3
title: dropout with training=False then dropout with training=False of a strided tensor with pre_grad_fusion_options returns the wrong strides (triton-interpreter@sm90, simulated)
kind: stride
severity: bug
signature: inductor/pass/apply_group_batch_fusion/stride/op dropout,pre_grad_fusion_options
replay: python -m fuzz replay crashes/stride-dropout-dropout-4edb11.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
    base: {dtype: float32, shape: [4], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - a = base[..., ::2]
  body:
    - y1 = dropout(x, training=False)
    - y2 = dropout(a, training=False)
  outputs: [y1, y2]
compile: {backend: triton-interpreter@sm90, device: cpu, options: {pre_grad_fusion_options: {batch_dropout: {
        min_fuse_set_size: 2}}}}
divergence:
  where: y2
  eager: [2]
  compiled: [1]
first_wrong_stage: triton-interpreter@sm90
blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
cured_by: [pass apply_group_batch_fusion]
related:
  - alias-layer_norm-layer_norm-131724.yaml
  - error-clamp-clamp-2108b9.yaml
  - error-linear-linear-6ae209.yaml
  - alias-detach-detach-5588e0.yaml
  - alias-linear-linear-251316.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: stride
    needs: [op dropout, pre_grad_fusion_options]
    may_need: [particular values, varied values]
    entry: apply_group_batch_fusion
    lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [1],
      _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25, 26, 27,
        32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47, 49, 50, 51,
        52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
        0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13, 15],
      get_fusion_candidates: [16, 38, 39, 40]}
triggers:
  - {ops: [dropout], traits: [pre_grad_fusion_options, strided]}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def triton_poi_fused_stack_0(in_ptr0, in_ptr1, out_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 4
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = xindex < xnumel
      x0 = xindex
      tmp0 = (x0).to(tl.int32)
      tmp1 = tl.full([1], 0, tl.int64)
      tmp2 = tmp0 >= tmp1
      tmp3 = (x0).to(tl.int64)
      tmp4 = (tmp3).to(tl.int64)
      tmp5 = tl.full([1], 2, tl.int64)
      tmp6 = tmp4 < tmp5
      tmp7 = tl.load(in_ptr0 + (x0), tmp6 & xmask, other=0.0)
      tmp8 = tmp0 >= tmp5
      tmp9 = tl.full([1], 4, tl.int64)
      tmp10 = tmp0 < tmp9
      tmp11 = tl.load(in_ptr1 + (2*((-2) + x0)), tmp8 & xmask, eviction_policy='evict_last', other=0.0)
      tmp12 = tl.where(tmp6, tmp7, tmp11)
      tl.store(out_ptr0 + (x0), tmp12, xmask)
other_programs:
  - title: layer_norm with eps=0.1 then layer_norm with eps=0.1 with pre_grad_fusion_options returns the
      wrong strides (triton-interpreter@sm90, simulated)
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 1], values: [-1.0, -2.0]}
        a: {dtype: float32, shape: [2, 1], values: [-1.0, 0.0]}
      body:
        - y1 = layer_norm(x, [1], eps=0.1)
        - y2 = layer_norm(a, [1], eps=0.1)
      outputs: [y1, y2]
    compile: {backend: triton-interpreter@sm90, device: cpu, options: {pre_grad_fusion_options: {batch_layernorm: {
            min_fuse_set_size: 2}}}}
    divergence:
      where: y1
      eager: [1, 1]
      compiled: [2, 1]
    first_wrong_stage: triton-interpreter@sm90
    blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
    cured_by: [pass apply_group_batch_fusion]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [apply_group_batch_fusion]
        harm: stride
        needs: [op layer_norm, particular arguments, pre_grad_fusion_options]
        may_need: [correction=, correction=0, eps=, keepdim=True, normalized_shape=, op add, op mul, op
            native_layer_norm, op rsqrt, op sub, op var_mean, other=, particular values, size 1, unbiased=False,
          varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [16, 38, 39, 40]}
    triggers:
      - {ops: [layer_norm], traits: [pre_grad_fusion_options]}
    generated: |-
      def triton_poi_fused_native_layer_norm_stack_0(in_out_ptr0, in_ptr0, in_ptr1, xnumel, XBLOCK : tl.constexpr):
          xnumel = 4
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x0 = (xindex % 2)
          x1 = xindex // 2
          x2 = xindex
          tmp0 = (x0).to(tl.int32)
          tmp1 = tl.full([1], 0, tl.int64)
          tmp2 = tmp0 >= tmp1
          tmp3 = (x0).to(tl.int64)
          tmp4 = (tmp3).to(tl.int64)
          tmp5 = tl.full([1], 1, tl.int64)
          tmp6 = tmp4 < tmp5
          tmp7 = tl.load(in_ptr0 + (x1), tmp6 & xmask, eviction_policy='evict_last', other=0.0)
          tmp8 = tmp0 >= tmp5
          tmp9 = tl.full([1], 2, tl.int64)
          tmp10 = tmp0 < tmp9
          tmp11 = tl.load(in_ptr1 + (x1), tmp8 & xmask, eviction_policy='evict_last', other=0.0)
          tmp12 = tl.where(tmp6, tmp7, tmp11)
          tmp13 = tl.full([1], 1.0, tl.float32)
          tmp14 = (tmp12 / tmp13)
          tmp15 = tmp12 - tmp14
          tmp16 = tmp15 * tmp15
          tmp17 = (tmp16 / tmp13)
          tmp18 = tl.full([1], 0.1, tl.float32)
          tmp19 = tmp17 + tmp18
          tmp20 = libdevice.rsqrt(tmp19)
          tmp21 = tmp15 * tmp20
          tl.store(in_out_ptr0 + (x2), tmp21, xmask)
upstream: null
