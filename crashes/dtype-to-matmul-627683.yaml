format: 3
title: to then to then matmul returns dtype float32, not float16
kind: dtype
severity: bug
signature: inductor/pattern _sfdp_replacement_7
replay: python -m fuzz replay crashes/dtype-to-matmul-627683.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0,
        0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
    a: {dtype: float32, shape: [2, 2, 2, 2], values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0, -3.0, -4.0,
        -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
    b: {dtype: float32, shape: [2, 2, 2, 2], values: [-5.0, -4.0, 4.0, 0.0, 6.0, 5.0, 3.0, 1.0, 2.0, -1.0,
        7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
  body:
    - y1 = permute(x, [0, 2, 1, 3])
    - y2 = permute(a, [0, 2, 1, 3])
    - y3 = permute(b, [0, 2, 1, 3])
    - y4 = div(y1, 0.66666)
    - y5 = transpose(y2, -2, -1)
    - y6 = matmul(y4, y5)
    - y7 = softmax(y6, dim=-1)
    - y8 = to(y7, float16)
    - y9 = to(y3, float16)
    - y10 = matmul(y8, y9)
  outputs: [y10]
compile: {backend: inductor, device: cpu}
divergence:
  where: y10
  eager: float16
  compiled: float32
first_wrong_stage: inductor
blame: _sfdp_replacement_9 (_inductor/fx_passes/fuse_attention.py:274)
cured_by: [pattern _sfdp_replacement_9]
related:
  - error-weight_norm-a82c17.yaml
  - error-bmm-822bda.yaml
  - value-to-matmul-838f83.yaml
  - shape-safe_softmax-matmul-e2c5e3.yaml
  - value-softmax-bmm-65c515.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [_sfdp_replacement_9]
    harm: result
    needs: [half]
    may_need: [dtype=, half_to_float=False, keepdim=True, memory_format=, other=, particular arguments,
      particular values, size 1, size=, strided, varied values]
    entry: partialize_and_update_signature
    lines: {_sfdp_pattern_9: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], _sfdp_replacement_9: [1, 2, 3, 4, 5,
        6, 7, 8, 9, 10, 11, 12], partialize_and_update_signature/wrapper: [1]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [_sfdp_replacement_9]
    harm: result
    needs: [half]
    may_need: [dtype=, half_to_float=False, keepdim=True, memory_format=, other=, particular arguments,
      particular values, size 1, size=, strided, varied values]
    entry: partialize_and_update_signature
    lines: {_sfdp_replacement_9: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], partialize_and_update_signature/wrapper: [
        1]}
triggers:
  - {ops: [div, matmul, permute, softmax, to, transpose], traits: [half, strided]}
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
  - device: cpu
    model: sm90, simulated
    reproduced: 0 of 3
    absent: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 0 of 3
    absent: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1):
      permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
      permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
      permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
      _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 1.5000150001500014)
      getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
      return (getitem,)
also_named:
  - inductor/pattern _sfdp_replacement_9
  - 'inductor/pattern/_sfdp_replacement_10/RuntimeError: expected scalar type T but found T in _meta_registrations/half'
  - 'inductor/pattern/_sfdp_replacement_10/RuntimeError: expected scalar type T but found T in output_code/half'
  - inductor/pattern/_sfdp_replacement_7/result/half
  - inductor/pattern/_sfdp_replacement_7/result/integer
  - 'inductor/pattern/_sfdp_replacement_9/RuntimeError: expected scalar type T but found T in _meta_registrations/half'
