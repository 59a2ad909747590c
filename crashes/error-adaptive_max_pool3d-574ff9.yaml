format: 3
title: 'adaptive_max_pool3d with return_indices of an empty tensor raises RuntimeError: max_pool3d_with_indices: Expected input to have non-zero size for non-batch dimensions'
kind: error
severity: bug
reason: 'RuntimeError: max_pool3d_with_indices: Expected input to have non-zero size for non-batch dimensions, but input has sizes to in _meta_registrations.pool3d_shape_check < _meta_registrations.meta_max_pool3d_with_indices'
signature: 'inductor/decomposition/aten.adaptive_max_pool3d/RuntimeError: max_pool3d_with_indices: Expected inputs non-batch dimensions to have positive length, but input in _meta_registrations/empty,particular arguments'
replay: python -m fuzz replay crashes/error-adaptive_max_pool3d-574ff9.yaml
program:
  inputs:
    x: {dtype: float32, shape: [0, 1, 2, 2], values: []}
  body:
    - y1, y2 = adaptive_max_pool3d(x, [1, 2, 2], return_indices=True)
  outputs: [y1]
compile: {backend: inductor, device: cpu}
divergence:
  message: 'max_pool3d_with_indices(): Expected input to have non-zero size for non-batch dimensions,
    but input has sizes torch.Size([0, 1, 2, 2]) with dimension 0 being empty'
  frames: [_meta_registrations.pool3d_shape_check, _meta_registrations.meta_max_pool3d_with_indices]
  exception: RuntimeError
  raised_in: pool3d_shape_check (_meta_registrations.py)
first_wrong_stage: aot_eager_decomp_partition
blame: meta_max_pool3d_with_indices, in the decomposition of aten.adaptive_max_pool3d.default (_meta_registrations.py:5884)
cured_by: [decomposition aten.adaptive_max_pool3d.default]
related:
  - value-max_pool1d-f215ff.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.adaptive_max_pool3d]
    harm: error
    words: 'RuntimeError: max_pool3d_with_indices: Expected input to have non-zero size for non-batch
      dimensions, but in _meta_registrations'
    gist: 'max_pool3d_with_indices: Expected input to have non-zero size for non-batch dimensions, but
      input has sizes torch.Size with dimension N being empty'
    needs: [empty, particular arguments]
    may_need: [output_size=]
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.adaptive_max_pool3d]
    harm: error
    words: 'RuntimeError: max_pool3d_with_indices: Expected inputs non-batch dimensions to have positive
      length, but input in _meta_registrations'
    gist: 'max_pool3d_with_indices: Expected inputs non-batch dimensions to have positive length, but
      input has a shape of torch.Size and non-batch dimension N has length zero!'
    needs: [empty, particular arguments]
    may_need: [output_size=]
triggers:
  - {ops: [adaptive_max_pool3d], traits: [empty]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
