format: 3
title: interpolate with size of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition/aten.upsample_nearest3d/stride/strided
replay: python -m fuzz replay crashes/stride-interpolate-41d821.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2, 2, 2], values: [8.0, -2.0, -14.0, -5.0, -10.0, 3.0, -12.0,
        -15.0, 9.0, 7.0, -9.0, 13.0, -6.0, -13.0, -8.0, 10.0, -3.0, 6.0, 4.0, -4.0, -16.0, -11.0, 1.0,
        -17.0, 14.0, 5.0, 2.0, -7.0, -1.0, 11.0, 12.0, 0.0]}
  setup:
    - x = permute(base, [0, 4, 1, 2, 3])
  body:
    - y = interpolate(x, size=[4, 3, 5])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [120, 1, 30, 10, 2]
  compiled: [120, 60, 15, 5, 1]
first_wrong_stage: aot_eager
blame: _compute_upsample_nearest_indices, in the decomposition of aten.upsample_nearest3d.vec (_decomp/decompositions.py:3146)
cured_by: [decomposition aten.upsample_nearest3d.vec]
related:
  - stride-interpolate-90567b.yaml
  - value-interpolate-5ad41b.yaml
diagnoses:
  - release: 2.11.0+cu130
    stage: decomposition
    parts: [aten.upsample_nearest3d]
    harm: stride
    needs: [strided]
    may_need: [output_size=, particular values, varied values]
    entry: _upsample_nearest_vec
    lines: {_compute_upsample_nearest_indices: [3, 4, 5, 7, 20, 21, 24, 26, 27, 30, 31, 32, 33, 34, 35],
      _upsample_nearest_vec: [14, 15, 16, 18]}
triggers:
  - {ops: [interpolate], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    fixed: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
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
      arange = torch.ops.aten.arange.default(4, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
      add = torch.ops.aten.add.Tensor(arange, 0.0)
      mul = torch.ops.aten.mul.Tensor(add, 0.5)
      _to_copy = torch.ops.aten._to_copy.default(mul, dtype = torch.int64)
      unsqueeze = torch.ops.aten.unsqueeze.default(_to_copy, -1)
      unsqueeze_1 = torch.ops.aten.unsqueeze.default(unsqueeze, -1)
      arange_1 = torch.ops.aten.arange.default(3, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
      add_1 = torch.ops.aten.add.Tensor(arange_1, 0.0)
      mul_1 = torch.ops.aten.mul.Tensor(add_1, 0.6666666666666666)
      _to_copy_1 = torch.ops.aten._to_copy.default(mul_1, dtype = torch.int64)
      unsqueeze_2 = torch.ops.aten.unsqueeze.default(_to_copy_1, -1)
      arange_2 = torch.ops.aten.arange.default(5, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
      add_2 = torch.ops.aten.add.Tensor(arange_2, 0.0)
      mul_2 = torch.ops.aten.mul.Tensor(add_2, 0.4)
      _to_copy_2 = torch.ops.aten._to_copy.default(mul_2, dtype = torch.int64)
      _unsafe_index = torch.ops.aten._unsafe_index.Tensor(arg0_1, [None, None, unsqueeze_1, unsqueeze_2, _to_copy_2])
      return (_unsafe_index,)
also_named:
  - inductor/aot-autograd/stride/interpolate/3d
other_programs:
  - title: interpolate with size of an expanded float16 tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float16, shape: [2, 1, 2, 2, 1], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0,
            -5.0]}
      setup:
        - view = permute(base, [4, 3, 0, 1, 2])
        - x = expand(view, [2, 2, 2, 1, 2])
      body:
        - y = interpolate(x, size=[17, 1, 6])
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [204, 102, 6, 6, 1]
      compiled: [204, 1, 12, 12, 2]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager
    blame: _compute_upsample_nearest_indices, in the decomposition of aten.upsample_nearest3d.vec (_decomp/decompositions.py:3793)
    cured_by: [decomposition aten.upsample_nearest3d.vec]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.upsample_nearest3d]
        harm: stride
        needs: [half, strided]
        may_need: [output_size=, particular values, varied values]
        entry: _upsample_nearest_vec
        lines: {_compute_upsample_nearest_indices: [3, 4, 5, 7, 20, 21, 24, 26, 27, 30, 31, 32, 33, 34,
            35], _upsample_nearest_vec: [14, 15, 16, 18]}
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.upsample_nearest3d]
        harm: stride
        needs: [half, strided]
        may_need: [output_size=, particular values, varied values]
        entry: _upsample_nearest_vec
        lines: {_compute_upsample_nearest_indices: [3, 4, 5, 7, 20, 21, 24, 26, 27, 30, 31, 32, 33, 34,
            35], _upsample_nearest_vec: [14, 15, 16, 18]}
    triggers:
      - {ops: [interpolate], traits: [half, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          _to_copy = torch.ops.aten._to_copy.default(arg0_1, dtype = torch.float32)
          arange = torch.ops.aten.arange.default(17, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
          add = torch.ops.aten.add.Tensor(arange, 0.0)
          mul = torch.ops.aten.mul.Tensor(add, 0.11764705882352941)
          _to_copy_1 = torch.ops.aten._to_copy.default(mul, dtype = torch.int64)
          unsqueeze = torch.ops.aten.unsqueeze.default(_to_copy_1, -1)
          unsqueeze_1 = torch.ops.aten.unsqueeze.default(unsqueeze, -1)
          arange_1 = torch.ops.aten.arange.default(1, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
          add_1 = torch.ops.aten.add.Tensor(arange_1, 0.0)
          mul_1 = torch.ops.aten.mul.Tensor(add_1, 1.0)
          _to_copy_2 = torch.ops.aten._to_copy.default(mul_1, dtype = torch.int64)
          unsqueeze_2 = torch.ops.aten.unsqueeze.default(_to_copy_2, -1)
          arange_2 = torch.ops.aten.arange.default(6, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
          add_2 = torch.ops.aten.add.Tensor(arange_2, 0.0)
          mul_2 = torch.ops.aten.mul.Tensor(add_2, 0.3333333333333333)
          _to_copy_3 = torch.ops.aten._to_copy.default(mul_2, dtype = torch.int64)
          _unsafe_index = torch.ops.aten._unsafe_index.Tensor(_to_copy, [None, None, unsqueeze_1, unsqueeze_2, _to_copy_3])
          clone = torch.ops.aten.clone.default(_unsafe_index, memory_format = torch.channels_last_3d)
          _to_copy_4 = torch.ops.aten._to_copy.default(clone, dtype = torch.float16)
          return (_to_copy_4,)
upstream: null
# This join is model-labelled.
same_as: [inductor/aot-autograd/stride/interpolate/3d]
