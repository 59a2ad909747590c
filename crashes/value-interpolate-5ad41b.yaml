format: 3
title: interpolate with scale_factor returns 6, not -6
kind: value
severity: bug
signature: inductor/aot-autograd/gradient/interpolate/3d,backward
replay: python -m fuzz replay crashes/value-interpolate-5ad41b.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0,
        0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
  body:
    - y = interpolate(x, scale_factor=[0.7, 2.3])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 0, 0, 2]
  eager: -6.0
  compiled: 6.0
  float64: -6.0
  wrong: 4 of 16
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: aot_eager
blame: _compute_upsample_nearest_indices, in the decomposition of aten.upsample_nearest2d.vec (_decomp/decompositions.py:3793)
cured_by: [decomposition aten.upsample_nearest2d.vec]
related:
  - stride-interpolate-90567b.yaml
  - stride-interpolate-41d821.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.upsample_nearest2d]
    harm: result
    needs: [particular arguments]
    may_need: [output_size=, scales_h=, scales_w=]
    entry: _upsample_nearest_vec
    lines: {_compute_upsample_nearest_indices: [3, 4, 5, 7, 20, 21, 24, 25, 26, 30, 31, 32, 33, 34, 35],
      _upsample_nearest_vec: [14, 15, 16, 18]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.upsample_nearest2d]
    harm: result
    needs: [particular arguments]
    may_need: [output_size=, scales_h=, scales_w=]
    entry: _upsample_nearest_vec
    lines: {_compute_upsample_nearest_indices: [3, 4, 5, 7, 20, 21, 24, 25, 26, 30, 31, 32, 33, 34, 35],
      _upsample_nearest_vec: [14, 15, 16, 18]}
triggers:
  - {ops: [interpolate], traits: []}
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
      arange = torch.ops.aten.arange.default(1, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
      add = torch.ops.aten.add.Tensor(arange, 0.0)
      mul = torch.ops.aten.mul.Tensor(add, 1.4285714285714286)
      _to_copy = torch.ops.aten._to_copy.default(mul, dtype = torch.int64)
      unsqueeze = torch.ops.aten.unsqueeze.default(_to_copy, -1)
      arange_1 = torch.ops.aten.arange.default(4, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
      add_1 = torch.ops.aten.add.Tensor(arange_1, 0.0)
      mul_1 = torch.ops.aten.mul.Tensor(add_1, 0.4347826086956522)
      _to_copy_1 = torch.ops.aten._to_copy.default(mul_1, dtype = torch.int64)
      _unsafe_index = torch.ops.aten._unsafe_index.Tensor(arg0_1, [None, None, unsqueeze, _to_copy_1])
      return (_unsafe_index,)
also_named:
  - inductor/aot-autograd/value/interpolate/2d
other_programs:
  - title: interpolate with scale_factor gives the wrong gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 2, 2], requires_grad: true, values: [8.0, -2.0, -14.0, -5.0,
            -10.0, 3.0, -12.0, -15.0, 9.0, 7.0, -9.0, 13.0, -6.0, -13.0, -8.0, 10.0, -3.0, 6.0, 4.0, -4.0,
            -16.0, -11.0, 1.0, -17.0, 14.0, 5.0, 2.0, -7.0, -1.0, 11.0, 12.0, 0.0]}
      body:
        - y = interpolate(x, scale_factor=[2.3, 2.3, 0.7])
      outputs: [y]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x
      element: [0, 0, 0, 0, 0]
      eager: 4.0
      compiled: 9.0
      float64: 4.0
      wrong: 16 of 32
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager
    blame: _compute_upsample_nearest_indices, in the decomposition of aten.upsample_nearest3d.vec (_decomp/decompositions.py:3793)
    cured_by: [decomposition aten.upsample_nearest3d.vec]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.upsample_nearest3d]
        harm: result
        needs: [particular arguments]
        may_need: [output_size=, scales_d=, scales_h=, scales_w=]
        entry: _upsample_nearest_vec
        lines: {_compute_upsample_nearest_indices: [3, 4, 5, 7, 20, 21, 24, 25, 26, 30, 31, 32, 33, 34,
            35], _upsample_nearest_vec: [14, 15, 16, 18]}
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.upsample_nearest3d]
        harm: result
        needs: [particular arguments]
        may_need: [output_size=, scales_d=, scales_h=, scales_w=]
        entry: _upsample_nearest_vec
        lines: {_compute_upsample_nearest_indices: [3, 4, 5, 7, 20, 21, 24, 25, 26, 30, 31, 32, 33, 34,
            35], _upsample_nearest_vec: [14, 15, 16, 18]}
    triggers:
      - {ops: [interpolate], traits: [backward]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          unsqueeze = next(args_iter)
          _to_copy_2 = next(args_iter)
          tangents_1 = next(args_iter)
          args_list.clear()
          new_zeros = torch.ops.aten.new_zeros.default(tangents_1, [2, 2, 2, 2, 2], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
          unsqueeze_1 = torch.ops.aten.unsqueeze.default(unsqueeze, -1)
          _unsafe_index_put = torch.ops.aten._unsafe_index_put.default(new_zeros, [None, None, unsqueeze_1, unsqueeze, _to_copy_2], tangents_1, True)
          return (_unsafe_index_put,)
  - title: interpolate with scale_factor gives the wrong gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 2, 2, 2, 2], requires_grad: true, values: [6.0, -6.0, 3.0, -2.0,
            -4.0, -7.0, -1.0, 2.0, -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
      body:
        - y = interpolate(x, scale_factor=[2.3, 1.0, 0.5])
      outputs: [y]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x
      element: [0, 0, 0, 0, 0]
      eager: 2.0
      compiled: 3.0
      float64: 2.0
      wrong: 8 of 16
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager
    blame: _compute_upsample_nearest_indices, in the decomposition of aten.upsample_nearest3d.vec (_decomp/decompositions.py:3793)
    cured_by: [decomposition aten.upsample_nearest3d.vec]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.upsample_nearest3d]
        harm: result
        needs: [scales_h=1]
        may_need: [output_size=, particular arguments, scales_d=, scales_h=, scales_w=]
        entry: _upsample_nearest_vec
        lines: {_compute_upsample_nearest_indices: [3, 4, 5, 7, 20, 21, 24, 25, 26, 30, 31, 32, 33, 34,
            35], _upsample_nearest_vec: [14, 15, 16, 18]}
    triggers:
      - {ops: [interpolate], traits: [backward]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          unsqueeze_1 = next(args_iter)
          unsqueeze_2 = next(args_iter)
          _to_copy_2 = next(args_iter)
          tangents_1 = next(args_iter)
          args_list.clear()
          new_zeros = torch.ops.aten.new_zeros.default(tangents_1, [1, 2, 2, 2, 2], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
          _unsafe_index_put = torch.ops.aten._unsafe_index_put.default(new_zeros, [None, None, unsqueeze_1, unsqueeze_2, _to_copy_2], tangents_1, True)
          return (_unsafe_index_put,)
upstream: null
