format: 3
title: expand then copy_ returns -1.9999998807907104, not -2
kind: value
severity: bug
signature: inductor/aot-autograd/feature functionalization/value/expand
replay: python -m fuzz replay crashes/value-expand-copy-79e5e3.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [0.16201862692832947]}
    a: {dtype: float32, shape: [1], values: [-2.0]}
  body:
    - y = expand(x, [1, 1, 1, 1])
    - copy_(y, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 0, 0, 0]
  eager: -2.0
  compiled: -1.9999998807907104
  float64: -2.0
  wrong: 1 of 1
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: aot_eager
blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
cured_by: [feature functionalization]
related:
  - alias-unsafe_split_with_sizes-neg-48d70f.yaml
  - alias-neg-reshape-b22fdb.yaml
  - stride-getitem-neg-01f7fc.yaml
  - value-unfold-neg-0ae3bf.yaml
  - stride-rrelu-55b2a4.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    parts: [functionalization]
    harm: result
    needs: [op expand, varied values]
    may_need: [op copy, particular arguments, particular sizes, size 1, size=]
  - release: 2.13.0+cpu
    stage: aot-autograd
    parts: [functionalization]
    harm: result
    needs: [op expand, varied values]
    may_need: [op copy, particular arguments, particular sizes, size 1, size=]
triggers:
  - {ops: [expand], traits: []}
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
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      args_list.clear()
      expand = torch.ops.aten.expand.default(arg0_1, [1, 1, 1, 1])
      copy = torch.ops.aten.copy.default(expand, arg1_1)
      sub = torch.ops.aten.sub.Tensor(copy, arg0_1)
      sum_1 = torch.ops.aten.sum.dim_IntList(sub, [0, 1, 2], True)
      view = torch.ops.aten.view.default(sum_1, [1])
      add = torch.ops.aten.add.Tensor(arg0_1, view)
      expand_1 = torch.ops.aten.expand.default(add, [1, 1, 1, 1])
      copy_ = torch.ops.aten.copy_.default(arg0_1, add)
      return (expand_1,)
also_named:
  - inductor/aot-autograd/functionalization/result/extreme,op expand
  - inductor/aot-autograd/functionalization/result/op acosh,op expand,particular values
  - inductor/aot-autograd/functionalization/result/op cumprod,op expand,particular arguments,particular
    values
  - inductor/aot-autograd/functionalization/result/op expand,op scatter,particular arguments,particular
    values
  - inductor/aot-autograd/value/expand/fused
  - triton-interpreter/aot-autograd/value/expand/extreme,fused
