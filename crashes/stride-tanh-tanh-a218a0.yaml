format: 3
title: tanh then tanh with padding_stride_threshold with post_grad_fusion_options returns the wrong strides (triton-interpreter@sm90, simulated)
kind: stride
severity: bug
signature: inductor/pass/apply_group_batch_fusion/stride/op tanh,padded strides
replay: python -m fuzz replay crashes/stride-tanh-tanh-a218a0.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  body:
    - y1 = tanh(x)
    - y2 = tanh(a)
  outputs: [y1, y2]
compile: {backend: triton-interpreter@sm90, device: cpu, options: {padding_stride_threshold: 0, post_grad_fusion_options: {
      batch_aten_tanh: {min_fuse_set_size: 2}}}}
divergence:
  where: y1
  eager: [2, 1]
  compiled: [32, 1]
  breaks: a later view(-1) raises
first_wrong_stage: triton-interpreter@sm90
blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
cured_by: [pass apply_group_batch_fusion]
related:
  - alias-linear-linear-7d2cc9.yaml
  - dtype-sigmoid-sigmoid-8ef3a4.yaml
  - error-clamp-clamp-2108b9.yaml
  - error-linear-linear-6ae209.yaml
  - value-sub-sub-bfbf4c.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: stride
    needs: [op tanh, padding_stride_threshold, post_grad_fusion_options]
    may_need: [particular values, varied values]
    entry: apply_group_batch_fusion
    lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [1],
      _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25, 26, 27,
        32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47, 49, 50, 51,
        52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
        0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13, 15],
      get_fusion_candidates: [38, 39, 40]}
triggers:
  - {ops: [tanh], traits: [padding_stride_threshold, post_grad_fusion_options]}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def triton_poi_fused_0(in_ptr0, in_ptr1, out_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 8
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = xindex < xnumel
      x2 = xindex // 4
      x3 = (xindex % 4)
      x0 = (xindex % 2)
      x4 = xindex // 2
      tmp0 = (x2).to(tl.int32)
      tmp1 = tl.full([1], 0, tl.int64)
      tmp2 = tmp0 >= tmp1
      tmp3 = (x2).to(tl.int64)
      tmp4 = (tmp3).to(tl.int64)
      tmp5 = tl.full([1], 1, tl.int64)
      tmp6 = tmp4 < tmp5
      tmp7 = tl.load(in_ptr0 + (x3), tmp6 & xmask, eviction_policy='evict_last', other=0.0)
      tmp8 = tmp0 >= tmp5
      tmp9 = tl.full([1], 2, tl.int64)
      tmp10 = tmp0 < tmp9
      tmp11 = tl.load(in_ptr1 + (x3), tmp8 & xmask, eviction_policy='evict_last', other=0.0)
      tmp12 = tl.where(tmp6, tmp7, tmp11)
      tmp13 = libdevice.tanh(tmp12)
      tl.store(out_ptr0 + (x0 + 32*x4), tmp13, xmask)
also_named:
  - inductor/pass/apply_group_batch_fusion/stride/op tanh,post_grad_fusion_options
other_programs:
  - title: tanh then tanh with post_grad_fusion_options returns the wrong strides (triton-interpreter@sm90,
      simulated)
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 257, 5], values: {recipe: small-integers, seed: 310}}
        a: {dtype: float32, shape: [2, 257, 5], values: {recipe: small-integers, seed: 525}}
      body:
        - y1 = tanh(x)
        - y2 = tanh(a)
      outputs: [y1, y2]
    compile: {backend: triton-interpreter@sm90, device: cpu, options: {post_grad_fusion_options: {batch_aten_tanh: {
            min_fuse_set_size: 2}}}}
    divergence:
      where: y1
      eager: [1285, 5, 1]
      compiled: [1312, 5, 1]
      breaks: a later view(-1) raises
    first_wrong_stage: triton-interpreter@sm90
    blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
    cured_by: [pass apply_group_batch_fusion]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [apply_group_batch_fusion]
        harm: stride
        needs: [op tanh, post_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [38, 39, 40]}
    triggers:
      - {ops: [tanh], traits: [post_grad_fusion_options]}
    generated: |-
      def triton_poi_fused_0(in_ptr0, in_ptr1, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 5140
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x2 = xindex // 2570
          x3 = (xindex % 2570)
          x0 = (xindex % 1285)
          x4 = xindex // 1285
          tmp0 = (x2).to(tl.int32)
          tmp1 = tl.full([1], 0, tl.int64)
          tmp2 = tmp0 >= tmp1
          tmp3 = (x2).to(tl.int64)
          tmp4 = (tmp3).to(tl.int64)
          tmp5 = tl.full([1], 1, tl.int64)
          tmp6 = tmp4 < tmp5
          tmp7 = tl.load(in_ptr0 + (x3), tmp6 & xmask, eviction_policy='evict_last', other=0.0)
          tmp8 = tmp0 >= tmp5
          tmp9 = tl.full([1], 2, tl.int64)
          tmp10 = tmp0 < tmp9
          tmp11 = tl.load(in_ptr1 + (x3), tmp8 & xmask, eviction_policy='evict_last', other=0.0)
          tmp12 = tl.where(tmp6, tmp7, tmp11)
          tmp13 = libdevice.tanh(tmp12)
          tl.store(out_ptr0 + (x0 + 1312*x4), tmp13, xmask)
upstream: null
# This join is model-labelled.
same_as: ['inductor/pass/apply_group_batch_fusion/stride/op tanh,post_grad_fusion_options']
