format: 3
title: sigmoid then sigmoid of a float16 tensor with pre_grad_fusion_options returns dtype float32, not float16
kind: dtype
severity: bug
signature: inductor/pass/apply_group_batch_fusion/result/half,op sigmoid,pre_grad_fusion_options
replay: python -m fuzz replay crashes/dtype-sigmoid-sigmoid-b721ea.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float16, shape: [1], values: [0.0]}
  body:
    - y1 = sigmoid(x)
    - y2 = sigmoid(a)
  outputs: [y1, y2]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_sigmoid: {min_fuse_set_size: 2}}}}
divergence:
  where: y2
  eager: float16
  compiled: float32
first_wrong_stage: inductor
blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
cured_by: [pass apply_group_batch_fusion]
related:
  - alias-nan_to_num-nan_to_num-5070e9.yaml
  - alias-layer_norm-layer_norm-131724.yaml
  - dtype-sigmoid-sigmoid-8ef3a4.yaml
  - error-clamp-clamp-2108b9.yaml
  - error-linear-linear-6ae209.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: result
    needs: [half, op sigmoid, pre_grad_fusion_options]
    may_need: [particular values, varied values]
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
    harm: result
    needs: [half, op sigmoid, pre_grad_fusion_options]
    may_need: [particular values, varied values]
    entry: apply_group_batch_fusion
    lines: {BatchPointwiseOpsPreGradFusion.fuse: [1, 2, 3, 5, 6, 7, 8, 9, 11, 12, 13, 15, 16, 28, 29,
        30, 32, 33, 35, 36, 38, 39, 41, 42, 43, 44, 45, 46, 47], _OrderedSet.__contains__: [1], _OrderedSet.__init__: [
        1, 2, 4], _OrderedSet.__iter__: [1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12,
        13, 15, 16, 17, 18, 20, 22, 25, 26, 27, 31, 32, 35, 36, 38, 39, 40, 44], find_independent_subset_greedy: [
        24, 41, 42, 47, 49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
        0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13, 15],
      get_fusion_candidates: [16, 38, 39, 40]}
triggers:
  - {ops: [sigmoid], traits: [half, pre_grad_fusion_options]}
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
generated: |-
  def forward(self, arg0_1, arg1_1):
      cat = torch.ops.aten.cat.default([arg0_1, arg1_1])
      view = torch.ops.aten.reshape.default(cat, [2, 1])
      sigmoid = torch.ops.aten.sigmoid.default(view)
      unbind = torch.ops.aten.unbind.int(sigmoid)
      getitem = unbind[0]
      getitem_1 = unbind[1]
      return (getitem, getitem_1)
also_named:
  - inductor/pass/apply_group_batch_fusion/result/integer,op nan_to_num,particular arguments,pre_grad_fusion_options