other_programs:
  - title: expand then neg_ on NaN, inf or huge values returns -inf, not -3.403e+38
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [3.4028234663852886e+38]}
      body:
        - y = expand(x, [1, 1, 1, 1, 1])
        - neg_(y)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0, 0, 0, 0, 0]
      eager: -3.4028234663852886e+38
      compiled: -.inf
      float64: -3.4028234663852886e+38
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: result
        needs: [extreme, op expand, particular values, varied values]
        may_need: [op neg, particular arguments, particular sizes, size 1, size=]
      - release: 2.13.0+cpu
        stage: aot-autograd
        parts: [functionalization]
        harm: result
        needs: [extreme, op expand, particular values, varied values]
        may_need: [op neg, particular arguments, particular sizes, size 1, size=]
    triggers:
      - {ops: [expand], traits: [extreme]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          expand = torch.ops.aten.expand.default(arg0_1, [1, 1, 1, 1, 1])
          neg = torch.ops.aten.neg.default(expand)
          sub = torch.ops.aten.sub.Tensor(neg, arg0_1)
          sum_1 = torch.ops.aten.sum.dim_IntList(sub, [0, 1, 2, 3], True)
          view = torch.ops.aten.view.default(sum_1, [1])
          add = torch.ops.aten.add.Tensor(arg0_1, view)
          expand_1 = torch.ops.aten.expand.default(add, [1, 1, 1, 1, 1])
          copy_ = torch.ops.aten.copy_.default(arg0_1, add)
          return (expand_1,)
  - title: expand then scatter_ returns 0.4999999, not 0.5
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-0.6512418389320374]}
        a: {dtype: int64, shape: [1, 1], values: [0]}
      body:
        - y = expand(x, [1, 1])
        - scatter_(y, -1, a, 0.5)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0, 0]
      eager: 0.5
      compiled: 0.4999999403953552
      float64: 0.5
      wrong: 1 of 1
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: result
        needs: [op expand, op scatter, particular arguments, particular values, varied values]
        may_need: [integer, particular sizes, size 1, size=, value=]
    triggers:
      - {ops: [expand, scatter], traits: [integer]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          expand = torch.ops.aten.expand.default(arg0_1, [1, 1])
          scatter = torch.ops.aten.scatter.value(expand, -1, arg1_1, 0.5)
          sub = torch.ops.aten.sub.Tensor(scatter, arg0_1)
          sum_1 = torch.ops.aten.sum.dim_IntList(sub, [0], True)
          view = torch.ops.aten.view.default(sum_1, [1])
          add = torch.ops.aten.add.Tensor(arg0_1, view)
          expand_1 = torch.ops.aten.expand.default(add, [1, 1])
          copy_ = torch.ops.aten.copy_.default(arg0_1, add)
          return (expand_1,)
  - title: expand then cumprod_ returns 0.0003538, not 0.0003539
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 1], values: [0.00020303137716837227, 1.7428350448608398]}
      body:
        - y = expand(x, [1, 2, 1])
        - cumprod_(y, dim=1)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0, 1, 0]
      eager: 0.0003538501914590597
      compiled: 0.00035381317138671875
      float64: 0.0003538501993353982
      wrong: 1 of 2
      dynamo_same: true
      proved_by: runs of its ATen ops
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: result
        needs: [op cumprod, op expand, particular arguments, particular values, varied values]
        may_need: [size 1, size=]
    triggers:
      - {ops: [cumprod, expand], traits: []}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          expand = torch.ops.aten.expand.default(arg0_1, [1, 2, 1])
          cumprod = torch.ops.aten.cumprod.default(expand, 1)
          sub = torch.ops.aten.sub.Tensor(cumprod, arg0_1)
          sum_1 = torch.ops.aten.sum.dim_IntList(sub, [0], True)
          view = torch.ops.aten.view.default(sum_1, [2, 1])
          add = torch.ops.aten.add.Tensor(arg0_1, view)
          expand_1 = torch.ops.aten.expand.default(add, [1, 2, 1])
          copy_ = torch.ops.aten.copy_.default(arg0_1, add)
          return (expand_1,)
  - title: expand then acosh_ returns 6.804626, not 6.804613
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [3, 3, 3], values: [-258.0, 360.0, -324.0, 424.0, -176.0, 470.0, -169.0,
            -473.0, 65.0, -238.0, 166.0, 267.0, 400.0, -347.0, -9.0, -112.0, -284.0, -387.0, 451.0, 173.0,
            -243.0, 27.0, -302.0, 76.0, 310.0, 318.0, 333.0]}
      body:
        - y = expand(x, [1, 3, 3, 3])
        - acosh_(y)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0, 2, 0, 0]
      eager: 6.80461311340332
      compiled: 6.80462646484375
      float64: 6.804613290961189
      wrong: 1 of 27
      dynamo_same: true
      proved_by: runs of its ATen ops
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: result
        needs: [op acosh, op expand, particular values, varied values]
        may_need: [particular arguments, size 1, size=]
    triggers:
      - {ops: [acosh, expand], traits: []}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          expand = torch.ops.aten.expand.default(arg0_1, [1, 3, 3, 3])
          acosh = torch.ops.aten.acosh.default(expand)
          sub = torch.ops.aten.sub.Tensor(acosh, arg0_1)
          sum_1 = torch.ops.aten.sum.dim_IntList(sub, [0], True)
          view = torch.ops.aten.view.default(sum_1, [3, 3, 3])
          add = torch.ops.aten.add.Tensor(arg0_1, view)
          expand_1 = torch.ops.aten.expand.default(add, [1, 3, 3, 3])
          copy_ = torch.ops.aten.copy_.default(arg0_1, add)
          return (expand_1,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/aot-autograd/functionalization/result/extreme,op expand', 'inductor/aot-autograd/functionalization/result/op
    acosh,op expand,particular values', 'inductor/aot-autograd/functionalization/result/op cumprod,op
    expand,particular arguments,particular values', 'inductor/aot-autograd/functionalization/result/op
    expand,op scatter,particular arguments,particular values']
