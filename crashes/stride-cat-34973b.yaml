format: 3
title: cat of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition aten.cat.default/stride
replay: python -m fuzz replay crashes/stride-cat-34973b.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = cat([x])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager_decomp_partition
blame: cat, in the decomposition of aten.cat.default (_inductor/decomposition.py:514)
cured_by: [decomposition aten.cat.default]
related:
  - dtype-cat-946128.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.cat]
    harm: stride
    needs: [strided]
    may_need: [particular values, varied values]
    entry: cat
    lines: {cat: [5, 30, 32, 34, 35, 36, 37, 38, 39, 40, 41], cat/non_empty_tensor: [17, 20, 23]}
triggers:
  - {ops: [cat], traits: [strided]}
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
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      clone = torch.ops.aten.clone.default(arg0_1)
      return (clone,)
also_named:
  - inductor/decomposition/stride/cat
  - triton-interpreter/decomposition/stride/cat
other_programs:
  - title: cat of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
      setup:
        - x = permute(base, [1, 0])
      body:
        - y = cat([x])
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager_decomp_partition
    blame: cat, in the decomposition of aten.cat.default (_inductor/decomposition.py:514)
    cured_by: [decomposition aten.cat.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.cat]
        harm: stride
        needs: [strided]
        may_need: [particular values, varied values]
        entry: cat
        lines: {cat: [5, 30, 32, 34, 35, 36, 37, 38, 39, 40, 41], cat/non_empty_tensor: [17, 20, 23]}
    triggers:
      - {ops: [cat], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          clone = torch.ops.aten.clone.default(arg0_1)
          return (clone,)
upstream: null
