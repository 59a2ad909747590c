format: 3
title: sigmoid then sigmoid of a float16 tensor with post_grad_fusion_options returns dtype float32, not float16
kind: dtype
severity: bug
signature: inductor/pass/apply_group_batch_fusion/result/half,op sigmoid,post_grad_fusion_options
replay: python -m fuzz replay crashes/dtype-sigmoid-sigmoid-8ef3a4.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float16, shape: [1], values: [0.0]}
  body:
    - y1 = sigmoid(x)
    - y2 = sigmoid(a)
  outputs: [y1, y2]
compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {batch_aten_sigmoid: {min_fuse_set_size: 2}}}}
divergence:
  where: y2
  eager: float16
  compiled: float32
first_wrong_stage: inductor
blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
cured_by: [pass apply_group_batch_fusion]
related:
  - alias-linear-linear-7d2cc9.yaml
  - error-clamp-clamp-2108b9.yaml
  - error-linear-linear-6ae209.yaml
  - stride-tanh-tanh-a218a0.yaml
  - value-sub-sub-bfbf4c.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: result
    needs: [half, op sigmoid, post_grad_fusion_options]
    may_need: [particular values, varied values]
    entry: apply_group_batch_fusion
    lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [1],
      _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25, 26, 27,
        32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47, 49, 50, 51,
        52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
        0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13, 15],
      get_fusion_candidates: [38, 39, 40]}
  - release: 2.13.0+cpu
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: result
    needs: [half, op sigmoid, post_grad_fusion_options]
    may_need: [particular values, varied values]
    entry: apply_group_batch_fusion
    lines: {BatchPointwiseOpsPostGradFusion.fuse: [1, 2, 3, 5, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16, 18,
        19, 20, 21, 22, 23, 24, 25, 26], _OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4],
      _OrderedSet.__iter__: [1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16,
        17, 18, 20, 22, 25, 26, 27, 31, 32, 35, 36, 38, 39, 40, 44], find_independent_subset_greedy: [
        24, 41, 42, 47, 49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
        0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13, 15],
      get_fusion_candidates: [38, 39, 40]}
triggers:
  - {ops: [sigmoid], traits: [half, post_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      unsqueeze = torch.ops.aten.unsqueeze(arg0_1, dim = 0)
      unsqueeze_1 = torch.ops.aten.unsqueeze(arg1_1, dim = 0)
      cat = torch.ops.aten.cat([unsqueeze, unsqueeze_1], dim = 0)
      sigmoid_default = torch.ops.aten.sigmoid.default(cat)
      select_1 = torch.ops.aten.select(sigmoid_default, 0, 1)
      select = torch.ops.aten.select(sigmoid_default, 0, 0)
      return (select, select_1)
other_programs:
  - title: relu then relu of a bfloat16 tensor with post_grad_fusion_options returns dtype float32, not
      bfloat16
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1], values: [1.0]}
        a: {dtype: bfloat16, shape: [1, 1], values: [9.0]}
      body:
        - y1 = relu(x)
        - y2 = relu(a)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {batch_aten_relu: {
            min_fuse_set_size: 2}}}}
    divergence:
      where: y2
      eager: bfloat16
      compiled: float32
    first_wrong_stage: inductor
    blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
    cured_by: [pass apply_group_batch_fusion]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [apply_group_batch_fusion]
        harm: result
        needs: [half, op relu, post_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [38, 39, 40]}
    triggers:
      - {ops: [relu], traits: [half, post_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          unsqueeze = torch.ops.aten.unsqueeze(arg0_1, dim = 0)
          unsqueeze_1 = torch.ops.aten.unsqueeze(arg1_1, dim = 0)
          cat = torch.ops.aten.cat([unsqueeze, unsqueeze_1], dim = 0)
          relu_default = torch.ops.aten.relu.default(cat)
          select_1 = torch.ops.aten.select(relu_default, 0, 1)
          select = torch.ops.aten.select(relu_default, 0, 0)
          return (select, select_1)
  - title: tanh then tanh of a float16 tensor with post_grad_fusion_options returns dtype float32, not
      float16
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float16, shape: [1], values: [0.0]}
      body:
        - y1 = tanh(x)
        - y2 = tanh(a)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {batch_aten_tanh: {
            min_fuse_set_size: 2}}}}
    divergence:
      where: y2
      eager: float16
      compiled: float32
    first_wrong_stage: inductor
    blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
    cured_by: [pass apply_group_batch_fusion]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [apply_group_batch_fusion]
        harm: result
        needs: [half, op tanh, post_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [38, 39, 40]}
    triggers:
      - {ops: [tanh], traits: [half, post_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          unsqueeze = torch.ops.aten.unsqueeze(arg0_1, dim = 0)
          unsqueeze_1 = torch.ops.aten.unsqueeze(arg1_1, dim = 0)
          cat = torch.ops.aten.cat([unsqueeze, unsqueeze_1], dim = 0)
          tanh_default = torch.ops.aten.tanh.default(cat)
          select_1 = torch.ops.aten.select(tanh_default, 0, 1)
          select = torch.ops.aten.select(tanh_default, 0, 0)
          return (select, select_1)
upstream: null
