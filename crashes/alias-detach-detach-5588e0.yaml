format: 3
title: detach then detach with pre_grad_fusion_options returns a copy, not a view
kind: alias
severity: bug
signature: inductor/pass/apply_group_batch_fusion/alias/a view,pre_grad_fusion_options
replay: python -m fuzz replay crashes/alias-detach-detach-5588e0.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y1 = detach(x)
    - y2 = detach(a)
  outputs: [y1, y2]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_detach: {min_fuse_set_size: 2}}}}
divergence:
  where: y1
  with: x
  eager: true
  compiled: false
first_wrong_stage: inductor
blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
cured_by: [pass apply_group_batch_fusion]
related:
  - error-clamp-clamp-2108b9.yaml
  - error-linear-linear-6ae209.yaml
  - alias-linear-linear-251316.yaml
  - alias-linear-linear-e2a286.yaml
  - stride-dropout-dropout-4edb11.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: alias
    needs: [a view, pre_grad_fusion_options]
    may_need: [op alias, op detach, particular values, varied values]
    entry: apply_group_batch_fusion
    lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [1],
      _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25, 26, 27,
        32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47, 49, 50, 51,
        52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
        0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13, 15],
      get_fusion_candidates: [16, 38, 39, 40]}
  - release: 2.13.0+cpu
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: alias
    needs: [a view, pre_grad_fusion_options]
    may_need: [op alias, op detach, particular values, varied values]
    entry: apply_group_batch_fusion
    lines: {BatchMathOpsPreGradFusion.fuse: [1, 2, 3, 4, 6, 7, 8, 9, 10, 12, 13, 14, 16, 17, 18, 19, 20,
        22, 23, 25, 26, 28, 29, 31, 32, 33, 34, 35, 36, 37], _OrderedSet.__contains__: [1], _OrderedSet.__init__: [
        1, 2, 4], _OrderedSet.__iter__: [1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12,
        13, 15, 16, 17, 18, 20, 22, 25, 26, 27, 31, 32, 35, 36, 38, 39, 40, 44], find_independent_subset_greedy: [
        24, 41, 42, 47, 49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
        0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13, 15],
      get_fusion_candidates: [16, 38, 39, 40]}
triggers:
  - {ops: [detach], traits: [pre_grad_fusion_options]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      cat = torch.ops.aten.cat.default([arg0_1, arg1_1])
      view = torch.ops.aten.reshape.default(cat, [2, 1])
      unbind = torch.ops.aten.unbind.int(view)
      getitem = unbind[0]
      getitem_1 = unbind[1]
      return (getitem, getitem_1)
also_named:
  - inductor/pass/apply_group_batch_fusion/stride/a view,pre_grad_fusion_options,strided
other_programs:
  - title: detach then detach of a strided tensor with pre_grad_fusion_options returns the wrong strides
      (triton-interpreter@gfx942, simulated)
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
        base: {dtype: float32, shape: [4], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - a = base[..., ::2]
      body:
        - y1 = detach(x)
        - y2 = detach(a)
      outputs: [y1, y2]
    compile: {backend: triton-interpreter@gfx942, device: cpu, options: {pre_grad_fusion_options: {batch_detach: {
            min_fuse_set_size: 2}}}}
    divergence:
      where: y2
      eager: [2]
      compiled: [1]
    first_wrong_stage: triton-interpreter@gfx942
    blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
    cured_by: [pass apply_group_batch_fusion]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [apply_group_batch_fusion]
        harm: stride
        needs: [a view, pre_grad_fusion_options, strided]
        may_need: [op alias, op detach, particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [16, 38, 39, 40]}
    triggers:
      - {ops: [detach], traits: [pre_grad_fusion_options, strided]}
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
          tmp7 = tmp6.to(tl.int1)
          tmp8 = tl.load(in_ptr0 + (x0), tmp7 & xmask, other=0.0)
          tmp9 = tmp0 >= tmp5
          tmp10 = tl.full([1], 4, tl.int64)
          tmp11 = tmp0 < tmp10
          tmp12 = tmp9.to(tl.int1)
          tmp13 = tl.load(in_ptr1 + (2*((-2) + x0)), tmp12 & xmask, eviction_policy='evict_last', other=0.0)
          tmp14 = tl.where(tmp6, tmp8, tmp13)
          tl.store(out_ptr0 + (x0), tmp14, xmask)
upstream: null
# This join is model-labelled.
same_as: ['inductor/pass/apply_group_batch_fusion/stride/a view,pre_grad_fusion_options,strided']
