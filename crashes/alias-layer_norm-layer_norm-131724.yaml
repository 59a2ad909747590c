format: 3
title: layer_norm with weight and bias and eps=1e-05 then layer_norm with weight and bias and eps=1e-05 with pre_grad_fusion_options returns outputs that wrongly share storage
kind: alias
severity: bug
signature: inductor/pass/apply_group_batch_fusion/alias/op layer_norm,particular arguments,pre_grad_fusion_options
replay: python -m fuzz replay crashes/alias-layer_norm-layer_norm-131724.yaml
program:
  inputs:
    a: {dtype: float32, shape: [1, 1, 1], values: [0.0]}
    b: {dtype: float32, shape: [1, 1, 1], values: [1.0]}
    x: {dtype: float32, shape: [1, 1, 1], values: [1.0]}
    c: {dtype: float32, shape: [1, 1, 1], values: [-1.0]}
  body:
    - y1 = layer_norm(x, [1, 1, 1], weight=a, bias=b, eps=1e-05)
    - y2 = layer_norm(c, [1, 1, 1], weight=a, bias=b, eps=1e-05)
  outputs: [y1, y2]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_layernorm: {min_fuse_set_size: 2}}}}
divergence:
  where: y2
  with: y1
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
cured_by: [pass apply_group_batch_fusion]
related:
  - stride-dropout-dropout-4edb11.yaml
  - error-clamp-clamp-2108b9.yaml
  - error-linear-linear-6ae209.yaml
  - alias-detach-detach-5588e0.yaml
  - alias-linear-linear-251316.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: alias
    needs: [op layer_norm, particular arguments, pre_grad_fusion_options]
    may_need: [correction=, correction=0, eps=, keepdim=True, normalized_shape=, op add, op mul, op native_layer_norm,
      op rsqrt, op sub, op var_mean, other=, particular values, size 1, unbiased=False, varied values]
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
    needs: [op layer_norm, particular arguments, pre_grad_fusion_options]
    may_need: [correction=, correction=0, eps=, keepdim=True, normalized_shape=, op add, op mul, op native_layer_norm,
      op rsqrt, op sub, op var_mean, other=, particular values, size 1, unbiased=False, varied values]
    entry: apply_group_batch_fusion
    lines: {BatchLayernormFusion.fuse: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18,
        19, 20, 21, 22, 23, 24, 25, 27, 28, 30, 32, 34, 38, 39, 40, 42, 43, 44, 45, 47, 50, 51, 52, 54,
        58, 59, 60, 61, 63, 65, 66, 67, 68, 70, 71, 73, 74, 75, 77, 78, 79, 81, 82, 84, 85, 86, 115, 116,
        117, 118, 120, 121, 122, 123, 124, 127, 128, 129, 130, 132, 133, 134, 135], BatchLayernormFusion.fuse/<genexpr>: [
        0], _OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [1],
      _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25, 26, 27,
        31, 32, 35, 36, 38, 39, 40, 44], find_independent_subset_greedy: [24, 41, 42, 47, 49, 50, 51,
        52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
        0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13, 15],
      get_fusion_candidates: [16, 38, 39, 40]}
triggers:
  - {ops: [layer_norm], traits: [pre_grad_fusion_options]}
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
  def forward(self, arg0_1, arg1_1, arg2_1, arg3_1):
      cat = torch.ops.aten.cat.default([arg0_1, arg3_1])
      view = torch.ops.aten.reshape.default(cat, [2, 1, 1, 1])
      var_mean = torch.ops.aten.var_mean.correction(view, [1, 2, 3], correction = 0, keepdim = True)
      getitem = var_mean[0]
      getitem_1 = var_mean[1]
      unsqueeze_1 = torch.ops.aten.unsqueeze.default(arg2_1, 0)
      expand_1 = torch.ops.aten.expand.default(unsqueeze_1, [2, 1, 1, 1])
      view_3 = torch.ops.aten.reshape.default(expand_1, [2, 1, 1])
      clone_1 = torch.ops.aten.clone.default(view_3)
      view_4 = torch.ops.aten.reshape.default(clone_1, [2, 1, 1, 1])
      unsqueeze = torch.ops.aten.unsqueeze.default(arg1_1, 0)
      expand = torch.ops.aten.expand.default(unsqueeze, [2, 1, 1, 1])
      view_1 = torch.ops.aten.reshape.default(expand, [2, 1, 1])
      clone = torch.ops.aten.clone.default(view_1)
      view_2 = torch.ops.aten.reshape.default(clone, [2, 1, 1, 1])
      sub = torch.ops.aten.sub.Tensor(view, getitem_1)
      add = torch.ops.aten.add.Tensor(getitem, 1e-05)
      rsqrt = torch.ops.aten.rsqrt.default(add)
      mul = torch.ops.aten.mul.Tensor(sub, rsqrt)
      mul_1 = torch.ops.aten.mul.Tensor(view_2, mul)
      add_1 = torch.ops.aten.add.Tensor(view_4, mul_1)
      unbind = torch.ops.aten.unbind.int(add_1, -4)
      getitem_2 = unbind[0]
      getitem_3 = unbind[1]
      return (getitem_2, getitem_3)
other_programs:
  - title: dropout with p=0.0 then dropout with p=0.0 with pre_grad_fusion_options returns a copy, not
      a view
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y1 = dropout(x, p=0.0)
        - y2 = dropout(a, p=0.0)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_dropout: {min_fuse_set_size: 2}}}}
    divergence:
      where: y1
      with: x
      eager: true
      compiled: false
    first_wrong_stage: inductor
    blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
    cured_by: [pass apply_group_batch_fusion]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [apply_group_batch_fusion]
        harm: alias
        needs: [op dropout, particular arguments, pre_grad_fusion_options]
        may_need: [particular values, varied values]
        entry: apply_group_batch_fusion
        lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [
            1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25,
            26, 27, 32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47,
            49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
            0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13,
            15], get_fusion_candidates: [16, 38, 39, 40]}
    triggers:
      - {ops: [dropout], traits: [pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          cat = torch.ops.aten.cat.default([arg0_1, arg1_1])
          view = torch.ops.aten.reshape.default(cat, [2, 1])
          unbind = torch.ops.aten.unbind.int(view)
          getitem = unbind[0]
          getitem_1 = unbind[1]
          return (getitem, getitem_1)
  - title: nan_to_num with posinf=9.0 then nan_to_num with posinf=9.0 with pre_grad_fusion_options returns
      outputs that wrongly share storage
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y1 = nan_to_num(x, posinf=9.0)
        - y2 = nan_to_num(a, posinf=9.0)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_nan_to_num: {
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
        needs: [op nan_to_num, particular arguments, pre_grad_fusion_options]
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
      - {ops: [nan_to_num], traits: [pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          cat = torch.ops.aten.cat.default([arg0_1, arg1_1])
          view = torch.ops.aten.reshape.default(cat, [2, 1])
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
upstream: null