other_programs:
  - title: to then to then matmul returns dtype float32, not float16
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0,
            -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
        a: {dtype: float32, shape: [2, 2, 2, 2], values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0, -3.0, -4.0,
            -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
        b: {dtype: float32, shape: [2, 2, 2, 2], values: [-5.0, -4.0, 4.0, 0.0, 6.0, 5.0, 3.0, 1.0, 2.0,
            -1.0, 7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
      body:
        - y1 = permute(x, [0, 2, 1, 3])
        - y2 = permute(a, [0, 2, 1, 3])
        - y3 = permute(b, [0, 2, 1, 3])
        - y4 = transpose(y2, -2, -1)
        - y5 = matmul(y1, y4)
        - y6 = div(y5, 0.33333)
        - y7 = softmax(y6, dim=-1)
        - y8 = to(y7, float16)
        - y9 = to(y3, float16)
        - y10 = matmul(y8, y9)
      outputs: [y10]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y10
      eager: float16
      compiled: float32
    first_wrong_stage: inductor
    blame: _sfdp_replacement_7 (_inductor/fx_passes/fuse_attention.py:215)
    cured_by: [pattern _sfdp_replacement_7]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [_sfdp_replacement_7]
        harm: result
        needs: [half]
        may_need: [dtype=, half_to_float=False, keepdim=True, memory_format=, other=, particular arguments,
          particular values, size 1, size=, strided, varied values]
        entry: partialize_and_update_signature
        lines: {_sfdp_pattern_7: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13], _sfdp_replacement_7: [6, 7, 8, 9,
            10, 11, 12, 13, 14, 15, 16, 17], partialize_and_update_signature/wrapper: [1]}
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_sfdp_replacement_7]
        harm: result
        needs: [half]
        may_need: [dtype=, half_to_float=False, keepdim=True, memory_format=, other=, particular arguments,
          particular values, size 1, size=, strided, varied values]
        entry: partialize_and_update_signature
        lines: {_sfdp_replacement_7: [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17], partialize_and_update_signature/wrapper: [
            1]}
    triggers:
      - {ops: [div, matmul, permute, softmax, to, transpose], traits: [half, strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
          permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 3.000030000300003)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          return (getitem,)
  - title: 'to then to then matmul of a transposed tensor raises RuntimeError: expected scalar type T
      but found T'
    kind: error
    severity: bug
    reason: 'RuntimeError: expected scalar type T but found T in _meta_registrations.common_meta_baddbmm_bmm
      < _meta_registrations.meta_bmm'
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [6.0, -6.0, 3.0, -2.0, -4.0,
            -7.0, -1.0, 2.0, -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
        base: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [5.0, 1.0, 0.0, -8.0,
            -5.0, 3.0, 6.0, -3.0, -4.0, -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
        b: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [-5.0, -4.0, 4.0, 0.0, 6.0,
            5.0, 3.0, 1.0, 2.0, -1.0, 7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
      setup:
        - a = permute(base, [0, 1, 3, 2])
      body:
        - y1 = permute(x, [0, 2, 1, 3])
        - y2 = permute(a, [0, 2, 1, 3])
        - y3 = permute(b, [0, 2, 1, 3])
        - y4 = div(y1, 0.33333)
        - y5 = transpose(y2, -2, -1)
        - y6 = matmul(y4, y5)
        - y7 = softmax(y6, dim=-1)
        - y8 = to(y7, float16)
        - y9 = to(y3, float16)
        - y10 = matmul(y8, y9)
      outputs: [y10]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      message: expected scalar type torch.float32 but found torch.float16
      frames: [_meta_registrations.common_meta_baddbmm_bmm, _meta_registrations.meta_bmm]
      exception: RuntimeError
      raised_in: common_meta_baddbmm_bmm (_meta_registrations.py)
    first_wrong_stage: inductor
    blame: _sfdp_replacement_10 (_inductor/fx_passes/fuse_attention.py:304)
    cured_by: [pattern _sfdp_replacement_10]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [_sfdp_replacement_10]
        harm: error
        words: 'RuntimeError: expected scalar type T but found T in _meta_registrations'
        gist: expected scalar type T but found T
        needs: [half]
        may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, half_to_float=False, input_dtype=,
          keepdim=True, layout=, memory_format=, other=, particular arguments, pin_memory=False, size
            1, size=, 'size=[]', stride=, strided]
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_sfdp_replacement_10]
        harm: error
        words: 'RuntimeError: expected scalar type T but found T in _meta_registrations'
        gist: expected scalar type T but found T
        needs: [half]
        may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, half_to_float=False, input_dtype=,
          keepdim=True, layout=, memory_format=, other=, particular arguments, pin_memory=False, size
            1, size=, 'size=[]', stride=, strided]
    triggers:
      - {ops: [div, matmul, permute, softmax, to, transpose], traits: [backward, half, strided]}
    generated: |-
      def forward(self, primals_1, primals_2, primals_3):
          permute_default = torch.ops.aten.permute.default(primals_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(primals_2, [0, 2, 1, 3])
          permute_default_2 = torch.ops.aten.permute.default(primals_3, [0, 2, 1, 3])
          mul_scalar = torch.ops.aten.mul.Scalar(permute_default, 1.7320594678878676)
          permute_default_3 = torch.ops.aten.permute.default(permute_default_1, [0, 1, 3, 2])
          mul_scalar_1 = torch.ops.aten.mul.Scalar(permute_default_3, 1.7320594678878676)
          expand_default = torch.ops.aten.expand.default(mul_scalar, [2, 2, 2, 2])
          clone_default = torch.ops.aten.clone.default(expand_default, memory_format = torch.contiguous_format)
          view_default = torch.ops.aten.reshape.default(clone_default, [4, 2, 2])
          expand_default_1 = torch.ops.aten.expand.default(mul_scalar_1, [2, 2, 2, 2])
          clone_default_1 = torch.ops.aten.clone.default(expand_default_1, memory_format = torch.contiguous_format)
          view_default_1 = torch.ops.aten.reshape.default(clone_default_1, [4, 2, 2])
          bmm_default = torch.ops.aten.bmm.default(view_default, view_default_1)
          view_default_2 = torch.ops.aten.reshape.default(bmm_default, [2, 2, 2, 2])
          amax_default = torch.ops.aten.amax.default(view_default_2, [-1], True)
          sub_tensor = torch.ops.aten.sub.Tensor(view_default_2, amax_default)
          exp_default = torch.ops.aten.exp.default(sub_tensor)
          sum_dim_int_list = torch.ops.aten.sum.dim_IntList(exp_default, [-1], True)
          div_tensor = torch.ops.aten.div.Tensor(exp_default, sum_dim_int_list)
          eq_scalar = torch.ops.aten.eq.Scalar(view_default_2, -inf)
          logical_not_default = torch.ops.aten.logical_not.default(eq_scalar)
          any_dim = torch.ops.aten.any.dim(logical_not_default, -1, True)
          logical_not_default_1 = torch.ops.aten.logical_not.default(any_dim)
          full_default = torch.ops.aten.full.default([2, 2, 2, 2], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          where_self = torch.ops.aten.where.self(logical_not_default_1, full_default, div_tensor)
          expand_default_2 = torch.ops.aten.expand.default(where_self, [2, 2, 2, 2])
          view_default_3 = torch.ops.aten.reshape.default(expand_default_2, [4, 2, 2])
          expand_default_3 = torch.ops.aten.expand.default(permute_default_2, [2, 2, 2, 2])
          clone_default_2 = torch.ops.aten.clone.default(expand_default_3, memory_format = torch.contiguous_format)
          view_default_4 = torch.ops.aten.reshape.default(clone_default_2, [4, 2, 2])
          bmm_default_1 = torch.ops.aten.bmm.default(view_default_3, view_default_4)
          view_default_5 = torch.ops.aten.reshape.default(bmm_default_1, [2, 2, 2, 2])
          permute_default_5 = torch.ops.aten.permute.default(view_default_4, [0, 2, 1])
          permute_default_6 = torch.ops.aten.permute.default(view_default, [0, 2, 1])
          permute_default_7 = torch.ops.aten.permute.default(view_default_1, [0, 2, 1])
          return (view_default_5, where_self, permute_default_5, permute_default_6, permute_default_7)
  - title: 'to then to then matmul raises RuntimeError: expected scalar type T but found T'
    kind: error
    severity: bug
    reason: 'RuntimeError: expected scalar type T but found T in _meta_registrations.common_meta_baddbmm_bmm
      < _meta_registrations.meta_bmm'
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [6.0, -6.0, 3.0, -2.0, -4.0,
            -7.0, -1.0, 2.0, -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
        a: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [5.0, 1.0, 0.0, -8.0, -5.0,
            3.0, 6.0, -3.0, -4.0, -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
        b: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [-5.0, -4.0, 4.0, 0.0, 6.0,
            5.0, 3.0, 1.0, 2.0, -1.0, 7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
      body:
        - y1 = permute(x, [0, 2, 1, 3])
        - y2 = permute(a, [0, 2, 1, 3])
        - y3 = permute(b, [0, 2, 1, 3])
        - y4 = div(y1, 0.66666)
        - y5 = transpose(y2, -2, -1)
        - y6 = matmul(y4, y5)
        - y7 = softmax(y6, dim=-1)
        - y8 = dropout(y7, 0.113377, True)
        - y9 = to(y8, float16)
        - y10 = to(y3, float16)
        - y11 = matmul(y9, y10)
      outputs: [y11]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      message: expected scalar type torch.float32 but found torch.float16
      frames: [_meta_registrations.common_meta_baddbmm_bmm, _meta_registrations.meta_bmm]
      exception: RuntimeError
      raised_in: common_meta_baddbmm_bmm (_meta_registrations.py)
    first_wrong_stage: inductor
    blame: _sfdp_replacement_9 (_inductor/fx_passes/fuse_attention.py:274)
    cured_by: [pattern _sfdp_replacement_9]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [_sfdp_replacement_9]
        harm: error
        words: 'RuntimeError: expected scalar type T but found T in _meta_registrations'
        gist: expected scalar type T but found T
        needs: [half]
        may_need: [0-d, device=, dtype=, extreme, fill_value=, fill_value=1, half_to_float=False, input_dtype=,
          keepdim=True, layout=, memory_format=, other=, p=, particular arguments, physical_layout=, pin_memory=False,
          size 1, size=, 'size=[]', stride=, strided]
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_sfdp_replacement_9]
        harm: error
        words: 'RuntimeError: expected scalar type T but found T in _meta_registrations'
        gist: expected scalar type T but found T
        needs: [half]
        may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, half_to_float=False, input_dtype=,
          keepdim=True, layout=, memory_format=, other=, p=, particular arguments, physical_layout=, pin_memory=False,
          size 1, size=, 'size=[]', stride=, strided]
    triggers:
      - {ops: [div, dropout, matmul, permute, softmax, to, transpose], traits: [backward, half, strided]}
    generated: |-
      def forward(self, primals_1, primals_2, primals_3):
          permute_default = torch.ops.aten.permute.default(primals_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(primals_2, [0, 2, 1, 3])
          permute_default_2 = torch.ops.aten.permute.default(primals_3, [0, 2, 1, 3])
          mul_scalar = torch.ops.aten.mul.Scalar(permute_default, 1.2247509951618742)
          permute_default_3 = torch.ops.aten.permute.default(permute_default_1, [0, 1, 3, 2])
          mul_scalar_1 = torch.ops.aten.mul.Scalar(permute_default_3, 1.2247509951618742)
          expand_default = torch.ops.aten.expand.default(mul_scalar, [2, 2, 2, 2])
          clone_default = torch.ops.aten.clone.default(expand_default, memory_format = torch.contiguous_format)
          view_default = torch.ops.aten.reshape.default(clone_default, [4, 2, 2])
          expand_default_1 = torch.ops.aten.expand.default(mul_scalar_1, [2, 2, 2, 2])
          clone_default_1 = torch.ops.aten.clone.default(expand_default_1, memory_format = torch.contiguous_format)
          view_default_1 = torch.ops.aten.reshape.default(clone_default_1, [4, 2, 2])
          bmm_default = torch.ops.aten.bmm.default(view_default, view_default_1)
          view_default_2 = torch.ops.aten.reshape.default(bmm_default, [2, 2, 2, 2])
          amax_default = torch.ops.aten.amax.default(view_default_2, [-1], True)
          sub_tensor = torch.ops.aten.sub.Tensor(view_default_2, amax_default)
          exp_default = torch.ops.aten.exp.default(sub_tensor)
          sum_dim_int_list = torch.ops.aten.sum.dim_IntList(exp_default, [-1], True)
          div_tensor = torch.ops.aten.div.Tensor(exp_default, sum_dim_int_list)
          eq_scalar = torch.ops.aten.eq.Scalar(view_default_2, -inf)
          logical_not_default = torch.ops.aten.logical_not.default(eq_scalar)
          any_dim = torch.ops.aten.any.dim(logical_not_default, -1, True)
          logical_not_default_1 = torch.ops.aten.logical_not.default(any_dim)
          full_default = torch.ops.aten.full.default([2, 2, 2, 2], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          where_self = torch.ops.aten.where.self(logical_not_default_1, full_default, div_tensor)
          inductor_seeds_default = torch.ops.prims.inductor_seeds.default(1, device(type='cpu'))
          inductor_lookup_seed_default = torch.ops.prims.inductor_lookup_seed.default(inductor_seeds_default, 0)
          inductor_random_default = torch.ops.prims.inductor_random.default([2, 2, 2, 2], inductor_lookup_seed_default, 'rand')
          gt_scalar = torch.ops.aten.gt.Scalar(inductor_random_default, 0.113377)
          mul_tensor = torch.ops.aten.mul.Tensor(gt_scalar, where_self)
          mul_tensor_1 = torch.ops.aten.mul.Tensor(mul_tensor, 1.1278750946005236)
          expand_default_2 = torch.ops.aten.expand.default(mul_tensor_1, [2, 2, 2, 2])
          view_default_3 = torch.ops.aten.reshape.default(expand_default_2, [4, 2, 2])
          expand_default_3 = torch.ops.aten.expand.default(permute_default_2, [2, 2, 2, 2])
          clone_default_2 = torch.ops.aten.clone.default(expand_default_3, memory_format = torch.contiguous_format)
          view_default_4 = torch.ops.aten.reshape.default(clone_default_2, [4, 2, 2])
          bmm_default_1 = torch.ops.aten.bmm.default(view_default_3, view_default_4)
          view_default_5 = torch.ops.aten.reshape.default(bmm_default_1, [2, 2, 2, 2])
          permute_default_4 = torch.ops.aten.permute.default(view_default_3, [0, 2, 1])
      ...
  - title: to then to then matmul returns dtype float32, not int64
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0,
            -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
        a: {dtype: float32, shape: [2, 2, 2, 2], values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0, -3.0, -4.0,
            -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
        b: {dtype: float32, shape: [2, 2, 2, 2], values: [-5.0, -4.0, 4.0, 0.0, 6.0, 5.0, 3.0, 1.0, 2.0,
            -1.0, 7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
      body:
        - y1 = permute(x, [0, 2, 1, 3])
        - y2 = permute(a, [0, 2, 1, 3])
        - y3 = permute(b, [0, 2, 1, 3])
        - y4 = transpose(y2, -2, -1)
        - y5 = matmul(y1, y4)
        - y6 = div(y5, 0.66666)
        - y7 = softmax(y6, dim=-1)
        - y8 = to(y7, int64)
        - y9 = to(y3, int64)
        - y10 = matmul(y8, y9)
      outputs: [y10]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y10
      eager: int64
      compiled: float32
    first_wrong_stage: inductor
    blame: _sfdp_replacement_7 (_inductor/fx_passes/fuse_attention.py:204)
    cured_by: [pattern _sfdp_replacement_7]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_sfdp_replacement_7]
        harm: result
        needs: [integer]
        may_need: [dtype=, half_to_float=False, keepdim=True, memory_format=, other=, particular arguments,
          particular values, size 1, size=, strided, varied values]
        entry: partialize_and_update_signature
        lines: {_sfdp_replacement_7: [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17], partialize_and_update_signature/wrapper: [
            1]}
    triggers:
      - {ops: [div, matmul, permute, softmax, to, transpose], traits: [integer, strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
          permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 1.5000150001500014)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          return (getitem,)
  - title: 'to then matmul then select raises RuntimeError: expected scalar type T but found T'
    kind: error
    severity: bug
    reason: 'RuntimeError: expected scalar type T but found T in output_code.__call__ < utils.call_func_at_runtime_with_args'
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [6.0, -6.0, 3.0, -2.0, -4.0,
            -7.0, -1.0, 2.0, -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
        a: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [5.0, 1.0, 0.0, -8.0, -5.0,
            3.0, 6.0, -3.0, -4.0, -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
        b: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [-5.0, -4.0, 4.0, 0.0, 6.0,
            5.0, 3.0, 1.0, 2.0, -1.0, 7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
      body:
        - y1 = permute(x, [0, 2, 1, 3])
        - y2 = permute(a, [0, 2, 1, 3])
        - y3 = permute(b, [0, 2, 1, 3])
        - y4 = div(y1, 0.33333)
        - y5 = transpose(y2, -2, -1)
        - y6 = matmul(y4, y5)
        - y7 = softmax(y6, dim=-1)
        - y8 = to(y7, float16)
        - y9 = to(y3, float16)
        - y10 = matmul(y8, y9)
        - y11 = select(y10, -3, 0)
      outputs: [y11]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      message: expected scalar type Float but found Half
      frames: [output_code.__call__, utils.call_func_at_runtime_with_args]
      exception: RuntimeError
      raised_in: __call__ (_inductor/output_code.py)
    first_wrong_stage: inductor
    blame: _sfdp_replacement_10 (_inductor/fx_passes/fuse_attention.py:304)
    cured_by: [pattern _sfdp_replacement_10]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [_sfdp_replacement_10]
        harm: error
        words: 'RuntimeError: expected scalar type T but found T in output_code'
        gist: expected scalar type T but found T
        needs: [half]
        may_need: [0-d, device=, dim=negative, dtype=, fill_value=, fill_value=0, fill_value=1, half_to_float=False,
          index=, input_dtype=, input_sizes=, keepdim=True, layout=, memory_format=, other=, particular
            arguments, pin_memory=False, size 1, size=, 'size=[]', stride=, strided]
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_sfdp_replacement_10]
        harm: error
        words: 'RuntimeError: expected scalar type T but found T in output_code'
        gist: expected scalar type T but found T
        needs: [half]
        may_need: [0-d, device=, dim=negative, dtype=, fill_value=, fill_value=0, fill_value=1, half_to_float=False,
          index=, input_dtype=, input_sizes=, keepdim=True, layout=, memory_format=, other=, particular
            arguments, pin_memory=False, size 1, size=, 'size=[]', stride=, strided]
    triggers:
      - {ops: [div, matmul, permute, select, softmax, to, transpose], traits: [backward, half, strided]}
    generated: |-
      def forward(self, primals_1, primals_2, primals_3):
          permute_default = torch.ops.aten.permute.default(primals_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(primals_2, [0, 2, 1, 3])
          permute_default_2 = torch.ops.aten.permute.default(primals_3, [0, 2, 1, 3])
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 3.000030000300003)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          getitem_1 = _scaled_dot_product_flash_attention_for_cpu_default[1]
          select = torch.ops.aten.select.int(getitem, -3, 0)
          return (select, permute_default, permute_default_1, permute_default_2, getitem, getitem_1)
upstream: null
# This join is model-labelled.
same_as: ['inductor/pattern/_sfdp_replacement_10/RuntimeError: expected scalar type T but found T in _meta_registrations/half',
  'inductor/pattern/_sfdp_replacement_10/RuntimeError: expected scalar type T but found T in output_code/half',
  inductor/pattern/_sfdp_replacement_7/result/half, inductor/pattern/_sfdp_replacement_7/result/integer,
  'inductor/pattern/_sfdp_replacement_9/RuntimeError: expected scalar type T but found T in _meta_registrations/half']
apart_from: [inductor/pattern _sfdp_replacement_19/value]
