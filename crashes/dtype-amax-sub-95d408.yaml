format: 3
title: to then amax then sub with keepdim returns dtype float32, not int64
kind: dtype
severity: bug
signature: inductor/pattern div_softmax_pattern
replay: python -m fuzz replay crashes/dtype-amax-sub-95d408.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y1 = mul(x, 0.5)
    - y2 = to(y1, int64)
    - y3 = amax(y2, [], True)
    - y4 = sub(y2, y3)
  outputs: [y4]
compile: {backend: inductor, device: cpu}
divergence:
  where: y4
  eager: int64
  compiled: float32
first_wrong_stage: inductor
blame: mul_softmax_pattern (_inductor/fx_passes/joint_graph.py:1208)
cured_by: [pattern mul_softmax_pattern]
related:
  - value-amax-sub-35b259.yaml
  - value-amax-sub-d8eeab.yaml
  - value-aminmax-sub-61dec1.yaml
  - value-amax-sub-3bfdc4.yaml
  - stride-amax-sub-2cde72.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [mul_softmax_pattern]
    harm: result
    needs: [dtype=, integer, keepdim=True]
    may_need: [other=, particular values, size 1, varied values]
    entry: mul_softmax_pattern
    lines: {mul_softmax_pattern/repl: [3, 4]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [mul_softmax_pattern]
    harm: result
    needs: [dtype=, integer, keepdim=True]
    may_need: [other=, particular values, size 1, varied values]
    entry: mul_softmax_pattern
    lines: {mul_softmax_pattern/repl: [3, 4]}
triggers:
  - {ops: [amax, mul, sub, to], traits: [integer]}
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
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, arg0_1):
      full_default = torch.ops.aten.full.default([1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      logical_not_default = torch.ops.aten.logical_not.default(full_default)
      any_dims = torch.ops.aten.any.dims(logical_not_default, [], True)
      logical_not_default_1 = torch.ops.aten.logical_not.default(any_dims)
      convert_element_type_default_1 = torch.ops.prims.convert_element_type.default(arg0_1, torch.int64)
      mul_tensor_1 = torch.ops.aten.mul.Tensor(convert_element_type_default_1, 1)
      amax_default = torch.ops.aten.amax.default(mul_tensor_1, [], True)
      sub_tensor = torch.ops.aten.sub.Tensor(mul_tensor_1, amax_default)
      mul_tensor_2 = torch.ops.aten.mul.Tensor(sub_tensor, 0.5)
      mul_tensor = torch.ops.aten.mul.Tensor(arg0_1, 0.5)
      convert_element_type_default = torch.ops.prims.convert_element_type.default(mul_tensor, torch.int64)
      amax_default_1 = torch.ops.aten.amax.default(convert_element_type_default, [], True)
      sub_tensor_1 = torch.ops.aten.sub.Tensor(convert_element_type_default, amax_default_1)
      where_self = torch.ops.aten.where.self(logical_not_default_1, mul_tensor_2, sub_tensor_1)
      return (where_self,)
also_named:
  - inductor/pattern mul_softmax_pattern
  - inductor/pattern/div_softmax_pattern/result/dim=[],dtype=,integer,keepdim=True
  - inductor/pattern/div_softmax_pattern/result/dtype=,integer,keepdim=True
  - 'inductor/pattern/mul_softmax_pattern/NotImplementedError: ge_cpu not implemented for ComplexFloat
    in runtime_wrappers/complex,keepdim=True'
  - inductor/pattern/mul_softmax_pattern/result/dtype=,half
other_programs:
  - title: to then amax then sub with keepdim of an int64 tensor returns dtype float32, not int64
    kind: dtype
    severity: bug
    program:
      inputs:
        a: {dtype: int64, shape: [], values: [4]}
        x: {dtype: int64, shape: [1], values: [0]}
      body:
        - y1 = div(x, a)
        - y2 = to(y1, int64)
        - y3 = amax(y2, 0, True)
        - y4 = sub(y2, y3)
      outputs: [y4]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y4
      eager: int64
      compiled: float32
    first_wrong_stage: inductor
    blame: div_softmax_pattern (_inductor/fx_passes/joint_graph.py:1243)
    cured_by: [pattern div_softmax_pattern]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [div_softmax_pattern]
        harm: result
        needs: [dtype=, integer, keepdim=True]
        may_need: [particular arguments, particular values, size 1, varied values]
        entry: div_softmax_pattern
        lines: {div_softmax_pattern/repl: [3, 4]}
    triggers:
      - {ops: [amax, div, sub, to], traits: [integer]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          full_default = torch.ops.aten.full.default([1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          logical_not_default = torch.ops.aten.logical_not.default(full_default)
          any_dims = torch.ops.aten.any.dims(logical_not_default, [0], True)
          logical_not_default_1 = torch.ops.aten.logical_not.default(any_dims)
          ge_scalar = torch.ops.aten.ge.Scalar(arg1_1, 0)
          scalar_tensor_default = torch.ops.aten.scalar_tensor.default(1, dtype = torch.int64, device = device(type='cpu'), pin_memory = False)
          neg_default = torch.ops.aten.neg.default(scalar_tensor_default)
          where_self = torch.ops.aten.where.self(ge_scalar, scalar_tensor_default, neg_default)
          mul_tensor = torch.ops.aten.mul.Tensor(arg0_1, where_self)
          amax_default = torch.ops.aten.amax.default(mul_tensor, [0], True)
          sub_tensor = torch.ops.aten.sub.Tensor(mul_tensor, amax_default)
          mul_tensor_1 = torch.ops.aten.mul.Tensor(where_self, arg1_1)
          div_tensor_1 = torch.ops.aten.div.Tensor(sub_tensor, mul_tensor_1)
          div_tensor = torch.ops.aten.div.Tensor(arg0_1, arg1_1)
          convert_element_type_default = torch.ops.prims.convert_element_type.default(div_tensor, torch.int64)
          amax_default_1 = torch.ops.aten.amax.default(convert_element_type_default, [0], True)
          sub_tensor_1 = torch.ops.aten.sub.Tensor(convert_element_type_default, amax_default_1)
          where_self_1 = torch.ops.aten.where.self(logical_not_default_1, div_tensor_1, sub_tensor_1)
          return (where_self_1,)
  - title: 'to then amax then sub with keepdim of a complex64 tensor raises NotImplementedError: ge_cpu
      not implemented for ComplexFloat'
    kind: error
    severity: bug
    reason: 'NotImplementedError: ge_cpu not implemented for ComplexFloat in runtime_wrappers.__torch_dispatch__
      < _compile.inner'
    program:
      inputs:
        x: {dtype: complex64, shape: [1, 1], values: [-1-2j]}
        a: {dtype: complex64, shape: [1, 1], values: [-1+0j]}
      body:
        - y1 = mul(x, a)
        - y2 = to(y1, float32)
        - y3 = amax(y2, 1, True)
        - y4 = sub(y2, y3)
      outputs: [y4]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: '"ge_cpu" not implemented for ''ComplexFloat'''
      frames: [runtime_wrappers.__torch_dispatch__, _compile.inner]
      exception: NotImplementedError
      raised_in: __torch_dispatch__ (_functorch/_aot_autograd/runtime_wrappers.py)
    first_wrong_stage: inductor
    blame: mul_softmax_pattern (_inductor/fx_passes/joint_graph.py:1208)
    cured_by: [pattern mul_softmax_pattern]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [mul_softmax_pattern]
        harm: error
        words: 'NotImplementedError: ge_cpu not implemented for ComplexFloat in runtime_wrappers'
        gist: ge_cpu not implemented for ComplexFloat
        needs: [complex, keepdim=True]
        may_need: [dtype=, particular arguments, particular sizes, size 1]
    triggers:
      - {ops: [amax, mul, sub, to], traits: [complex]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          mul_tensor = torch.ops.aten.mul.Tensor(arg0_1, arg1_1)
          convert_element_type_default = torch.ops.prims.convert_element_type.default(mul_tensor, torch.float32)
          eq_tensor = torch.ops.aten.eq.Tensor(convert_element_type_default, convert_element_type_default)
          abs_default = torch.ops.aten.abs.default(convert_element_type_default)
          ne_scalar = torch.ops.aten.ne.Scalar(abs_default, inf)
          mul_tensor_4 = torch.ops.aten.mul.Tensor(eq_tensor, ne_scalar)
          logical_not_default = torch.ops.aten.logical_not.default(mul_tensor_4)
          any_dims = torch.ops.aten.any.dims(logical_not_default, [1], True)
          logical_not_default_1 = torch.ops.aten.logical_not.default(any_dims)
          convert_element_type_default_1 = torch.ops.prims.convert_element_type.default(arg0_1, torch.float32)
          ge_scalar = torch.ops.aten.ge.Scalar(arg1_1, 0)
          scalar_tensor_default = torch.ops.aten.scalar_tensor.default(1, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
          neg_default = torch.ops.aten.neg.default(scalar_tensor_default)
          where_self = torch.ops.aten.where.self(ge_scalar, scalar_tensor_default, neg_default)
          mul_tensor_1 = torch.ops.aten.mul.Tensor(convert_element_type_default_1, where_self)
          amax_default = torch.ops.aten.amax.default(mul_tensor_1, [1], True)
          sub_tensor = torch.ops.aten.sub.Tensor(mul_tensor_1, amax_default)
          mul_tensor_2 = torch.ops.aten.mul.Tensor(where_self, arg1_1)
          mul_tensor_3 = torch.ops.aten.mul.Tensor(sub_tensor, mul_tensor_2)
          amax_default_1 = torch.ops.aten.amax.default(convert_element_type_default, [1], True)
          sub_tensor_1 = torch.ops.aten.sub.Tensor(convert_element_type_default, amax_default_1)
          where_self_1 = torch.ops.aten.where.self(logical_not_default_1, mul_tensor_3, sub_tensor_1)
          return (where_self_1,)
  - title: to then amax then sub with keepdim returns dtype float32, not int64
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y1 = div(x, a)
        - y2 = to(y1, int64)
        - y3 = amax(y2, [], True)
        - y4 = sub(y2, y3)
      outputs: [y4]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y4
      eager: int64
      compiled: float32
    first_wrong_stage: inductor
    blame: div_softmax_pattern (_inductor/fx_passes/joint_graph.py:1243)
    cured_by: [pattern div_softmax_pattern]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [div_softmax_pattern]
        harm: result
        needs: ['dim=[]', dtype=, integer, keepdim=True]
        may_need: [extreme, particular arguments, particular values, size 1, varied values]
        entry: div_softmax_pattern
        lines: {div_softmax_pattern/repl: [3, 4]}
      - release: 2.13.0+cpu
        stage: pattern
        parts: [div_softmax_pattern]
        harm: result
        needs: ['dim=[]', dtype=, integer, keepdim=True]
        may_need: [extreme, particular arguments, particular values, size 1, varied values]
        entry: div_softmax_pattern
        lines: {div_softmax_pattern/repl: [3, 4]}
    triggers:
      - {ops: [amax, div, sub, to], traits: [integer]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          full_default = torch.ops.aten.full.default([1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          logical_not_default = torch.ops.aten.logical_not.default(full_default)
          any_dims = torch.ops.aten.any.dims(logical_not_default, [], True)
          logical_not_default_1 = torch.ops.aten.logical_not.default(any_dims)
          convert_element_type_default_1 = torch.ops.prims.convert_element_type.default(arg0_1, torch.int64)
          ge_scalar = torch.ops.aten.ge.Scalar(arg1_1, 0)
          scalar_tensor_default = torch.ops.aten.scalar_tensor.default(1, dtype = torch.int64, device = device(type='cpu'), pin_memory = False)
          neg_default = torch.ops.aten.neg.default(scalar_tensor_default)
          where_self = torch.ops.aten.where.self(ge_scalar, scalar_tensor_default, neg_default)
          mul_tensor = torch.ops.aten.mul.Tensor(convert_element_type_default_1, where_self)
          amax_default = torch.ops.aten.amax.default(mul_tensor, [], True)
          sub_tensor = torch.ops.aten.sub.Tensor(mul_tensor, amax_default)
          mul_tensor_1 = torch.ops.aten.mul.Tensor(where_self, arg1_1)
          div_tensor_1 = torch.ops.aten.div.Tensor(sub_tensor, mul_tensor_1)
          div_tensor = torch.ops.aten.div.Tensor(arg0_1, arg1_1)
          convert_element_type_default = torch.ops.prims.convert_element_type.default(div_tensor, torch.int64)
          amax_default_1 = torch.ops.aten.amax.default(convert_element_type_default, [], True)
          sub_tensor_1 = torch.ops.aten.sub.Tensor(convert_element_type_default, amax_default_1)
          where_self_1 = torch.ops.aten.where.self(logical_not_default_1, div_tensor_1, sub_tensor_1)
          return (where_self_1,)
  - title: to then amax then sub with keepdim of an int64 tensor returns dtype float32, not int64
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: int64, shape: [1], values: [-1]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y1 = mul(x, a)
        - y2 = to(y1, int64)
        - y3 = amax(y2, -1, True)
        - y4 = sub(y2, y3)
      outputs: [y4]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y4
      eager: int64
      compiled: float32
    first_wrong_stage: inductor
    blame: mul_softmax_pattern (_inductor/fx_passes/joint_graph.py:1208)
    cured_by: [pattern mul_softmax_pattern]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [mul_softmax_pattern]
        harm: result
        needs: [dtype=, integer, keepdim=True]
        may_need: [particular sizes, particular values, size 1, varied values]
        entry: mul_softmax_pattern
        lines: {mul_softmax_pattern/repl: [3, 4]}
      - release: 2.13.0+cpu
        stage: pattern
        parts: [mul_softmax_pattern]
        harm: result
        needs: [dtype=, integer, keepdim=True]
        may_need: [particular sizes, particular values, size 1, varied values]
        entry: mul_softmax_pattern
        lines: {mul_softmax_pattern/repl: [3, 4]}
    triggers:
      - {ops: [amax, mul, sub, to], traits: [integer]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          full_default = torch.ops.aten.full.default([1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          logical_not_default = torch.ops.aten.logical_not.default(full_default)
          any_dims = torch.ops.aten.any.dims(logical_not_default, [-1], True)
          logical_not_default_1 = torch.ops.aten.logical_not.default(any_dims)
          ge_scalar = torch.ops.aten.ge.Scalar(arg1_1, 0)
          scalar_tensor_default = torch.ops.aten.scalar_tensor.default(1, dtype = torch.int64, device = device(type='cpu'), pin_memory = False)
          neg_default = torch.ops.aten.neg.default(scalar_tensor_default)
          where_self = torch.ops.aten.where.self(ge_scalar, scalar_tensor_default, neg_default)
          mul_tensor_1 = torch.ops.aten.mul.Tensor(arg0_1, where_self)
          amax_default = torch.ops.aten.amax.default(mul_tensor_1, [-1], True)
          sub_tensor = torch.ops.aten.sub.Tensor(mul_tensor_1, amax_default)
          mul_tensor_2 = torch.ops.aten.mul.Tensor(where_self, arg1_1)
          mul_tensor_3 = torch.ops.aten.mul.Tensor(sub_tensor, mul_tensor_2)
          mul_tensor = torch.ops.aten.mul.Tensor(arg0_1, arg1_1)
          convert_element_type_default = torch.ops.prims.convert_element_type.default(mul_tensor, torch.int64)
          amax_default_1 = torch.ops.aten.amax.default(convert_element_type_default, [-1], True)
          sub_tensor_1 = torch.ops.aten.sub.Tensor(convert_element_type_default, amax_default_1)
          where_self_1 = torch.ops.aten.where.self(logical_not_default_1, mul_tensor_3, sub_tensor_1)
          return (where_self_1,)
  - title: to then amax then sub returns dtype float32, not bfloat16
    kind: dtype
    severity: bug
    program:
      inputs:
        x0: {dtype: float32, shape: [31, 4], values: {recipe: small-integers, seed: 536}}
        x1: {dtype: float32, shape: [1, 1], values: {recipe: small-integers, seed: 64}}
      body:
        - v0 = mul(x0, x1)
        - v1 = to(v0, bfloat16)
        - v2 = amax(v1, -1, True)
        - v3 = sub(v1, v2)
      outputs: [v3]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: v3
      eager: bfloat16
      compiled: float32
    first_wrong_stage: inductor
    blame: mul_softmax_pattern (_inductor/fx_passes/joint_graph.py:1208)
    cured_by: [pattern mul_softmax_pattern]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [mul_softmax_pattern]
        harm: result
        needs: [dtype=, half]
        may_need: [keepdim=True, particular values, size 1, varied values]
        entry: mul_softmax_pattern
        lines: {mul_softmax_pattern/repl: [3, 4]}
      - release: 2.13.0+cpu
        stage: pattern
        parts: [mul_softmax_pattern]
        harm: result
        needs: [dtype=, half]
        may_need: [keepdim=True, particular values, size 1, varied values]
        entry: mul_softmax_pattern
        lines: {mul_softmax_pattern/repl: [3, 4]}
    triggers:
      - {ops: [amax, mul, sub, to], traits: [half]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          mul_tensor = torch.ops.aten.mul.Tensor(arg0_1, arg1_1)
          convert_element_type_default = torch.ops.prims.convert_element_type.default(mul_tensor, torch.bfloat16)
          eq_tensor = torch.ops.aten.eq.Tensor(convert_element_type_default, convert_element_type_default)
          abs_default = torch.ops.aten.abs.default(convert_element_type_default)
          ne_scalar = torch.ops.aten.ne.Scalar(abs_default, inf)
          mul_tensor_4 = torch.ops.aten.mul.Tensor(eq_tensor, ne_scalar)
          logical_not_default = torch.ops.aten.logical_not.default(mul_tensor_4)
          any_dims = torch.ops.aten.any.dims(logical_not_default, [-1], True)
          logical_not_default_1 = torch.ops.aten.logical_not.default(any_dims)
          convert_element_type_default_1 = torch.ops.prims.convert_element_type.default(arg0_1, torch.bfloat16)
          ge_scalar = torch.ops.aten.ge.Scalar(arg1_1, 0)
          scalar_tensor_default = torch.ops.aten.scalar_tensor.default(1, dtype = torch.bfloat16, device = device(type='cpu'), pin_memory = False)
          neg_default = torch.ops.aten.neg.default(scalar_tensor_default)
          where_self = torch.ops.aten.where.self(ge_scalar, scalar_tensor_default, neg_default)
          mul_tensor_1 = torch.ops.aten.mul.Tensor(convert_element_type_default_1, where_self)
          amax_default = torch.ops.aten.amax.default(mul_tensor_1, [-1], True)
          sub_tensor = torch.ops.aten.sub.Tensor(mul_tensor_1, amax_default)
          mul_tensor_2 = torch.ops.aten.mul.Tensor(where_self, arg1_1)
          mul_tensor_3 = torch.ops.aten.mul.Tensor(sub_tensor, mul_tensor_2)
          amax_default_1 = torch.ops.aten.amax.default(convert_element_type_default, [-1], True)
          sub_tensor_1 = torch.ops.aten.sub.Tensor(convert_element_type_default, amax_default_1)
          where_self_1 = torch.ops.aten.where.self(logical_not_default_1, mul_tensor_3, sub_tensor_1)
          return (where_self_1,)
  - title: to then amax then sub with keepdim of a bfloat16 tensor returns dtype float64, not bfloat16
      (triton-interpreter@gfx942, simulated)
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: bfloat16, shape: [1, 1, 1, 1], values: [116.0]}
        a: {dtype: float64, shape: [1, 1, 1, 1], values: [-179.0]}
      body:
        - y1 = div(x, a)
        - y2 = to(y1, bfloat16)
        - y3 = amax(y2, [], True)
        - y4 = sub(y2, y3)
      outputs: [y4]
    compile: {backend: triton-interpreter@gfx942, device: cpu}
    divergence:
      where: y4
      eager: bfloat16
      compiled: float64
    first_wrong_stage: triton-interpreter@gfx942
    blame: div_softmax_pattern (_inductor/fx_passes/joint_graph.py:1243)
    cured_by: [pattern div_softmax_pattern]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [div_softmax_pattern]
        harm: result
        needs: ['dim=[]', dtype=, float64, keepdim=True]
        may_need: [particular arguments, particular values, size 1, varied values]
        entry: div_softmax_pattern
        lines: {div_softmax_pattern/repl: [3, 4]}
    triggers:
      - {ops: [amax, div, sub, to], traits: [float64, half]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          div_tensor = torch.ops.aten.div.Tensor(arg0_1, arg1_1)
          convert_element_type_default = torch.ops.prims.convert_element_type.default(div_tensor, torch.bfloat16)
          eq_tensor = torch.ops.aten.eq.Tensor(convert_element_type_default, convert_element_type_default)
          abs_default = torch.ops.aten.abs.default(convert_element_type_default)
          ne_scalar = torch.ops.aten.ne.Scalar(abs_default, inf)
          mul_tensor_2 = torch.ops.aten.mul.Tensor(eq_tensor, ne_scalar)
          logical_not_default = torch.ops.aten.logical_not.default(mul_tensor_2)
          any_dims = torch.ops.aten.any.dims(logical_not_default, [], True)
          logical_not_default_1 = torch.ops.aten.logical_not.default(any_dims)
          ge_scalar = torch.ops.aten.ge.Scalar(arg1_1, 0)
          scalar_tensor_default = torch.ops.aten.scalar_tensor.default(1, dtype = torch.bfloat16, device = device(type='cpu'), pin_memory = False)
          neg_default = torch.ops.aten.neg.default(scalar_tensor_default)
          where_self = torch.ops.aten.where.self(ge_scalar, scalar_tensor_default, neg_default)
          mul_tensor = torch.ops.aten.mul.Tensor(arg0_1, where_self)
          amax_default = torch.ops.aten.amax.default(mul_tensor, [], True)
          sub_tensor = torch.ops.aten.sub.Tensor(mul_tensor, amax_default)
          mul_tensor_1 = torch.ops.aten.mul.Tensor(where_self, arg1_1)
          div_tensor_1 = torch.ops.aten.div.Tensor(sub_tensor, mul_tensor_1)
          amax_default_1 = torch.ops.aten.amax.default(convert_element_type_default, [], True)
          sub_tensor_1 = torch.ops.aten.sub.Tensor(convert_element_type_default, amax_default_1)
          where_self_1 = torch.ops.aten.where.self(logical_not_default_1, div_tensor_1, sub_tensor_1)
          return (where_self_1,)
upstream: null
# This join is model-labelled.
same_as:
  - inductor/pattern div_softmax_pattern
  - 'inductor/pattern/div_softmax_pattern/result/dim=[],dtype=,integer,keepdim=True'
  - 'inductor/pattern/div_softmax_pattern/result/dtype=,integer,keepdim=True'
  - 'inductor/pattern/mul_softmax_pattern/NotImplementedError: ge_cpu not implemented for ComplexFloat in runtime_wrappers/complex,keepdim=True'
  - 'inductor/pattern/mul_softmax_pattern/result/dtype=,half'
