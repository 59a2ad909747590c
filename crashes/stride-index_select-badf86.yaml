format: 3
title: index_select returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition aten.index_select.default/stride
replay: python -m fuzz replay crashes/stride-index_select-badf86.yaml
program:
  inputs:
    base: {dtype: float32, shape: [16, 1, 21, 16], values: {recipe: small-integers, seed: 891}}
    a: {dtype: int64, shape: [2], values: [0, 0]}
  setup:
    - view = base[:, :, 3::3]
    - x = contiguous(view, memory_format=channels_last)
  body:
    - y = index_select(x, 1, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [192, 96, 16, 1]
  compiled: [192, 1, 32, 2]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager_decomp_partition
blame: index_select, in the decomposition of aten.index_select.default (_refs/__init__.py:4596)
cured_by: [decomposition aten.index_select.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.index_select]
    harm: stride
    needs: [particular arguments, particular sizes]
    may_need: [integer, particular values, varied values]
    entry: index_select
    lines: {index_select: [3, 4, 5, 6, 8, 10, 15, 16]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.index_select]
    harm: stride
    needs: [particular arguments, particular sizes]
    may_need: [integer, particular values, varied values]
    entry: index_select
    lines: {index_select: [3, 4, 5, 6, 8, 10, 15, 16]}
triggers:
  - {ops: [index_select], traits: [integer]}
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
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      args_list.clear()
      index = torch.ops.aten.index.Tensor(arg0_1, [None, arg1_1])
      clone = torch.ops.aten.clone.default(index, memory_format = torch.channels_last)
      return (clone,)
also_named:
  - inductor/decomposition/aten.index_select/stride/strided
  - inductor/decomposition/stride/index_select
other_programs:
  - title: cross of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [1, 2, 3, 2], values: [-4.0, 0.0, -2.0, -5.0, 1.0, 4.0, -3.0, 2.0,
            -6.0, -1.0, -7.0, 3.0]}
      setup:
        - x = permute(base, [0, 3, 1, 2])
      body:
        - y = cross(x, x)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [12, 6, 3, 1]
      compiled: [12, 1, 6, 2]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager_decomp_partition
    blame: index_select, in the decomposition of aten.index_select.default (_refs/__init__.py:4596)
    cured_by: [decomposition aten.index_select.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.index_select]
        harm: stride
        needs: [strided]
        may_need: [integer, particular sizes, particular values, varied values]
        entry: index_select
        lines: {index_select: [3, 4, 5, 6, 8, 10, 15, 16]}
    triggers:
      - {ops: [cross], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          iota = torch.ops.prims.iota.default(3, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
          add = torch.ops.aten.add.Tensor(iota, 1)
          remainder = torch.ops.aten.remainder.Scalar(add, 3)
          index = torch.ops.aten.index.Tensor(arg0_1, [None, None, None, remainder])
          clone = torch.ops.aten.clone.default(index, memory_format = torch.channels_last)
          add_1 = torch.ops.aten.add.Tensor(iota, 2)
          remainder_1 = torch.ops.aten.remainder.Scalar(add_1, 3)
          index_1 = torch.ops.aten.index.Tensor(arg0_1, [None, None, None, remainder_1])
          clone_1 = torch.ops.aten.clone.default(index_1, memory_format = torch.channels_last)
          mul = torch.ops.aten.mul.Tensor(clone, clone_1)
          add_2 = torch.ops.aten.add.Tensor(iota, 2)
          remainder_2 = torch.ops.aten.remainder.Scalar(add_2, 3)
          index_2 = torch.ops.aten.index.Tensor(arg0_1, [None, None, None, remainder_2])
          clone_2 = torch.ops.aten.clone.default(index_2, memory_format = torch.channels_last)
          add_3 = torch.ops.aten.add.Tensor(iota, 1)
          remainder_3 = torch.ops.aten.remainder.Scalar(add_3, 3)
          index_3 = torch.ops.aten.index.Tensor(arg0_1, [None, None, None, remainder_3])
          clone_3 = torch.ops.aten.clone.default(index_3, memory_format = torch.channels_last)
          mul_1 = torch.ops.aten.mul.Tensor(clone_2, clone_3)
          sub = torch.ops.aten.sub.Tensor(mul, mul_1)
          return (sub,)
upstream: null
# This join is model-labelled.
same_as: [inductor/decomposition/aten.index_select/stride/strided]
