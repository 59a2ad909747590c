format: 3
title: div then softmax then matmul returns the wrong strides
kind: stride
severity: bug
signature: inductor/pattern _sfdp_replacement_N
replay: python -m fuzz replay crashes/stride-softmax-matmul-2d2b78.yaml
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
    - y4 = transpose(y2, -2, -1)
    - y5 = matmul(y1, y4)
    - y6 = div(y5, 2.0)
    - y7 = softmax(y6, dim=-1)
    - y8 = matmul(y7, y3)
  outputs: [y8]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: y8
  eager: [8, 4, 2, 1]
  compiled: [8, 2, 4, 1]
  breaks: a later view(-1) raises
first_wrong_stage: inductor
blame: _sfdp_replacement_11 (_inductor/fx_passes/fuse_attention.py:325)
cured_by: [pattern _sfdp_replacement_11]
related:
  - value-to-matmul-838f83.yaml
  - shape-safe_softmax-matmul-e2c5e3.yaml
  - value-softmax-bmm-65c515.yaml
  - value-softmax-matmul-72ffe4.yaml
  - dtype-to-matmul-627683.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [_sfdp_replacement_11]
    harm: stride
    may_need: [0-d, device=, dtype=, extreme, fill_value=, fill_value=1, half_to_float=False, input_dtype=,
      keepdim=True, layout=, memory_format=, other=, particular arguments, particular values, pin_memory=False,
      size 1, size=, 'size=[]', stride=, strided, varied values]
    entry: _sfdp_replacement_11
    lines: {_sfdp_replacement_11: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
triggers:
  - {ops: [div, matmul, permute, softmax, transpose], traits: [backward, strided]}
  - {ops: [matmul, permute, softmax, transpose], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, primals_1, primals_2, primals_3):
      permute_default = torch.ops.aten.permute.default(primals_1, [0, 2, 1, 3])
      permute_default_1 = torch.ops.aten.permute.default(primals_2, [0, 2, 1, 3])
      permute_default_2 = torch.ops.aten.permute.default(primals_3, [0, 2, 1, 3])
      _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 0.5)
      getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
      getitem_1 = _scaled_dot_product_flash_attention_for_cpu_default[1]
      return (getitem, permute_default, permute_default_1, permute_default_2, getitem, getitem_1)
also_named:
  - inductor/pattern/_sfdp_replacement_10/stride/half
  - inductor/pattern/_sfdp_replacement_11/stride
  - inductor/pattern/_sfdp_replacement_27/stride
  - inductor/pattern/_sfdp_replacement_30/stride/dim=negative,particular arguments
  - inductor/pattern/_sfdp_replacement_30/stride/particular arguments
