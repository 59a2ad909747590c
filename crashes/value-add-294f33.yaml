format: 3
title: add with alpha=-1 with dynamic shapes returns 0.5, not -0.5
kind: value
severity: bug
signature: inductor/aot-autograd/feature floats as tensors/value/what an earlier call left
replay: python -m fuzz replay crashes/value-add-294f33.yaml
program:
  inputs:
    a: 1.5
    x: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y = add(x, a, alpha=-1)
  outputs: [y]
  later_calls:
    - inputs:
        a: 0.5
        x: {dtype: float32, shape: [1], values: [0.0]}
compile: {backend: inductor, device: cpu}
divergence:
  call: 2
  where: y
  element: [0]
  eager: -0.5
  compiled: 0.5
  float64: -0.5
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: aot_eager
blame: floats as tensors (fx/passes/_tensorify_python_scalars.py)
cured_by: [feature floats as tensors]
diagnoses:
  - release: 2.13.0+cpu
    stage: aot-autograd
    parts: [floats as tensors]
    harm: result
    needs: [alpha=, dynamic]
    may_need: [op add, other=]
triggers:
  - {ops: [add], traits: [dynamic]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      args_list.clear()
      convert_element_type_default = torch.ops.prims.convert_element_type.default(arg1_1, torch.float64)
      convert_element_type_default_1 = torch.ops.prims.convert_element_type.default(convert_element_type_default, torch.float32)
      add_tensor = torch.ops.aten.add.Tensor(arg0_1, convert_element_type_default_1)
      return (add_tensor,)
also_named:
  - inductor/aot-autograd/floats as tensors/result/alpha=,dynamic,op sub
  - inductor/aot-autograd/value/add/recalled
  - inductor/aot-autograd/value/sub/recalled
other_programs:
  - title: sub with alpha=2 with dynamic shapes returns 1, not 2
    kind: value
    severity: bug
    program:
      inputs:
        a: 2.5
        x: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y = sub(x, a, alpha=2)
      outputs: [y]
      later_calls:
        - inputs:
            a: -1.0
            x: {dtype: float32, shape: [1], values: [0.0]}
    compile: {backend: inductor, device: cpu}
    divergence:
      call: 2
      where: y
      element: [0]
      eager: 2.0
      compiled: 1.0
      float64: 2.0
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager
    blame: floats as tensors (fx/passes/_tensorify_python_scalars.py)
    cured_by: [feature floats as tensors]
    diagnoses:
      - release: 2.13.0+cpu
        stage: aot-autograd
        parts: [floats as tensors]
        harm: result
        needs: [alpha=, dynamic, op sub]
        may_need: [other=, other=negative]
    triggers:
      - {ops: [sub], traits: [dynamic]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          convert_element_type_default = torch.ops.prims.convert_element_type.default(arg1_1, torch.float64)
          convert_element_type_default_1 = torch.ops.prims.convert_element_type.default(convert_element_type_default, torch.float32)
          sub_tensor = torch.ops.aten.sub.Tensor(arg0_1, convert_element_type_default_1)
          return (sub_tensor,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/aot-autograd/floats as tensors/result/alpha=,dynamic,op sub']
