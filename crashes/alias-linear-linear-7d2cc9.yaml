format: 3
title: linear then linear with post_grad_fusion_options returns outputs that wrongly share storage
kind: alias
severity: bug
signature: inductor/pass/apply_group_batch_fusion/alias/op linear,post_grad_fusion_options
replay: python -m fuzz replay crashes/alias-linear-linear-7d2cc9.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
    b: {dtype: float32, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
    c: {dtype: float32, shape: [2, 2], values: [-3.0, -1.0, -2.0, 0.0]}
  body:
    - y1 = linear(x, a)
    - y2 = linear(b, c)
  outputs: [y1, y2]
compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {batch_linear_post_grad: {
        min_fuse_set_size: 2}}}}
divergence:
  where: y2
  with: y1
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
cured_by: [pass apply_group_batch_fusion]
related:
  - alias-linear-linear-251316.yaml
  - alias-linear-linear-e2a286.yaml
  - dtype-sigmoid-sigmoid-8ef3a4.yaml
  - error-clamp-clamp-2108b9.yaml
  - error-linear-linear-6ae209.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: alias
    needs: [op linear, post_grad_fusion_options]
    may_need: [dtype=, op mm, op permute, op t, op to, op transpose, particular values, strided, varied
        values]
    entry: apply_group_batch_fusion
    lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [1],
      _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25, 26, 27,
        32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47, 49, 50, 51,
        52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
        0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13, 15]}
  - release: 2.13.0+cpu
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: alias
    needs: [op linear, post_grad_fusion_options]
    may_need: [dtype=, op mm, op permute, op t, op to, op transpose, particular values, strided, varied
        values]
    entry: apply_group_batch_fusion
    lines: {PostGradBatchLinearFusion.fuse: [1, 2, 3, 4, 5, 6, 7, 9, 10, 12, 13, 14, 15, 16, 17, 18, 19,
        20, 21, 24, 26, 27, 28, 29, 30, 32, 33, 35, 36, 37, 39, 40, 42, 43, 44, 45, 46, 47, 77, 78, 79,
        80, 81], PostGradBatchLinearFusion.fuse/<listcomp>: [0], _OrderedSet.__contains__: [1], _OrderedSet.__init__: [
        1, 2, 4], _OrderedSet.__iter__: [1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12,
        13, 15, 16, 17, 18, 20, 22, 25, 26, 27, 31, 32, 35, 36, 38, 39, 40, 44], find_independent_subset_greedy: [
        24, 41, 42, 47, 49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
        0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13, 15]}
triggers:
  - {ops: [linear], traits: [post_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1, arg3_1):
      permute = torch.ops.aten.permute.default(arg1_1, [1, 0])
      permute_1 = torch.ops.aten.permute.default(arg3_1, [1, 0])
      unsqueeze = torch.ops.aten.unsqueeze(arg0_1, dim = 0)
      unsqueeze_1 = torch.ops.aten.unsqueeze(arg2_1, dim = 0)
      cat = torch.ops.aten.cat([unsqueeze, unsqueeze_1], dim = 0)
      unsqueeze_2 = torch.ops.aten.unsqueeze(permute, dim = 0)
      unsqueeze_3 = torch.ops.aten.unsqueeze(permute_1, dim = 0)
      cat_1 = torch.ops.aten.cat([unsqueeze_2, unsqueeze_3], dim = 0)
      bmm = torch.ops.aten.bmm(cat, cat_1)
      select_1 = torch.ops.aten.select(bmm, 0, 1)
      select = torch.ops.aten.select(bmm, 0, 0)
      return (select, select_1)
other_programs:
  - title: add then add with post_grad_fusion_options returns outputs that wrongly share storage
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
        b: {dtype: float32, shape: [1], values: [1.0]}
      body:
        - y1 = add(x, a)
        - y2 = add(b, a)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {batch_aten_add: {min_fuse_set_size: 2}}}}
    divergence:
      where: y2
      with: y1
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
    cured_by: [pass apply_group_batch_fusion]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [apply_group_batch_fusion]
        harm: alias
        needs: [post_grad_fusion_options]
        may_need: [op add, particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [38, 39, 40]}
    triggers:
      - {ops: [add], traits: [post_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          unsqueeze = torch.ops.aten.unsqueeze(arg0_1, dim = 0)
          unsqueeze_1 = torch.ops.aten.unsqueeze(arg2_1, dim = 0)
          cat = torch.ops.aten.cat([unsqueeze, unsqueeze_1], dim = 0)
          unsqueeze_2 = torch.ops.aten.unsqueeze(arg1_1, dim = 0)
          unsqueeze_3 = torch.ops.aten.unsqueeze(arg1_1, dim = 0)
          cat_1 = torch.ops.aten.cat([unsqueeze_2, unsqueeze_3], dim = 0)
          add_tensor = torch.ops.aten.add.Tensor(cat, cat_1)
          select_1 = torch.ops.aten.select(add_tensor, 0, 1)
          select = torch.ops.aten.select(add_tensor, 0, 0)
          return (select, select_1)
  - title: sub with alpha=0.5 then sub with alpha=0.5 with post_grad_fusion_options returns outputs that
      wrongly share storage
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
        b: {dtype: float32, shape: [1], values: [1.0]}
      body:
        - y1 = sub(x, a, alpha=0.5)
        - y2 = sub(x, b, alpha=0.5)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {batch_aten_sub: {min_fuse_set_size: 2}}}}
    divergence:
      where: y2
      with: y1
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
    cured_by: [pass apply_group_batch_fusion]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [apply_group_batch_fusion]
        harm: alias
        needs: [op sub, particular arguments, post_grad_fusion_options]
        may_need: [alpha=, particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [38, 39, 40]}
    triggers:
      - {ops: [sub], traits: [post_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          unsqueeze = torch.ops.aten.unsqueeze(arg0_1, dim = 0)
          unsqueeze_1 = torch.ops.aten.unsqueeze(arg0_1, dim = 0)
          cat = torch.ops.aten.cat([unsqueeze, unsqueeze_1], dim = 0)
          unsqueeze_2 = torch.ops.aten.unsqueeze(arg1_1, dim = 0)
          unsqueeze_3 = torch.ops.aten.unsqueeze(arg2_1, dim = 0)
          cat_1 = torch.ops.aten.cat([unsqueeze_2, unsqueeze_3], dim = 0)
          sub_tensor = torch.ops.aten.sub.Tensor(cat, cat_1, alpha = 0.5)
          select_1 = torch.ops.aten.select(sub_tensor, 0, 1)
          select = torch.ops.aten.select(sub_tensor, 0, 0)
          return (select, select_1)
upstream: null