other_programs:
  - title: matmul then softmax then matmul returns the wrong strides
    kind: stride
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
        - y6 = softmax(y5, dim=-1)
        - y7 = matmul(y6, y3)
      outputs: [y7]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y7
      eager: [8, 4, 2, 1]
      compiled: [8, 2, 4, 1]
      breaks: a later view(-1) raises
    first_wrong_stage: inductor
    blame: _sfdp_replacement_23 (_inductor/fx_passes/fuse_attention.py:712)
    cured_by: [pattern _sfdp_replacement_23]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_sfdp_replacement_23]
        harm: stride
        may_need: [dtype=, half_to_float=False, keepdim=True, memory_format=, particular arguments, particular
            values, size 1, size=, strided, varied values]
        entry: _sfdp_replacement_23
        lines: {_sfdp_replacement_23: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15]}
    triggers:
      - {ops: [matmul, permute, softmax, transpose], traits: [strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
          permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 1.0)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          return (getitem,)
  - title: matmul then softmax then matmul of a float16 tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x0: {dtype: float16, shape: [5, 3, 8, 4], values: {recipe: random, seed: 433}}
        x1: {dtype: float16, shape: [5, 3, 8, 4], values: {recipe: random, seed: 769}}
        x2: {dtype: float16, shape: [5, 3, 8, 4], values: {recipe: random, seed: 232}}
      body:
        - v0 = permute(x0, [0, 2, 1, 3])
        - v1 = permute(x1, [0, 2, 1, 3])
        - v2 = permute(x2, [0, 2, 1, 3])
        - v3 = transpose(v1, -2, -1)
        - v4 = matmul(v0, v3)
        - v7 = softmax(v4, dim=-1)
        - v8 = matmul(v7, v2)
      outputs: [v8]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: v8
      eager: [96, 12, 4, 1]
      compiled: [96, 4, 32, 1]
      breaks: a later view(-1) raises
    first_wrong_stage: inductor
    blame: _sfdp_replacement_27 (_inductor/fx_passes/fuse_attention.py:853)
    cured_by: [pattern _sfdp_replacement_27]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_sfdp_replacement_27]
        harm: stride
        may_need: [dtype=, half_to_float=False, keepdim=True, memory_format=, particular arguments, particular
            values, size 1, size=, strided, varied values]
        entry: partialize_and_update_signature
        lines: {_sfdp_replacement_27: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 16], partialize_and_update_signature/wrapper: [
            1]}
    triggers:
      - {ops: [matmul, permute, softmax, transpose], traits: [half, strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
          permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 1.0)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          return (getitem,)
  - title: matmul then _safe_softmax then matmul returns the wrong strides
    kind: stride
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
        - y4 = mul_scalar(y1, 0.8333250000000001)
        - y5 = transpose(y2, -2, -1)
        - y6 = mul_scalar(y5, 0.8333250000000001)
        - y7 = matmul(y4, y6)
        - y8 = _safe_softmax(y7, 0)
        - y9 = matmul(y8, y3)
      outputs: [y9]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y9
      eager: [8, 4, 2, 1]
      compiled: [8, 2, 4, 1]
      breaks: a later view(-1) raises
    first_wrong_stage: inductor
    blame: _sfdp_replacement_30 (_inductor/fx_passes/fuse_attention.py:928)
    cured_by: [pattern _sfdp_replacement_30]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_sfdp_replacement_30]
        harm: stride
        needs: [particular arguments]
        may_need: [bool, device=, dtype=, fill_value=, fill_value=0, half_to_float=False, keepdim=True,
          layout=, memory_format=, other=, other=negative, particular values, pin_memory=False, size 1,
          size=, strided, varied values]
        entry: _sfdp_replacement_30
        lines: {_sfdp_replacement_30: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
    triggers:
      - {ops: [_safe_softmax, matmul, mul_scalar, permute, transpose], traits: [strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
          permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 0.6944305556250001)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          return (getitem,)
  - title: matmul then _safe_softmax then matmul returns the wrong strides
    kind: stride
    severity: bug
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
        - y4 = mul_scalar(y1, 0.33333)
        - y5 = transpose(y2, -2, -1)
        - y6 = mul_scalar(y5, 0.33333)
        - y7 = matmul(y4, y6)
        - y8 = _safe_softmax(y7, -1)
        - y9 = matmul(y8, y3)
      outputs: [y9]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y9
      eager: [8, 4, 2, 1]
      compiled: [8, 2, 4, 1]
      breaks: a later view(-1) raises
    first_wrong_stage: inductor
    blame: _sfdp_replacement_30 (_inductor/fx_passes/fuse_attention.py:938)
    cured_by: [pattern _sfdp_replacement_30]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [_sfdp_replacement_30]
        harm: stride
        needs: [dim=negative, particular arguments]
        may_need: [0-d, bool, device=, dtype=, extreme, fill_value=, fill_value=0, fill_value=1, half_to_float=False,
          input_dtype=, keepdim=True, layout=, memory_format=, other=, other=negative, particular values,
          pin_memory=False, size 1, size=, 'size=[]', stride=, strided, varied values]
        entry: _sfdp_replacement_30
        lines: {_sfdp_replacement_30: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
    triggers:
      - {ops: [_safe_softmax, matmul, mul_scalar, permute, transpose], traits: [backward, strided]}
    generated: |-
      def forward(self, primals_1, primals_2, primals_3):
          permute_default = torch.ops.aten.permute.default(primals_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(primals_2, [0, 2, 1, 3])
          permute_default_2 = torch.ops.aten.permute.default(primals_3, [0, 2, 1, 3])
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 0.11110888890000001)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          getitem_1 = _scaled_dot_product_flash_attention_for_cpu_default[1]
          return (getitem, permute_default, permute_default_1, permute_default_2, getitem, getitem_1)
  - title: softmax then to then matmul of a float16 tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float16, shape: [2, 2, 2, 2], requires_grad: true, values: [6.0, -6.0, 3.0, -2.0, -4.0,
            -7.0, -1.0, 2.0, -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
        a: {dtype: float16, shape: [2, 2, 2, 2], requires_grad: true, values: [5.0, 1.0, 0.0, -8.0, -5.0,
            3.0, 6.0, -3.0, -4.0, -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
        b: {dtype: float16, shape: [2, 2, 2, 2], requires_grad: true, values: [-5.0, -4.0, 4.0, 0.0, 6.0,
            5.0, 3.0, 1.0, 2.0, -1.0, 7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
      body:
        - y1 = permute(x, [0, 2, 1, 3])
        - y2 = permute(a, [0, 2, 1, 3])
        - y3 = permute(b, [0, 2, 1, 3])
        - y4 = div(y1, 0.66666)
        - y5 = transpose(y2, -2, -1)
        - y6 = matmul(y4, y5)
        - y7 = to(y6, float32)
        - y8 = softmax(y7, dim=-1)
        - y9 = to(y8, float16)
        - y10 = matmul(y9, y3)
      outputs: [y10]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y10
      eager: [8, 4, 2, 1]
      compiled: [8, 2, 4, 1]
      breaks: a later view(-1) raises
    first_wrong_stage: inductor
    blame: _sfdp_replacement_10 (_inductor/fx_passes/fuse_attention.py:304)
    cured_by: [pattern _sfdp_replacement_10]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [_sfdp_replacement_10]
        harm: stride
        needs: [half]
        may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, half_to_float=False, input_dtype=,
          keepdim=True, layout=, memory_format=, other=, particular arguments, particular values, pin_memory=False,
          size 1, size=, 'size=[]', stride=, strided, varied values]
        entry: _sfdp_replacement_10
        lines: {_sfdp_replacement_10: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
    triggers:
      - {ops: [div, matmul, permute, softmax, to, transpose], traits: [backward, half, strided]}
    generated: |-
      def forward(self, primals_1, primals_2, primals_3):
          permute_default = torch.ops.aten.permute.default(primals_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(primals_2, [0, 2, 1, 3])
          permute_default_2 = torch.ops.aten.permute.default(primals_3, [0, 2, 1, 3])
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 1.5000150001500014)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          getitem_1 = _scaled_dot_product_flash_attention_for_cpu_default[1]
          return (getitem, permute_default, permute_default_1, permute_default_2, getitem, getitem_1)
upstream: null
# This join is model-labelled.
same_as: [inductor/pattern _sfdp_replacement_N, inductor/pattern/_sfdp_replacement_10/stride/half, inductor/pattern/_sfdp_replacement_11/stride,
  inductor/pattern/_sfdp_replacement_27/stride, 'inductor/pattern/_sfdp_replacement_30/stride/dim=negative,particular
    arguments', inductor/pattern/_sfdp_replacement_30/stride/particular arguments]
