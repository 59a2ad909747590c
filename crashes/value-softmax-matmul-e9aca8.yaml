format: 3
title: masked_fill then softmax then matmul returns 0, not 7
kind: value
severity: bug
signature: inductor/pattern _sfdp_replacement_15/value
replay: python -m fuzz replay crashes/value-softmax-matmul-e9aca8.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0,
        0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
    a: {dtype: float32, shape: [2, 2, 2, 2], values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0, -3.0, -4.0,
        -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
    b: {dtype: float32, shape: [2, 2, 2, 2], values: [-5.0, -4.0, 4.0, 0.0, 6.0, 5.0, 3.0, 1.0, 2.0, -1.0,
        7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
    c: {dtype: float32, shape: [2, 2], values: [-3.0, -1.0, -2.0, 0.0]}
  body:
    - y1 = permute(x, [0, 2, 1, 3])
    - y2 = permute(a, [0, 2, 1, 3])
    - y3 = permute(b, [0, 2, 1, 3])
    - y4 = transpose(y2, -2, -1)
    - y5 = matmul(y1, y4)
    - y6 = div(y5, 0.3)
    - y7 = full([], -inf)
    - y8 = eq(c, 0)
    - y9 = view(y8, [2, 1, 1, 2])
    - y10 = expand_as(y9, y6)
    - y11 = masked_fill(y6, y10, y7)
    - y12 = softmax(y11, dim=-1)
    - y13 = matmul(y12, y3)
  outputs: [y13]
compile: {backend: inductor, device: cpu}
divergence:
  where: y13
  element: [1, 1, 0, 0]
  eager: 7.0
  compiled: 0.0
  float64: 7.0
  wrong: 16 of 16
  dynamo_same: false
  proved_by: runs of its ATen ops
first_wrong_stage: inductor
blame: _sfdp_replacement_15 (_inductor/fx_passes/fuse_attention.py:428)
cured_by: [pattern _sfdp_replacement_15]
related:
  - shape-safe_softmax-matmul-e2c5e3.yaml
  - value-softmax-bmm-65c515.yaml
  - value-softmax-matmul-72ffe4.yaml
  - stride-softmax-matmul-2d2b78.yaml
  - value-softmax-matmul-b4534c.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [_sfdp_replacement_15]
    harm: result
    needs: [fill_value=negative, other=0]
    may_need: [0-d, bool, device=, dtype=, extreme, fill_value=, half_to_float=False, keepdim=True, memory_format=,
      other=, particular arguments, particular sizes, pin_memory=False, size 1, size=, 'size=[]', strided]
    entry: _sfdp_replacement_15
    lines: {_sfdp_replacement_15: [1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14, 15, 16, 17]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [_sfdp_replacement_15]
    harm: result
    may_need: [0-d, bool, device=, dtype=, extreme, fill_value=, half_to_float=False, keepdim=True, memory_format=,
      other=, particular arguments, particular sizes, pin_memory=False, size 1, size=, 'size=[]', strided]
    entry: _sfdp_replacement_15
    lines: {_sfdp_replacement_15: [1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14, 15, 16, 17]}
triggers:
  - {ops: [div, eq, expand_as, masked_fill, matmul, permute, softmax, transpose, view], traits: [bool,
      extreme, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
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
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1, arg3_1):
      permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
      permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
      permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
      eq_scalar = torch.ops.aten.eq.Scalar(arg3_1, 1)
      view_default = torch.ops.aten.reshape.default(eq_scalar, [2, 1, 1, 2])
      expand_default = torch.ops.aten.expand.default(view_default, [2, 2, 2, 2])
      scalar_tensor_default_1 = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
      scalar_tensor_default = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, device = device(type='cpu'))
      where_self = torch.ops.aten.where.self(expand_default, scalar_tensor_default_1, scalar_tensor_default)
      _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, attn_mask = where_self, scale = 3.3333333333333335)
      getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
      return (getitem,)
also_named:
  - inductor/pattern _sfdp_replacement_20/value
  - inductor/pattern/_sfdp_replacement_20/result/fill_value=negative,other=0,particular arguments
other_programs:
  - title: softmax then dropout with p=0.0 then matmul returns 0, not 7
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0,
            -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
        a: {dtype: float32, shape: [2, 2, 2, 2], values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0, -3.0, -4.0,
            -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
        b: {dtype: float32, shape: [2, 2, 2, 2], values: [-5.0, -4.0, 4.0, 0.0, 6.0, 5.0, 3.0, 1.0, 2.0,
            -1.0, 7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
        c: {dtype: float32, shape: [2, 2], values: [-3.0, -1.0, -2.0, 0.0]}
      body:
        - y1 = permute(x, [0, 2, 1, 3])
        - y2 = permute(a, [0, 2, 1, 3])
        - y3 = permute(b, [0, 2, 1, 3])
        - y4 = div(y1, 0.66666)
        - y5 = transpose(y2, -2, -1)
        - y6 = matmul(y4, y5)
        - y7 = full([], -inf)
        - y8 = eq(c, 0)
        - y9 = view(y8, [2, 1, 1, 2])
        - y10 = expand_as(y9, y6)
        - y11 = masked_fill(y6, y10, y7)
        - y12 = softmax(y11, dim=-1)
        - y13 = dropout(y12, p=0.0)
        - y14 = matmul(y13, y3)
      outputs: [y14]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y14
      element: [1, 1, 0, 0]
      eager: 7.0
      compiled: 0.0
      float64: 7.0
      wrong: 16 of 16
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: inductor
    blame: _sfdp_replacement_20 (_inductor/fx_passes/fuse_attention.py:634)
    cured_by: [pattern _sfdp_replacement_20]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [_sfdp_replacement_20]
        harm: result
        needs: [fill_value=negative, other=0, particular arguments]
        may_need: [0-d, bool, device=, dtype=, extreme, fill_value=, half_to_float=False, keepdim=True,
          memory_format=, other=, particular sizes, pin_memory=False, size 1, size=, 'size=[]', strided]
        entry: partialize_and_update_signature
        lines: {_sfdp_replacement_20: [1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14, 15, 16, 17]}
    triggers:
      - {ops: [div, dropout, eq, expand_as, masked_fill, matmul, permute, softmax, transpose, view], traits: [
          bool, extreme, strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1, arg3_1):
          permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
          permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
          eq_scalar = torch.ops.aten.eq.Scalar(arg3_1, 1)
          view_default = torch.ops.aten.reshape.default(eq_scalar, [2, 1, 1, 2])
          expand_default = torch.ops.aten.expand.default(view_default, [2, 2, 2, 2])
          scalar_tensor_default_1 = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
          scalar_tensor_default = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, device = device(type='cpu'))
          where_self = torch.ops.aten.where.self(expand_default, scalar_tensor_default_1, scalar_tensor_default)
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, attn_mask = where_self, scale = 1.5000150001500014)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          return (getitem,)
  - title: masked_fill then softmax then matmul returns -36, not 15
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [3, 3, 3, 3], values: {recipe: small-integers, seed: 0}}
        a: {dtype: float32, shape: [3, 3, 3, 3], values: {recipe: small-integers, seed: 1}}
        b: {dtype: float32, shape: [3, 3, 3, 3], values: {recipe: small-integers, seed: 2}}
        c: {dtype: float32, shape: [3, 3], values: [1.0, 0.0, -5.0, 3.0, -3.0, -4.0, -2.0, -1.0, 2.0]}
      body:
        - y1 = permute(x, [0, 2, 1, 3])
        - y2 = permute(a, [0, 2, 1, 3])
        - y3 = permute(b, [0, 2, 1, 3])
        - y4 = div(y1, 0.66666)
        - y5 = transpose(y2, -2, -1)
        - y6 = matmul(y4, y5)
        - y7 = full([], -inf)
        - y8 = eq(c, 0)
        - y9 = view(y8, [3, 1, 1, 3])
        - y10 = expand_as(y9, y6)
        - y11 = masked_fill(y6, y10, y7)
        - y12 = softmax(y11, dim=-1)
        - y13 = clone(y12)
        - y14 = matmul(y13, y3)
      outputs: [y14]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y14
      element: [0, 1, 0, 1]
      eager: 15.0
      compiled: -36.0
      float64: 15.0
      wrong: 72 of 81
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: inductor
    blame: _sfdp_replacement_20 (_inductor/fx_passes/fuse_attention.py:634)
    cured_by: [pattern _sfdp_replacement_20]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [_sfdp_replacement_20]
        harm: result
        needs: [fill_value=negative, other=0]
        may_need: [0-d, bool, device=, dtype=, extreme, fill_value=, half_to_float=False, keepdim=True,
          memory_format=, other=, particular arguments, particular sizes, pin_memory=False, size 1, size=,
          'size=[]', strided]
        entry: partialize_and_update_signature
        lines: {_sfdp_replacement_20: [1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14, 15, 16, 17]}
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_sfdp_replacement_20]
        harm: result
        may_need: [0-d, bool, device=, dtype=, extreme, fill_value=, half_to_float=False, keepdim=True,
          memory_format=, other=, particular arguments, particular sizes, pin_memory=False, size 1, size=,
          'size=[]', strided]
        entry: partialize_and_update_signature
        lines: {_sfdp_replacement_20: [1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14, 15, 16, 17], partialize_and_update_signature/wrapper: [
            1]}
    triggers:
      - {ops: [div, eq, expand_as, masked_fill, matmul, permute, softmax, transpose, view], traits: [
          bool, extreme, strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1, arg3_1):
          permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
          permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
          eq_scalar = torch.ops.aten.eq.Scalar(arg3_1, 1)
          view_default = torch.ops.aten.reshape.default(eq_scalar, [3, 1, 1, 3])
          expand_default = torch.ops.aten.expand.default(view_default, [3, 3, 3, 3])
          scalar_tensor_default_1 = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
          scalar_tensor_default = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, device = device(type='cpu'))
          where_self = torch.ops.aten.where.self(expand_default, scalar_tensor_default_1, scalar_tensor_default)
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, attn_mask = where_self, scale = 1.5000150001500014)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          return (getitem,)
  - title: masked_fill then softmax then matmul of a float16 tensor returns 0, not 7 (triton-interpreter@gfx942,
      simulated)
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float16, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0,
            -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
        a: {dtype: float16, shape: [2, 2, 2, 2], values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0, -3.0, -4.0,
            -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
        b: {dtype: float16, shape: [2, 2, 2, 2], values: [-5.0, -4.0, 4.0, 0.0, 6.0, 5.0, 3.0, 1.0, 2.0,
            -1.0, 7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
        c: {dtype: float16, shape: [2, 2], values: [-3.0, -1.0, -2.0, 0.0]}
      body:
        - y1 = permute(x, [0, 2, 1, 3])
        - y2 = permute(a, [0, 2, 1, 3])
        - y3 = permute(b, [0, 2, 1, 3])
        - y4 = transpose(y2, -2, -1)
        - y5 = matmul(y1, y4)
        - y6 = div(y5, 2.0)
        - y7 = full([], -inf)
        - y8 = eq(c, 0)
        - y9 = view(y8, [2, 1, 1, 2])
        - y10 = expand_as(y9, y6)
        - y11 = masked_fill(y6, y10, y7)
        - y12 = softmax(y11, dim=-1)
        - y13 = matmul(y12, y3)
      outputs: [y13]
    compile: {backend: triton-interpreter@gfx942, device: cpu}
    divergence:
      where: y13
      element: [1, 1, 0, 0]
      eager: 7.0
      compiled: 0.0
      float64: 7.0
      wrong: 16 of 16
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: triton-interpreter@gfx942
    blame: _sfdp_replacement_15 (_inductor/fx_passes/fuse_attention.py:428)
    cured_by: [pattern _sfdp_replacement_15]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [_sfdp_replacement_15]
        harm: result
        needs: [fill_value=negative, other=0]
        may_need: [0-d, bool, device=, dtype=, extreme, fill_value=, half_to_float=False, keepdim=True,
          memory_format=, other=, particular arguments, particular sizes, pin_memory=False, size 1, size=,
          'size=[]', strided]
        entry: _sfdp_replacement_15
        lines: {_sfdp_replacement_15: [1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14, 15, 16, 17]}
    triggers:
      - {ops: [div, eq, expand_as, masked_fill, matmul, permute, softmax, transpose, view], traits: [
          bool, extreme, half, strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1, arg3_1):
          full = torch.ops.aten.full.default([], -inf, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
          permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
          convert_element_type_default = torch.ops.prims.convert_element_type.default(permute_default, torch.float32)
          mul_scalar = torch.ops.aten.mul.Scalar(convert_element_type_default, 0.7071067811865476)
          expand_default_1 = torch.ops.aten.expand.default(mul_scalar, [2, 2, 2, 2])
          clone_default = torch.ops.aten.clone.default(expand_default_1, memory_format = torch.contiguous_format)
          view_default_1 = torch.ops.aten.reshape.default(clone_default, [4, 2, 2])
          permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
          convert_element_type_default_1 = torch.ops.prims.convert_element_type.default(permute_default_1, torch.float32)
          permute_default_3 = torch.ops.aten.permute.default(convert_element_type_default_1, [0, 1, 3, 2])
          mul_scalar_1 = torch.ops.aten.mul.Scalar(permute_default_3, 0.7071067811865476)
          expand_default_2 = torch.ops.aten.expand.default(mul_scalar_1, [2, 2, 2, 2])
          clone_default_1 = torch.ops.aten.clone.default(expand_default_2, memory_format = torch.contiguous_format)
          view_default_2 = torch.ops.aten.reshape.default(clone_default_1, [4, 2, 2])
          bmm_default = torch.ops.aten.bmm.default(view_default_1, view_default_2)
          view_default_3 = torch.ops.aten.reshape.default(bmm_default, [2, 2, 2, 2])
          eq_scalar = torch.ops.aten.eq.Scalar(arg3_1, 1)
          view_default = torch.ops.aten.reshape.default(eq_scalar, [2, 1, 1, 2])
          expand_default = torch.ops.aten.expand.default(view_default, [2, 2, 2, 2])
          scalar_tensor_default_1 = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float16, layout = torch.strided, device = device(type='cpu'))
          scalar_tensor_default = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float16, device = device(type='cpu'))
          where_self = torch.ops.aten.where.self(expand_default, scalar_tensor_default_1, scalar_tensor_default)
          add_tensor = torch.ops.aten.add.Tensor(view_default_3, where_self)
          eq_scalar_1 = torch.ops.aten.eq.Scalar(add_tensor, -inf)
          logical_not_default = torch.ops.aten.logical_not.default(eq_scalar_1)
          any_dim = torch.ops.aten.any.dim(logical_not_default, -1, True)
          logical_not_default_1 = torch.ops.aten.logical_not.default(any_dim)
          full_default_1 = torch.ops.aten.full.default([2, 2, 2, 2], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          amax_default = torch.ops.aten.amax.default(add_tensor, [-1], True)
          sub_tensor = torch.ops.aten.sub.Tensor(add_tensor, amax_default)
          exp_default = torch.ops.aten.exp.default(sub_tensor)
          sum_dim_int_list = torch.ops.aten.sum.dim_IntList(exp_default, [-1], True)
          div_tensor = torch.ops.aten.div.Tensor(exp_default, sum_dim_int_list)
          where_self_1 = torch.ops.aten.where.self(logical_not_default_1, full_default_1, div_tensor)
          expand_default_3 = torch.ops.aten.expand.default(where_self_1, [2, 2, 2, 2])
          view_default_4 = torch.ops.aten.reshape.default(expand_default_3, [4, 2, 2])
          permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
          convert_element_type_default_2 = torch.ops.prims.convert_element_type.default(permute_default_2, torch.float32)
          expand_default_4 = torch.ops.aten.expand.default(convert_element_type_default_2, [2, 2, 2, 2])
      ...
upstream: null
# This join is model-labelled.
same_as: ['inductor/pattern/_sfdp_replacement_20/result/fill_value=negative,other=0,particular arguments']
