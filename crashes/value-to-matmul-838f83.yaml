format: 3
title: softmax then to then matmul of a bool tensor returns 0, not -3.881
kind: value
severity: bug
signature: inductor/pattern _sfdp_replacement_19/value
replay: python -m fuzz replay crashes/value-to-matmul-838f83.yaml
program:
  inputs:
    b: {dtype: bool, shape: [1, 1, 2, 2], values: [false, false, true, true]}
    c: {dtype: float32, shape: [1, 1, 2, 2], values: [-3.0, -1.0, -2.0, 0.0]}
    x: {dtype: float16, shape: [2, 1, 1, 2], values: [1.0, 2.0, 0.0, -1.0]}
    a: {dtype: float16, shape: [2, 1, 2, 2], values: [1.0, 0.0, -5.0, -3.0, -4.0, -2.0, -1.0, 2.0]}
    d: {dtype: float16, shape: [2, 1, 2, 2], values: [0.0, -3.0, -1.0, -4.0, -2.0, 1.0, 3.0, 2.0]}
  body:
    - y1 = permute(x, [0, 1, 3, 2])
    - y2 = matmul(a, y1)
    - y3 = full([], 0.33333, dtype=float16)
    - y4 = div(y2, y3)
    - y5 = full([], -65504.0, dtype=float16)
    - y6 = where(b, y4, y5)
    - y7 = add(y6, c)
    - y8 = softmax(y7, dim=-1)
    - y9 = to(y8, float16)
    - y10 = matmul(y9, d)
  outputs: [y10]
compile: {backend: inductor, device: cpu}
divergence:
  where: y10
  element: [0, 0, 0, 1]
  eager: -3.880859375
  compiled: 0.0
  float64: -3.8807970779778818
  wrong: 4 of 8
  dynamo_same: false
  proved_by: runs of its ATen ops
first_wrong_stage: inductor
blame: _sfdp_replacement_19 (_inductor/fx_passes/fuse_attention.py:594)
cured_by: [pattern _sfdp_replacement_19]
related:
  - shape-safe_softmax-matmul-e2c5e3.yaml
  - value-softmax-bmm-65c515.yaml
  - value-softmax-matmul-72ffe4.yaml
  - dtype-to-matmul-627683.yaml
  - stride-softmax-matmul-2d2b78.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [_sfdp_replacement_19]
    harm: result
    needs: [half, particular arguments]
    may_need: [0-d, bool, device=, dtype=, extreme, fill_value=, fill_value=negative, half_to_float=False,
      keepdim=True, pin_memory=False, size 1, size=, 'size=[]']
    entry: partialize_and_update_signature
    lines: {_sfdp_replacement_19: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [_sfdp_replacement_19]
    harm: result
    needs: [particular arguments]
    may_need: [0-d, bool, device=, dtype=, extreme, fill_value=, fill_value=negative, half_to_float=False,
      keepdim=True, pin_memory=False, size 1, size=, 'size=[]']
    entry: partialize_and_update_signature
    lines: {_sfdp_replacement_19: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13], partialize_and_update_signature/wrapper: [
        1]}
