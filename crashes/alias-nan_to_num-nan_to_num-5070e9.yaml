format: 3
title: nan_to_num then nan_to_num with pre_grad_fusion_options returns outputs that wrongly share storage
kind: alias
severity: bug
signature: inductor/pass/apply_group_batch_fusion/alias/op nan_to_num,pre_grad_fusion_options
replay: python -m fuzz replay crashes/alias-nan_to_num-nan_to_num-5070e9.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y1 = nan_to_num(x)
    - y2 = nan_to_num(a)
  outputs: [y1, y2]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_nan_to_num: {min_fuse_set_size: 2}}}}
divergence:
  where: y2
  with: y1
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
cured_by: [pass apply_group_batch_fusion]
related:
  - dtype-sigmoid-sigmoid-b721ea.yaml
  - alias-layer_norm-layer_norm-131724.yaml
  - error-clamp-clamp-2108b9.yaml
  - error-linear-linear-6ae209.yaml
  - alias-detach-detach-5588e0.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: alias
    needs: [op nan_to_num, pre_grad_fusion_options]
    may_need: [0-d, bool, device=, dtype=, extreme, layout=, op eq, op isnan, op isneginf, op isposinf,
      op scalar_tensor, op to, op where, other=, other=negative, particular values, s=, s=0, s=negative,
      self=, self=0, self=negative, varied values]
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
    needs: [op nan_to_num, pre_grad_fusion_options]
    may_need: [0-d, bool, device=, dtype=, extreme, layout=, op eq, op isnan, op isneginf, op isposinf,
      op scalar_tensor, op to, op where, other=, other=negative, particular values, s=, s=0, s=negative,
      self=, self=0, self=negative, varied values]
    entry: apply_group_batch_fusion
    lines: {BatchMathOpsPreGradFusion.fuse: [1, 2, 3, 4, 6, 7, 8, 9, 10, 12, 13, 14, 16, 17, 18, 19, 20,
        22, 23, 25, 26, 28, 29, 31, 32, 33, 34, 35, 36, 37], _OrderedSet.__contains__: [1], _OrderedSet.__init__: [
        1, 2, 4], _OrderedSet.__iter__: [1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12,
        13, 15, 16, 17, 18, 20, 22, 25, 26, 27, 31, 32, 35, 36, 38, 39, 40, 44], find_independent_subset_greedy: [
        24, 41, 42, 47, 49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
        0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13, 15],
      get_fusion_candidates: [16, 38, 39, 40]}
