format: 3
title: lerp of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition/aten.lerp/stride/strided
replay: python -m fuzz replay crashes/stride-lerp-aabeac.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
    base: {dtype: float32, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
  setup:
    - b = permute(base, [1, 0])
  body:
    - y = lerp(x, a, b)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager_decomp_partition
blame: _lerp_tensor, in the decomposition of aten.lerp.Tensor (_inductor/decomposition.py:401)
cured_by: [decomposition aten.lerp.Tensor]
related:
  - error-lerp-612aae.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.lerp]
    harm: stride
    needs: [strided]
    may_need: [particular values, varied values]
    entry: _lerp_tensor
    lines: {_lerp_tensor: [6, 7, 9, 10, 11, 12, 13, 14]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.lerp]
    harm: stride
    needs: [strided]
    may_need: [particular values, varied values]
    entry: _lerp_tensor
    lines: {_lerp_tensor: [6, 7, 9, 10, 11, 12, 13, 14]}
triggers:
  - {ops: [lerp], traits: [strided]}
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
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      arg2_1 = next(args_iter)
      args_list.clear()
      sub = torch.ops.aten.sub.Tensor(arg1_1, arg0_1)
      abs_1 = torch.ops.aten.abs.default(arg2_1)
      ge = torch.ops.aten.ge.Scalar(abs_1, 0.5)
      sub_1 = torch.ops.aten.sub.Tensor(1.0, arg2_1)
      neg = torch.ops.aten.neg.default(sub_1)
      where = torch.ops.aten.where.self(ge, neg, arg2_1)
      where_1 = torch.ops.aten.where.self(ge, arg1_1, arg0_1)
      addcmul = torch.ops.aten.addcmul.default(where_1, where, sub)
      return (addcmul,)
also_named:
  - 'inductor/decomposition/aten.lerp/stride/strided #9bdad5'
other_programs:
  - title: lerp of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - x = permute(base, [1, 0])
      body:
        - y = lerp(x, a, 1.5)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 2]
      compiled: [2, 1]
    first_wrong_stage: aot_eager_decomp_partition
    blame: _lerp_scalar, in the decomposition of aten.lerp.Scalar (_inductor/decomposition.py:383)
    cured_by: [decomposition aten.lerp.Scalar]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.lerp]
        harm: stride
        needs: [strided]
        may_need: [particular values, varied values, weight=]
        entry: _lerp_scalar
        lines: {_lerp_scalar: [6, 7, 9, 10, 11]}
    triggers:
      - {ops: [lerp], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          sub = torch.ops.aten.sub.Tensor(arg1_1, arg0_1)
          add = torch.ops.aten.add.Tensor(arg1_1, sub, alpha = 0.5)
          return (add,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/decomposition/aten.lerp/stride/strided #9bdad5']