triggers:
  - {ops: [div, matmul, permute, softmax, to, where], traits: [bool, extreme, half]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1):
      convert_element_type_default = torch.ops.prims.convert_element_type.default(arg1_1, torch.float32)
      mul_scalar = torch.ops.aten.mul.Scalar(convert_element_type_default, 1.7320594678878676)
      expand_default = torch.ops.aten.expand.default(mul_scalar, [2, 1, 2, 2])
      view_default = torch.ops.aten.reshape.default(expand_default, [2, 2, 2])
      convert_element_type_default_1 = torch.ops.prims.convert_element_type.default(arg0_1, torch.float32)
      permute_default = torch.ops.aten.permute.default(convert_element_type_default_1, [0, 1, 3, 2])
      mul_scalar_1 = torch.ops.aten.mul.Scalar(permute_default, 1.7320594678878676)
      expand_default_1 = torch.ops.aten.expand.default(mul_scalar_1, [2, 1, 2, 1])
      view_default_1 = torch.ops.aten.reshape.default(expand_default_1, [2, 2, 1])
      bmm_default = torch.ops.aten.bmm.default(view_default, view_default_1)
      view_default_2 = torch.ops.aten.reshape.default(bmm_default, [2, 1, 2, 1])
      full_default_2 = torch.ops.aten.full.default([], -inf, dtype = torch.float16, device = device(type='cpu'), pin_memory = False)
      where_self = torch.ops.aten.where.self(arg2_1, arg3_1, full_default_2)
      add_tensor = torch.ops.aten.add.Tensor(view_default_2, where_self)
      eq_scalar = torch.ops.aten.eq.Scalar(add_tensor, -inf)
      logical_not_default = torch.ops.aten.logical_not.default(eq_scalar)
      any_dim = torch.ops.aten.any.dim(logical_not_default, -1, True)
      logical_not_default_1 = torch.ops.aten.logical_not.default(any_dim)
      full_default_3 = torch.ops.aten.full.default([2, 1, 2, 2], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      amax_default = torch.ops.aten.amax.default(add_tensor, [-1], True)
      sub_tensor = torch.ops.aten.sub.Tensor(add_tensor, amax_default)
      exp_default = torch.ops.aten.exp.default(sub_tensor)
      sum_dim_int_list = torch.ops.aten.sum.dim_IntList(exp_default, [-1], True)
      div_tensor = torch.ops.aten.div.Tensor(exp_default, sum_dim_int_list)
      where_self_1 = torch.ops.aten.where.self(logical_not_default_1, full_default_3, div_tensor)
      expand_default_2 = torch.ops.aten.expand.default(where_self_1, [2, 1, 2, 2])
      view_default_3 = torch.ops.aten.reshape.default(expand_default_2, [2, 2, 2])
      convert_element_type_default_2 = torch.ops.prims.convert_element_type.default(arg4_1, torch.float32)
      expand_default_3 = torch.ops.aten.expand.default(convert_element_type_default_2, [2, 1, 2, 2])
      view_default_4 = torch.ops.aten.reshape.default(expand_default_3, [2, 2, 2])
      bmm_default_1 = torch.ops.aten.bmm.default(view_default_3, view_default_4)
      view_default_5 = torch.ops.aten.reshape.default(bmm_default_1, [2, 1, 2, 2])
      convert_element_type_default_3 = torch.ops.prims.convert_element_type.default(view_default_5, torch.float16)
      return (convert_element_type_default_3,)
other_programs:
  - title: where then softmax then matmul of a bool tensor returns 3, not -2
    kind: value
    severity: bug
    program:
      inputs:
        b: {dtype: bool, shape: [1, 1, 2, 2], values: [false, true, true, false]}
        c: {dtype: float32, shape: [1, 1, 2, 2], values: [-3.0, -1.0, -2.0, 0.0]}
        x: {dtype: float32, shape: [1, 2, 2, 2], values: [154.0, 177.0, 37.0, 113.0, 238.0, -106.0, 16.0,
            240.0]}
        a: {dtype: float32, shape: [1, 2, 2, 2], values: [31.0, 166.0, 73.0, 155.0, -142.0, -226.0, -195.0,
            230.0]}
        d: {dtype: float32, shape: [1, 2, 2, 2], values: [0.0, -3.0, -1.0, -4.0, -2.0, 1.0, 3.0, 2.0]}
      body:
        - y1 = permute(x, [0, 1, 3, 2])
        - y2 = matmul(a, y1)
        - y3 = full([], 0.66666)
        - y4 = div(y2, y3)
        - y5 = full([], -65504.0)
        - y6 = where(b, y4, y5)
        - y7 = add(y6, c)
        - y8 = softmax(y7, dim=-1)
        - y9 = matmul(y8, d)
      outputs: [y9]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y9
      element: [0, 1, 0, 0]
      eager: -2.0
      compiled: 3.0
      float64: -2.0
      wrong: 4 of 8
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: inductor
    blame: _sfdp_replacement_19 (_inductor/fx_passes/fuse_attention.py:584)
    cured_by: [pattern _sfdp_replacement_19]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_sfdp_replacement_19]
        harm: result
        needs: [particular arguments]
        may_need: [0-d, bool, device=, dtype=, fill_value=, fill_value=negative, half_to_float=False,
          keepdim=True, pin_memory=False, size 1, size=, 'size=[]', strided]
        entry: partialize_and_update_signature
        lines: {_sfdp_replacement_19: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13], partialize_and_update_signature/wrapper: [
            1]}
    triggers:
      - {ops: [div, matmul, permute, softmax, where], traits: [bool, strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1):
          full_default_2 = torch.ops.aten.full.default([], -inf, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
          where_self = torch.ops.aten.where.self(arg2_1, arg3_1, full_default_2)
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(arg1_1, arg0_1, arg4_1, attn_mask = where_self, scale = 1.5000150001500014)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          return (getitem,)
upstream: null
apart_from: [inductor/pattern _sfdp_replacement_7]