triggers:
  - {ops: [nan_to_num], traits: [pre_grad_fusion_options]}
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
      cat = torch.ops.aten.cat.default([arg0_1, arg1_1])
      view = torch.ops.aten.reshape.default(cat, [2, 1])
      eq_1 = torch.ops.aten.eq.Scalar(view, inf)
      full_default_2 = torch.ops.aten.full.default([], 3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      eq = torch.ops.aten.eq.Scalar(view, -inf)
      full_default_1 = torch.ops.aten.full.default([], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      isnan = torch.ops.aten.isnan.default(view)
      full_default = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      where = torch.ops.aten.where.self(isnan, full_default, view)
      where_1 = torch.ops.aten.where.self(eq, full_default_1, where)
      where_2 = torch.ops.aten.where.self(eq_1, full_default_2, where_1)
      unbind = torch.ops.aten.unbind.int(where_2)
      getitem = unbind[0]
      getitem_1 = unbind[1]
      return (getitem, getitem_1)
other_programs:
  - title: sigmoid then sigmoid with pre_grad_fusion_options returns outputs that wrongly share storage
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y1 = sigmoid(x)
        - y2 = sigmoid(a)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_sigmoid: {min_fuse_set_size: 2}}}}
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
        needs: [op sigmoid, pre_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [16, 38, 39, 40]}
      - release: 2.13.0+cpu
        stage: pass
        parts: [apply_group_batch_fusion]
        harm: alias
        needs: [op sigmoid, pre_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {BatchPointwiseOpsPreGradFusion.fuse: [1, 2, 3, 5, 6, 7, 8, 9, 11, 12, 13, 15, 16, 28,
            29, 30, 32, 33, 35, 36, 38, 39, 41, 42, 43, 44, 45, 46, 47], _OrderedSet.__contains__: [1],
          _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [
            12, 13, 15, 16, 17, 18, 20, 22, 25, 26, 27, 31, 32, 35, 36, 38, 39, 40, 44], find_independent_subset_greedy: [
            24, 41, 42, 47, 49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [16, 38, 39, 40]}
    triggers:
      - {ops: [sigmoid], traits: [pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          cat = torch.ops.aten.cat.default([arg0_1, arg1_1])
          view = torch.ops.aten.reshape.default(cat, [2, 1])
          sigmoid = torch.ops.aten.sigmoid.default(view)
          unbind = torch.ops.aten.unbind.int(sigmoid)
          getitem = unbind[0]
          getitem_1 = unbind[1]
          return (getitem, getitem_1)
  - title: tanh then tanh with pre_grad_fusion_options returns outputs that wrongly share storage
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
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_tanh: {min_fuse_set_size: 2}}}}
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
        needs: [op tanh, pre_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [16, 38, 39, 40]}
      - release: 2.13.0+cpu
        stage: pass
        parts: [apply_group_batch_fusion]
        harm: alias
        needs: [op tanh, pre_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {BatchPointwiseOpsPreGradFusion.fuse: [1, 2, 3, 5, 6, 7, 8, 9, 11, 12, 13, 15, 16, 28,
            29, 30, 32, 33, 35, 36, 38, 39, 41, 42, 43, 44, 45, 46, 47], _OrderedSet.__contains__: [1],
          _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [
            12, 13, 15, 16, 17, 18, 20, 22, 25, 26, 27, 31, 32, 35, 36, 38, 39, 40, 44], find_independent_subset_greedy: [
            24, 41, 42, 47, 49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [16, 38, 39, 40]}
    triggers:
      - {ops: [tanh], traits: [pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          cat = torch.ops.aten.cat.default([arg0_1, arg1_1])
          view = torch.ops.aten.reshape.default(cat, [2, 1])
          tanh = torch.ops.aten.tanh.default(view)
          unbind = torch.ops.aten.unbind.int(tanh)
          getitem = unbind[0]
          getitem_1 = unbind[1]
          return (getitem, getitem_1)
  - title: clamp with min=-1.0 and max=1.0 then clamp with min=-1.0 and max=1.0 with pre_grad_fusion_options
      returns outputs that wrongly share storage
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y1 = clamp(x, min=-1.0, max=1.0)
        - y2 = clamp(a, min=-1.0, max=1.0)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_clamp: {min_fuse_set_size: 2}}}}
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
        needs: [op clamp, particular arguments, pre_grad_fusion_options]
        may_need: [dtype=, max=, max=1, min=, min=negative, op clamp_max, op clamp_min, op to, particular
            values, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [16, 38, 39, 40]}
      - release: 2.13.0+cpu
        stage: pass
        parts: [apply_group_batch_fusion]
        harm: alias
        needs: [op clamp, particular arguments, pre_grad_fusion_options]
        may_need: [dtype=, max=, max=1, min=, min=negative, op clamp_max, op clamp_min, op to, particular
            values, varied values]
        entry: apply_group_batch_fusion
        lines: {BatchMathOpsPreGradFusion.fuse: [1, 2, 3, 4, 6, 7, 8, 9, 10, 12, 13, 14, 16, 17, 18, 19,
            20, 22, 23, 25, 26, 28, 29, 31, 32, 33, 34, 35, 36, 37], _OrderedSet.__contains__: [1], _OrderedSet.__init__: [
            1, 2, 4], _OrderedSet.__iter__: [1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [
            12, 13, 15, 16, 17, 18, 20, 22, 25, 26, 27, 31, 32, 35, 36, 38, 39, 40, 44], find_independent_subset_greedy: [
            24, 41, 42, 47, 49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [16, 38, 39, 40]}
    triggers:
      - {ops: [clamp], traits: [pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          cat = torch.ops.aten.cat.default([arg0_1, arg1_1])
          view = torch.ops.aten.reshape.default(cat, [2, 1])
          clamp_min = torch.ops.aten.clamp_min.default(view, -1.0)
          clamp_max = torch.ops.aten.clamp_max.default(clamp_min, 1.0)
          unbind = torch.ops.aten.unbind.int(clamp_max)
          getitem = unbind[0]
          getitem_1 = unbind[1]
          return (getitem, getitem_1)
upstream: null
