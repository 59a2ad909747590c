format: 3
title: sigmoid then sigmoid with post_grad_fusion_options returns outputs that wrongly share storage
kind: alias
severity: bug
signature: inductor/pass/apply_group_batch_fusion/alias/op sigmoid,post_grad_fusion_options
replay: python -m fuzz replay crashes/alias-sigmoid-sigmoid-698b8b.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y1 = sigmoid(x)
    - y2 = sigmoid(a)
  outputs: [y1, y2]
compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {batch_aten_sigmoid: {min_fuse_set_size: 2}}}}
divergence:
  where: y2
  with: y1
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
cured_by: [pass apply_group_batch_fusion]
related:
  - dtype-sigmoid-sigmoid-8ef3a4.yaml
  - stride-tanh-tanh-a218a0.yaml
  - value-sub-sub-bfbf4c.yaml
  - alias-linear-linear-7d2cc9.yaml
  - error-clamp-clamp-2108b9.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: alias
    needs: [op sigmoid, post_grad_fusion_options]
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
    harm: alias
    needs: [op sigmoid, post_grad_fusion_options]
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
  - {ops: [sigmoid], traits: [post_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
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
      unsqueeze = torch.ops.aten.unsqueeze(arg0_1, dim = 0)
      unsqueeze_1 = torch.ops.aten.unsqueeze(arg1_1, dim = 0)
      cat = torch.ops.aten.cat([unsqueeze, unsqueeze_1], dim = 0)
      sigmoid_default = torch.ops.aten.sigmoid.default(cat)
      select_1 = torch.ops.aten.select(sigmoid_default, 0, 1)
      select = torch.ops.aten.select(sigmoid_default, 0, 0)
      return (select, select_1)
other_programs:
  - title: tanh then tanh with post_grad_fusion_options returns outputs that wrongly share storage
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y1 = tanh(x)
        - y2 = tanh(a)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {batch_aten_tanh: {
            min_fuse_set_size: 2}}}}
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
        needs: [op tanh, post_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [38, 39, 40]}
      - release: 2.13.0+cpu
        stage: pass
        parts: [apply_group_batch_fusion]
        harm: alias
        needs: [op tanh, post_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {BatchPointwiseOpsPostGradFusion.fuse: [1, 2, 3, 5, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16,
            18, 19, 20, 21, 22, 23, 24, 25, 26], _OrderedSet.__contains__: [1], _OrderedSet.__init__: [
            1, 2, 4], _OrderedSet.__iter__: [1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [
            12, 13, 15, 16, 17, 18, 20, 22, 25, 26, 27, 31, 32, 35, 36, 38, 39, 40, 44], find_independent_subset_greedy: [
            24, 41, 42, 47, 49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [38, 39, 40]}
    triggers:
      - {ops: [tanh], traits: [post_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          unsqueeze = torch.ops.aten.unsqueeze(arg0_1, dim = 0)
          unsqueeze_1 = torch.ops.aten.unsqueeze(arg1_1, dim = 0)
          cat = torch.ops.aten.cat([unsqueeze, unsqueeze_1], dim = 0)
          tanh_default = torch.ops.aten.tanh.default(cat)
          select_1 = torch.ops.aten.select(tanh_default, 0, 1)
          select = torch.ops.aten.select(tanh_default, 0, 0)
          return (select, select_1)
  - title: div then div with post_grad_fusion_options returns outputs that wrongly share storage
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
        b: {dtype: float32, shape: [1], values: [1.0]}
      body:
        - y1 = div(x, a)
        - y2 = div(x, b)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {batch_aten_div: {min_fuse_set_size: 2}}}}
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
        needs: [op div, post_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [38, 39, 40]}
      - release: 2.13.0+cpu
        stage: pass
        parts: [apply_group_batch_fusion]
        harm: alias
        needs: [op div, post_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {BatchPointwiseMathOpsPostGradFusion.fuse: [1, 2, 3, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15,
            16, 18, 19, 22, 23, 24, 25, 27, 28, 29, 30, 31, 33, 34, 35, 36, 37, 38], BatchPointwiseMathOpsPostGradFusion.fuse/<listcomp>: [
            0], _OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 31, 32, 35, 36, 38, 39, 40, 44], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [38, 39, 40]}
    triggers:
      - {ops: [div], traits: [post_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          unsqueeze = torch.ops.aten.unsqueeze(arg0_1, dim = 0)
          unsqueeze_1 = torch.ops.aten.unsqueeze(arg0_1, dim = 0)
          cat = torch.ops.aten.cat([unsqueeze, unsqueeze_1], dim = 0)
          unsqueeze_2 = torch.ops.aten.unsqueeze(arg1_1, dim = 0)
          unsqueeze_3 = torch.ops.aten.unsqueeze(arg2_1, dim = 0)
          cat_1 = torch.ops.aten.cat([unsqueeze_2, unsqueeze_3], dim = 0)
          div_tensor = torch.ops.aten.div.Tensor(cat, cat_1)
          select_1 = torch.ops.aten.select(div_tensor, 0, 1)
          select = torch.ops.aten.select(div_tensor, 0, 0)
          return (select, select_1)
  - title: relu then relu with post_grad_fusion_options returns outputs that wrongly share storage
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y1 = relu(x)
        - y2 = relu(a)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {batch_aten_relu: {
            min_fuse_set_size: 2}}}}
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
        needs: [op relu, post_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [38, 39, 40]}
      - release: 2.13.0+cpu
        stage: pass
        parts: [apply_group_batch_fusion]
        harm: alias
        needs: [op relu, post_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {BatchPointwiseOpsPostGradFusion.fuse: [1, 2, 3, 5, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16,
            18, 19, 20, 21, 22, 23, 24, 25, 26], _OrderedSet.__contains__: [1], _OrderedSet.__init__: [
            1, 2, 4], _OrderedSet.__iter__: [1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [
            12, 13, 15, 16, 17, 18, 20, 22, 25, 26, 27, 31, 32, 35, 36, 38, 39, 40, 44], find_independent_subset_greedy: [
            24, 41, 42, 47, 49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [38, 39, 40]}
    triggers:
      - {ops: [relu], traits: [post_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          unsqueeze = torch.ops.aten.unsqueeze(arg0_1, dim = 0)
          unsqueeze_1 = torch.ops.aten.unsqueeze(arg1_1, dim = 0)
          cat = torch.ops.aten.cat([unsqueeze, unsqueeze_1], dim = 0)
          relu_default = torch.ops.aten.relu.default(cat)
          select_1 = torch.ops.aten.select(relu_default, 0, 1)
          select = torch.ops.aten.select(relu_default, 0, 0)
          return (select, select_1)
  - title: sub then sub with post_grad_fusion_options returns outputs that wrongly share storage
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
        b: {dtype: float32, shape: [1], values: [1.0]}
        c: {dtype: float32, shape: [1], values: [-1.0]}
      body:
        - y1 = sub(x, a)
        - y2 = sub(b, c)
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
        needs: [op sub, post_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [38, 39, 40]}
      - release: 2.13.0+cpu
        stage: pass
        parts: [apply_group_batch_fusion]
        harm: alias
        needs: [op sub, post_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {BatchPointwiseMathOpsPostGradFusion.fuse: [1, 2, 3, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15,
            16, 18, 19, 22, 23, 24, 25, 27, 28, 29, 30, 31, 33, 34, 35, 36, 37, 38], BatchPointwiseMathOpsPostGradFusion.fuse/<listcomp>: [
            0], _OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 31, 32, 35, 36, 38, 39, 40, 44], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [38, 39, 40]}
    triggers:
      - {ops: [sub], traits: [post_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1, arg3_1):
          unsqueeze = torch.ops.aten.unsqueeze(arg0_1, dim = 0)
          unsqueeze_1 = torch.ops.aten.unsqueeze(arg2_1, dim = 0)
          cat = torch.ops.aten.cat([unsqueeze, unsqueeze_1], dim = 0)
          unsqueeze_2 = torch.ops.aten.unsqueeze(arg1_1, dim = 0)
          unsqueeze_3 = torch.ops.aten.unsqueeze(arg3_1, dim = 0)
          cat_1 = torch.ops.aten.cat([unsqueeze_2, unsqueeze_3], dim = 0)
          sub_tensor = torch.ops.aten.sub.Tensor(cat, cat_1)
          select_1 = torch.ops.aten.select(sub_tensor, 0, 1)
          select = torch.ops.aten.select(sub_tensor, 0, 0)
          return (select, select_1)
  - title: mul then mul with post_grad_fusion_options returns outputs that wrongly share storage
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
        b: {dtype: float32, shape: [1], values: [1.0]}
        c: {dtype: float32, shape: [1], values: [-1.0]}
      body:
        - y1 = mul(x, a)
        - y2 = mul(b, c)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {batch_aten_mul: {min_fuse_set_size: 2}}}}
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
        needs: [op mul, post_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [38, 39, 40]}
      - release: 2.13.0+cpu
        stage: pass
        parts: [apply_group_batch_fusion]
        harm: alias
        needs: [op mul, post_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {BatchPointwiseMathOpsPostGradFusion.fuse: [1, 2, 3, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15,
            16, 18, 19, 22, 23, 24, 25, 27, 28, 29, 30, 31, 33, 34, 35, 36, 37, 38], BatchPointwiseMathOpsPostGradFusion.fuse/<listcomp>: [
            0], _OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 31, 32, 35, 36, 38, 39, 40, 44], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [38, 39, 40]}
    triggers:
      - {ops: [mul], traits: [post_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1, arg3_1):
          unsqueeze = torch.ops.aten.unsqueeze(arg0_1, dim = 0)
          unsqueeze_1 = torch.ops.aten.unsqueeze(arg2_1, dim = 0)
          cat = torch.ops.aten.cat([unsqueeze, unsqueeze_1], dim = 0)
          unsqueeze_2 = torch.ops.aten.unsqueeze(arg1_1, dim = 0)
          unsqueeze_3 = torch.ops.aten.unsqueeze(arg3_1, dim = 0)
          cat_1 = torch.ops.aten.cat([unsqueeze_2, unsqueeze_3], dim = 0)
          mul_tensor = torch.ops.aten.mul.Tensor(cat, cat_1)
          select_1 = torch.ops.aten.select(mul_tensor, 0, 1)
          select = torch.ops.aten.select(mul_tensor, 0, 0)
          return (select, select_1)
upstream: null
