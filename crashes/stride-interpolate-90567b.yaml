format: 3
title: interpolate with size of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/interpolate/1d
replay: python -m fuzz replay crashes/stride-interpolate-90567b.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
  setup:
    - x = permute(base, [2, 1, 0])
  body:
    - y = interpolate(x, size=[7])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [14, 7, 1]
  compiled: [7, 14, 1]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager
blame: _compute_upsample_nearest_indices, in the decomposition of aten.upsample_nearest1d.vec (_decomp/decompositions.py:3793)
cured_by: [decomposition aten.upsample_nearest1d.vec]
related:
  - stride-interpolate-41d821.yaml
  - value-interpolate-5ad41b.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.upsample_nearest1d]
    harm: stride
    needs: [strided]
    may_need: [output_size=, particular values, varied values]
    entry: _upsample_nearest_vec
    lines: {_compute_upsample_nearest_indices: [3, 4, 5, 7, 20, 21, 24, 26, 27, 30, 31, 32, 34, 35], _upsample_nearest_vec: [
        14, 15, 16, 18]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.upsample_nearest1d]
    harm: stride
    needs: [strided]
    may_need: [output_size=, particular values, varied values]
    entry: _upsample_nearest_vec
    lines: {_compute_upsample_nearest_indices: [3, 4, 5, 7, 20, 21, 24, 26, 27, 30, 31, 32, 34, 35], _upsample_nearest_vec: [
        14, 15, 16, 18]}
triggers:
  - {ops: [interpolate], traits: [strided]}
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
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      arange = torch.ops.aten.arange.default(7, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
      add = torch.ops.aten.add.Tensor(arange, 0.0)
      mul = torch.ops.aten.mul.Tensor(add, 0.2857142857142857)
      _to_copy = torch.ops.aten._to_copy.default(mul, dtype = torch.int64)
      _unsafe_index = torch.ops.aten._unsafe_index.Tensor(arg0_1, [None, None, _to_copy])
      return (_unsafe_index,)
also_named:
  - inductor/decomposition/aten._upsample_nearest_exact1d/stride/strided
other_programs:
  - title: nearest-exact interpolate with scale_factor=2.3 and recompute_scale_factor of a strided float64
      tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x0_0: {dtype: float64, shape: [5, 14, 8], values: {recipe: small-integers, seed: 339}}
      setup:
        - x0_1 = permute(x0_0, [2, 0, 1])
        - x0 = x0_1[:, :, 3:13:2]
      body:
        - v0 = interpolate(x0, scale_factor=2.3, recompute_scale_factor=True, mode='nearest-exact')
      outputs: [v0]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: v0
      eager: [55, 11, 1]
      compiled: [11, 88, 1]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager
    blame: _compute_upsample_nearest_indices, in the decomposition of aten._upsample_nearest_exact1d.vec
      (_decomp/decompositions.py:3793)
    cured_by: [decomposition aten._upsample_nearest_exact1d.vec]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten._upsample_nearest_exact1d]
        harm: stride
        needs: [strided]
        may_need: [output_size=, particular values, varied values]
        entry: _upsample_nearest_exact_vec
        lines: {_compute_upsample_nearest_indices: [3, 4, 5, 7, 20, 21, 24, 26, 30, 31, 32, 34, 35], _upsample_nearest_exact_vec: [
            14, 15, 16, 18]}
    triggers:
      - {ops: [interpolate], traits: [float64, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          arange = torch.ops.aten.arange.default(11, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
          add = torch.ops.aten.add.Tensor(arange, 0.5)
          mul = torch.ops.aten.mul.Tensor(add, 0.45454545454545453)
          _to_copy = torch.ops.aten._to_copy.default(mul, dtype = torch.int64)
          _unsafe_index = torch.ops.aten._unsafe_index.Tensor(arg0_1, [None, None, _to_copy])
          return (_unsafe_index,)
upstream: null
# This join is model-labelled.
same_as: [inductor/decomposition/aten._upsample_nearest_exact1d/stride/strided]
