format: 3
title: fmax of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition/aten.fmax/stride/strided
replay: python -m fuzz replay crashes/stride-fmax-1dd6be.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = fmax(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: aot_eager_decomp_partition
blame: fmax, in the decomposition of aten.fmax.default (_inductor/decomposition.py:901)
cured_by: [decomposition aten.fmax.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.fmax]
    harm: stride
    needs: [strided]
    may_need: [particular values, varied values]
    entry: fmax
    lines: {fmax: [2]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.fmax]
    harm: stride
    needs: [strided]
    may_need: [particular values, varied values]
    entry: fmax
    lines: {fmax: [2]}
triggers:
  - {ops: [fmax], traits: [strided]}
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
      args_list.clear()
      isnan = torch.ops.aten.isnan.default(arg1_1)
      lt = torch.ops.aten.lt.Tensor(arg1_1, arg0_1)
      bitwise_or = torch.ops.aten.bitwise_or.Tensor(isnan, lt)
      where = torch.ops.aten.where.self(bitwise_or, arg0_1, arg1_1)
      return (where,)
other_programs:
  - title: fmax of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - a = permute(base, [1, 0])
      body:
        - y = fmax(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager_decomp_partition
    blame: fmax, in the decomposition of aten.fmax.default (_inductor/decomposition.py:901)
    cured_by: [decomposition aten.fmax.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.fmax]
        harm: stride
        needs: [strided]
        may_need: [particular values, varied values]
        entry: fmax
        lines: {fmax: [2]}
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.fmax]
        harm: stride
        needs: [strided]
        may_need: [particular values, varied values]
        entry: fmax
        lines: {fmax: [2]}
    triggers:
      - {ops: [fmax], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          isnan = torch.ops.aten.isnan.default(arg1_1)
          lt = torch.ops.aten.lt.Tensor(arg1_1, arg0_1)
          bitwise_or = torch.ops.aten.bitwise_or.Tensor(isnan, lt)
          where = torch.ops.aten.where.self(bitwise_or, arg0_1, arg1_1)
          return (where,)
upstream: null