other_programs:
  - title: nan_to_num with posinf=9.0 and neginf=-9.0 then nan_to_num with posinf=9.0 and neginf=-9.0
      of an int64 tensor with pre_grad_fusion_options returns dtype float32, not int64
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: int64, shape: [1], values: [-1]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y1 = nan_to_num(x, posinf=9.0, neginf=-9.0)
        - y2 = nan_to_num(a, posinf=9.0, neginf=-9.0)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_nan_to_num: {
            min_fuse_set_size: 2}}}}
    divergence:
      where: y1
      eager: int64
      compiled: float32
    first_wrong_stage: inductor
    blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
    cured_by: [pass apply_group_batch_fusion]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [apply_group_batch_fusion]
        harm: result
        needs: [integer, op nan_to_num, particular arguments, pre_grad_fusion_options]
        may_need: [0-d, bool, device=, dtype=, layout=, neginf=, neginf=negative, op clone, op eq, op
            isnan, op isneginf, op isposinf, op scalar_tensor, op to, op where, other=, other=negative,
          particular values, posinf=, s=, s=0, s=negative, self=, self=0, self=negative, varied values]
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
        harm: result
        needs: [integer, op nan_to_num, particular arguments, pre_grad_fusion_options]
        may_need: [0-d, bool, device=, dtype=, layout=, neginf=, neginf=negative, op clone, op eq, op
            isnan, op isneginf, op isposinf, op scalar_tensor, op to, op where, other=, other=negative,
          particular values, posinf=, s=, s=0, s=negative, self=, self=0, self=negative, varied values]
        entry: apply_group_batch_fusion
        lines: {BatchMathOpsPreGradFusion.fuse: [1, 2, 3, 4, 6, 7, 8, 9, 10, 12, 13, 14, 16, 17, 18, 19,
            20, 22, 23, 25, 26, 28, 29, 31, 32, 33, 34, 35, 36, 37], _OrderedSet.__contains__: [1], _OrderedSet.__init__: [
            1, 2, 4], _OrderedSet.__iter__: [1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [
            12, 13, 15, 16, 17, 18, 20, 22, 25, 26, 27, 31, 32, 35, 36, 38, 39, 40, 44], find_independent_subset_greedy: [
            24, 41, 42, 47, 49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [16, 38, 39, 40]}
    triggers:
      - {ops: [nan_to_num], traits: [integer, pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          cat = torch.ops.aten.cat.default([arg0_1, arg1_1])
          view = torch.ops.aten.reshape.default(cat, [2, 1])
          eq_1 = torch.ops.aten.eq.Scalar(view, inf)
          full_default_2 = torch.ops.aten.full.default([], 9.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          eq = torch.ops.aten.eq.Scalar(view, -inf)
          full_default_1 = torch.ops.aten.full.default([], -9.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          isnan = torch.ops.aten.isnan.default(view)
          full_default = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          where = torch.ops.aten.where.self(isnan, full_default, view)
          where_1 = torch.ops.aten.where.self(eq, full_default_1, where)
          where_2 = torch.ops.aten.where.self(eq_1, full_default_2, where_1)
          unbind = torch.ops.aten.unbind.int(where_2)
          getitem = unbind[0]
          getitem_1 = unbind[1]
          return (getitem, getitem_1)
  - title: layer_norm with bias and eps=1e-05 then layer_norm with bias and eps=1e-05 of a float16 tensor
      with pre_grad_fusion_options returns dtype float32, not float16
    kind: dtype
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [1], values: [0.0]}
        x: {dtype: float32, shape: [1], values: [0.0]}
        b: {dtype: float16, shape: [1], values: [1.0]}
      body:
        - y1 = layer_norm(x, [1], bias=a, eps=1e-05)
        - y2 = layer_norm(b, [1], bias=a, eps=1e-05)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_layernorm: {min_fuse_set_size: 2}}}}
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
        needs: [half, op layer_norm, particular arguments, pre_grad_fusion_options]
        may_need: [correction=, correction=0, dtype=, eps=, keepdim=True, normalized_shape=, op add, op
            mul, op native_layer_norm, op rsqrt, op sub, op to, op var_mean, other=, particular values,
          size 1, unbiased=False, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [16, 38, 39, 40]}
    triggers:
      - {ops: [layer_norm], traits: [half, pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          cat = torch.ops.aten.cat.default([arg0_1, arg2_1])
          view = torch.ops.aten.reshape.default(cat, [2, 1])
          var_mean = torch.ops.aten.var_mean.correction(view, [1], correction = 0, keepdim = True)
          getitem = var_mean[0]
          getitem_1 = var_mean[1]
          unsqueeze = torch.ops.aten.unsqueeze.default(arg1_1, 0)
          expand = torch.ops.aten.expand.default(unsqueeze, [2, 1])
          view_1 = torch.ops.aten.reshape.default(expand, [2])
          clone = torch.ops.aten.clone.default(view_1)
          view_2 = torch.ops.aten.reshape.default(clone, [2, 1])
          sub = torch.ops.aten.sub.Tensor(view, getitem_1)
          add = torch.ops.aten.add.Tensor(getitem, 1e-05)
          rsqrt = torch.ops.aten.rsqrt.default(add)
          mul = torch.ops.aten.mul.Tensor(sub, rsqrt)
          add_1 = torch.ops.aten.add.Tensor(view_2, mul)
          unbind = torch.ops.aten.unbind.int(add_1, -2)
          getitem_2 = unbind[0]
          getitem_3 = unbind[1]
          return (getitem_2, getitem_3)
  - title: tanh then tanh of a float16 tensor with pre_grad_fusion_options returns dtype float32, not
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
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_tanh: {min_fuse_set_size: 2}}}}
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
        needs: [half, op tanh, pre_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [16, 38, 39, 40]}
    triggers:
      - {ops: [tanh], traits: [half, pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          cat = torch.ops.aten.cat.default([arg0_1, arg1_1])
          view = torch.ops.aten.reshape.default(cat, [2, 1])
          tanh = torch.ops.aten.tanh.default(view)
          unbind = torch.ops.aten.unbind.int(tanh)
          getitem = unbind[0]
          getitem_1 = unbind[1]
          return (getitem, getitem_1)
  - title: nan_to_num with posinf=9.0 then nan_to_num with posinf=9.0 of a float16 tensor with pre_grad_fusion_options
      returns dtype float32, not float16
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: float16, shape: [1, 1, 1], values: [0.0]}
        a: {dtype: float32, shape: [1, 1, 1], values: [-2.0]}
      body:
        - y1 = nan_to_num(x, posinf=9.0)
        - y2 = nan_to_num(a, posinf=9.0)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_nan_to_num: {
            min_fuse_set_size: 2}}}}
    divergence:
      where: y1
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
        needs: [half, op nan_to_num, particular arguments, pre_grad_fusion_options]
        may_need: [0-d, bool, device=, dtype=, extreme, layout=, op eq, op isnan, op isneginf, op isposinf,
          op scalar_tensor, op to, op where, other=, other=negative, particular values, posinf=, s=, s=0,
          s=negative, self=, self=0, self=negative, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [16, 38, 39, 40]}
    triggers:
      - {ops: [nan_to_num], traits: [half, pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          cat = torch.ops.aten.cat.default([arg0_1, arg1_1])
          view = torch.ops.aten.reshape.default(cat, [2, 1, 1, 1])
          eq_1 = torch.ops.aten.eq.Scalar(view, inf)
          full_default_2 = torch.ops.aten.full.default([], 9.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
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
  - title: detach then detach of a float16 tensor with pre_grad_fusion_options returns dtype float32,
      not float16
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: float16, shape: [1, 1, 1, 1, 1], values: [124.0]}
        a: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [-77.0]}
      body:
        - y1 = detach(x)
        - y2 = detach(a)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_detach: {min_fuse_set_size: 2}}}}
    divergence:
      where: y1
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
        needs: [half, op detach, pre_grad_fusion_options]
        may_need: [op alias, particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [16, 38, 39, 40]}
    triggers:
      - {ops: [detach], traits: [half, pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          cat = torch.ops.aten.cat.default([arg0_1, arg1_1])
          view = torch.ops.aten.reshape.default(cat, [2, 1, 1, 1, 1, 1])
          unbind = torch.ops.aten.unbind.int(view)
          getitem = unbind[0]
          getitem_1 = unbind[1]
          return (getitem, getitem_1)
  - title: clamp with min=1.0 then clamp with min=1.0 of a float16 tensor with pre_grad_fusion_options
      returns dtype float32, not float16
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float16, shape: [1], values: [0.0]}
      body:
        - y1 = clamp(x, min=1.0)
        - y2 = clamp(a, min=1.0)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_clamp: {min_fuse_set_size: 2}}}}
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
        needs: [half, op clamp, particular arguments, pre_grad_fusion_options]
        may_need: [dtype=, min=, min=1, op clamp_min, op to, particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [16, 38, 39, 40]}
    triggers:
      - {ops: [clamp], traits: [half, pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          cat = torch.ops.aten.cat.default([arg0_1, arg1_1])
          view = torch.ops.aten.reshape.default(cat, [2, 1])
          clamp_min = torch.ops.aten.clamp_min.default(view, 1.0)
          unbind = torch.ops.aten.unbind.int(clamp_min)
          getitem = unbind[0]
          getitem_1 = unbind[1]
          return (getitem, getitem_1)
upstream: null
# This join is model-labelled.
same_as:
  - 'inductor/pass/apply_group_batch_fusion/result/half,op sigmoid,pre_grad_fusion_options'
  - 'inductor/pass/apply_group_batch_fusion/result/integer,op nan_to_num,particular arguments,pre_grad_fusion_options'
