format: 3
title: 'split with post_grad_fusion_options raises ValueError: Split sizes add up to but got the tensors size of'
kind: error
severity: bug
reason: 'ValueError: Split sizes add up to N but got the tensors size of N in _refs.split_with_sizes < fake_tensor._dispatch_impl_after_validation'
signature: inductor/pattern normalize_split_default_aten
replay: python -m fuzz replay crashes/error-split-eb9bed.yaml
program:
  inputs:
    x: {dtype: float32, shape: [32], values: [8.0, -2.0, -14.0, -5.0, -10.0, 3.0, -12.0, -15.0, 9.0, 7.0,
        -9.0, 13.0, -6.0, -13.0, -8.0, 10.0, -3.0, 6.0, 4.0, -4.0, -16.0, -11.0, 1.0, -17.0, 14.0, 5.0,
        2.0, -7.0, -1.0, 11.0, 12.0, 0.0]}
  body:
    - y1, y2, y3, y4 = split(x, 10)
  outputs: [y4]
compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {normalization_aten_pass: {}}}}
divergence:
  message: Split sizes add up to 40 but got the tensor's size of 32
  frames: [_refs.split_with_sizes, fake_tensor._dispatch_impl_after_validation]
  exception: ValueError
  raised_in: split_with_sizes (_refs/__init__.py)
first_wrong_stage: inductor
blame: normalize_split_default_aten (_inductor/fx_passes/split_cat.py:1751)
cured_by: [pattern normalize_split_default_aten]
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [normalize_split_default_aten]
    harm: error
    words: 'ValueError: Split sizes add up to N but got the tensors size in _refs'
    gist: Split sizes add up to N but got the tensors size of N
    needs: [post_grad_fusion_options]
    may_need: [particular arguments, split_size=]
  - release: 2.13.0+cpu
    stage: pattern
    parts: [normalize_split_default_aten]
    harm: error
    words: 'ValueError: Split sizes add up to N but got the tensors size in _refs'
    gist: Split sizes add up to N but got the tensors size of N
    needs: [post_grad_fusion_options]
    may_need: [particular arguments, split_size=]
triggers:
  - {ops: [split], traits: [post_grad_fusion_options]}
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
other_programs:
  - title: 'split with post_grad_fusion_options raises ValueError: Split sizes add up to but got the tensors
      size of'
    kind: error
    severity: bug
    reason: 'ValueError: Split sizes add up to N but got the tensors size of N in _refs.split_with_sizes
      < fake_tensor._dispatch_impl_after_validation'
    program:
      inputs:
        x: {dtype: float32, shape: [64], values: {recipe: small-integers, seed: 0}}
      body:
        - y1, y2, y3, y4 = split(x, 21)
      outputs: [y4]
    compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {normalization_aten_pass: {}}}}
    divergence:
      message: Split sizes add up to 84 but got the tensor's size of 64
      frames: [_refs.split_with_sizes, fake_tensor._dispatch_impl_after_validation]
      exception: ValueError
      raised_in: split_with_sizes (_refs/__init__.py)
    first_wrong_stage: inductor
    blame: normalize_split_default_aten (_inductor/fx_passes/split_cat.py:1751)
    cured_by: [pattern normalize_split_default_aten]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [normalize_split_default_aten]
        harm: error
        words: 'ValueError: Split sizes add up to N but got the tensors size in _refs'
        gist: Split sizes add up to N but got the tensors size of N
        needs: [post_grad_fusion_options]
        may_need: [particular arguments, split_size=]
      - release: 2.13.0+cpu
        stage: pattern
        parts: [normalize_split_default_aten]
        harm: error
        words: 'ValueError: Split sizes add up to N but got the tensors size in _refs'
        gist: Split sizes add up to N but got the tensors size of N
        needs: [post_grad_fusion_options]
        may_need: [particular arguments, split_size=]
    triggers:
      - {ops: [split], traits: [post_grad_fusion_options]}
upstream: null
