format: 2
title: full then neg of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/aot-autograd/feature functionalization/stride/out=
replay: python -m fuzz replay crashes/stride-full-neg-3e48ad.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0,
        -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
  setup:
    - x = permute(base, [0, 1, 3, 2])
  body:
    - y = full([2, 2, 2, 2], 0.0)
    - neg(x, out=y)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [8, 4, 2, 1]
  compiled: [8, 4, 1, 2]
first_wrong_stage: aot_eager
blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
cured_by: [feature functionalization]
triggers:
  - {ops: [eq, ones], traits: [fused, strided]}
  - {ops: [full, neg], traits: [fused, strided]}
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
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      neg = torch.ops.aten.neg.default(arg0_1)
      return (neg,)
also_named:
  - inductor/aot-autograd/stride/full+neg/fused,strided
  - inductor/aot-autograd/stride/neg/fused,strided
other_programs:
  - title: neg then neg of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, 1.0, -2.0]}
        a: {dtype: float32, shape: [2, 2], values: [2.0, -1.0, 0.0, 1.0]}
      setup:
        - x = transpose(base, -2, -1)
      body:
        - neg(x, out=a)
        - y = neg(a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    triggers:
      - {ops: [cos], traits: [fused, strided]}
      - {ops: [gcd], traits: [fused, integer, strided]}
      - {ops: [logical_and, mul], traits: [fused, strided]}
      - {ops: [neg], traits: [fused, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          neg = torch.ops.aten.neg.default(arg0_1)
          neg_1 = torch.ops.aten.neg.default(neg)
          copy_ = torch.ops.aten.copy_.default(arg1_1, neg)
          return (neg_1,)
upstream: null
