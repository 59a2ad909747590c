format: 3
title: narrow then pixel_unshuffle returns shape [0, 8, 2, 1], not [0, 2, 4, 2]
kind: shape
severity: bug
signature: inductor/decomposition/aten.pixel_unshuffle/result
replay: python -m fuzz replay crashes/shape-narrow-pixel_unshuffle-312294.yaml
program:
  inputs:
    x: {dtype: float32, shape: [4, 2, 4, 2], values: {recipe: small-integers, seed: 0}}
  body:
    - y1 = narrow(x, -4, 4, 0)
    - y2 = pixel_unshuffle(y1, 2)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: [0, 2, 4, 2]
  compiled: [0, 8, 2, 1]
first_wrong_stage: aot_eager_decomp_partition
blame: pixel_unshuffle, in the decomposition of aten.pixel_unshuffle.default (_refs/nn/functional/__init__.py:1373)
cured_by: [decomposition aten.pixel_unshuffle.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.pixel_unshuffle]
    harm: result
    may_need: [downscale_factor=, empty, particular arguments, particular values, sliced, varied values]
    entry: pixel_unshuffle
    lines: {pixel_unshuffle: [3, 4, 5, 9, 10, 11, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29,
        30, 32, 33, 34]}
triggers:
  - {ops: [narrow, pixel_unshuffle], traits: [empty]}
seen:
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
      slice_1 = torch.ops.aten.slice.Tensor(arg0_1, -4, 4, 4)
      view = torch.ops.aten.view.default(slice_1, [0, 2, 2, 2, 1, 2])
      permute = torch.ops.aten.permute.default(view, [0, 1, 3, 5, 2, 4])
      view_1 = torch.ops.aten.view.default(permute, [0, 8, 2, 1])
      clone = torch.ops.aten.clone.default(view_1, memory_format = torch.contiguous_format)
      return (clone,)
also_named:
  - 'inductor/meta/aten.pixel_unshuffle/RuntimeError: expand: attempting to expand a dimension of length
    N -> N! in _refs'
other_programs:
  - title: 'pixel_unshuffle then permute then expand of an empty tensor raises RuntimeError: expand: attempting
      to expand a dimension of length ->'
    kind: error
    severity: bug
    reason: 'RuntimeError: expand: attempting to expand a dimension of length N -> N! in _refs.expand
      < fake_tensor._dispatch_impl_after_validation'
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 0], values: []}
      body:
        - y1 = pixel_unshuffle(x, 2)
        - y2 = permute(y1, [1, -1, 0, -2])
        - y3 = expand(y2, [3, 2, 0, 2, 2])
      outputs: [y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'expand: attempting to expand a dimension of length 8 -> 2!'
      frames: [_refs.expand, fake_tensor._dispatch_impl_after_validation]
      exception: RuntimeError
      raised_in: expand (_refs/__init__.py)
    first_wrong_stage: eager
    blame: pixel_unshuffle, in the meta function of aten.pixel_unshuffle.default (_refs/nn/functional/__init__.py:1373)
    cured_by: [meta aten.pixel_unshuffle.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: meta
        parts: [aten.pixel_unshuffle]
        harm: error
        words: 'RuntimeError: expand: attempting to expand a dimension of length N -> N! in _refs'
        gist: 'expand: attempting to expand a dimension of length N -> N!'
        may_need: [downscale_factor=, empty, particular arguments]
    triggers:
      - {ops: [expand, permute, pixel_unshuffle], traits: [empty]}
upstream: null
# This join is model-labelled.
same_as: ['inductor/meta/aten.pixel_unshuffle/RuntimeError: expand: attempting to expand a dimension of
    length N -> N! in _refs']
