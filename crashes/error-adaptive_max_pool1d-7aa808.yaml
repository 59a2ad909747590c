format: 3
title: 'adaptive_max_pool1d with return_indices of an empty tensor raises RuntimeError: Expected 3D or 4D tensor with optional dim batch size for input'
kind: error
severity: bug
reason: 'RuntimeError: Expected 3D or 4D tensor with optional N dim batch size for input, but got: torch.Size in _meta_registrations.pool2d_shape_check < _meta_registrations.max_pool2d_checks_and_compute_shape'
signature: 'inductor/decomposition aten.adaptive_max_pool2d.default/error/RuntimeError: Expected 3D or 4D tensor with optional N dim batch size in _meta_registrations'
replay: python -m fuzz replay crashes/error-adaptive_max_pool1d-7aa808.yaml
program:
  inputs:
    x: {dtype: float32, shape: [0, 2], values: []}
  body:
    - y1, y2 = adaptive_max_pool1d(x, [2], return_indices=True)
  outputs: [y1]
compile: {backend: inductor, device: cpu}
divergence:
  message: 'Expected 3D or 4D (batch mode) tensor with optional 0 dim batch size for input, but got: torch.Size([0,
    1, 2])'
  frames: [_meta_registrations.pool2d_shape_check, _meta_registrations.max_pool2d_checks_and_compute_shape]
  exception: RuntimeError
  raised_in: pool2d_shape_check (_meta_registrations.py)
first_wrong_stage: aot_eager_decomp_partition
blame: adaptive_max_pool2d, in the decomposition of aten.adaptive_max_pool2d.default (_decomp/decompositions.py:3206)
cured_by: [decomposition aten.adaptive_max_pool2d.default]
related:
  - value-max_pool1d-f215ff.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.adaptive_max_pool2d]
    harm: error
    words: 'RuntimeError: Expected 3D or 4D tensor with optional N dim batch size in _meta_registrations'
    gist: 'Expected 3D or 4D tensor with optional N dim batch size for input, but got: torch.Size'
    needs: [empty]
    may_need: [output_size=, size 1]
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.adaptive_max_pool2d]
    harm: error
    words: 'RuntimeError: Expected 3D or 4D tensor with optional N dim batch size in _meta_registrations'
    gist: 'Expected 3D or 4D tensor with optional N dim batch size for input, but got: torch.Size'
    needs: [empty]
    may_need: [output_size=, size 1]
triggers:
  - {ops: [adaptive_max_pool1d], traits: [empty]}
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
other_programs:
  - title: 'adaptive_max_pool2d with return_indices of an empty tensor raises RuntimeError: Expected 3D
      or 4D tensor with optional dim batch size for input'
    kind: error
    severity: bug
    reason: 'RuntimeError: Expected 3D or 4D tensor with optional N dim batch size for input, but got:
      torch.Size in _meta_registrations.pool2d_shape_check < _meta_registrations.max_pool2d_checks_and_compute_shape'
    program:
      inputs:
        x: {dtype: float32, shape: [0, 2, 2], values: []}
      body:
        - y1, y2 = adaptive_max_pool2d(x, [2, 1], return_indices=True)
      outputs: [y1]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'Expected 3D or 4D (batch mode) tensor with optional 0 dim batch size for input, but got:
        torch.Size([0, 2, 2])'
      frames: [_meta_registrations.pool2d_shape_check, _meta_registrations.max_pool2d_checks_and_compute_shape]
      exception: RuntimeError
      raised_in: pool2d_shape_check (_meta_registrations.py)
    first_wrong_stage: aot_eager_decomp_partition
    blame: adaptive_max_pool2d, in the decomposition of aten.adaptive_max_pool2d.default (_decomp/decompositions.py:3206)
    cured_by: [decomposition aten.adaptive_max_pool2d.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.adaptive_max_pool2d]
        harm: error
        words: 'RuntimeError: Expected 3D or 4D tensor with optional N dim batch size in _meta_registrations'
        gist: 'Expected 3D or 4D tensor with optional N dim batch size for input, but got: torch.Size'
        needs: [empty]
        may_need: [output_size=]
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.adaptive_max_pool2d]
        harm: error
        words: 'RuntimeError: Expected 3D or 4D tensor with optional N dim batch size in _meta_registrations'
        gist: 'Expected 3D or 4D tensor with optional N dim batch size for input, but got: torch.Size'
        needs: [empty]
        may_need: [output_size=]
    triggers:
      - {ops: [adaptive_max_pool2d], traits: [empty]}
upstream: null
