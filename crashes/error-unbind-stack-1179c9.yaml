format: 3
title: 'unbind then stack with pre_grad_fusion_options raises IndexError: list assignment index out of range'
kind: error
severity: bug
reason: 'IndexError: list assignment index out of range in _prims._cat_meta < custom_ops.fake_impl'
signature: 'inductor/pattern/unbind_stack_to_slices/IndexError: list assignment index out of range in _prims/pre_grad_fusion_options'
replay: python -m fuzz replay crashes/error-unbind-stack-1179c9.yaml
program:
  inputs:
    x: {dtype: float32, shape: [5], values: [1.0, -3.0, -1.0, -2.0, 0.0]}
  body:
    - y1, y2, y3, y4, y5 = unbind(x)
    - y6 = stack([y1, y2, y3, y4, y5])
  outputs: [y6]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
      unbind_stack_to_slices_pass: {}}}}
divergence:
  message: list assignment index out of range
  frames: [_prims._cat_meta, custom_ops.fake_impl]
  exception: IndexError
  raised_in: _cat_meta (_prims/__init__.py)
first_wrong_stage: inductor
blame: unbind_stack_to_slices (_inductor/fx_passes/split_cat.py:2762)
cured_by: [pattern unbind_stack_to_slices]
related:
  - error-unbind-stack-f24b6b.yaml
  - stride-unbind-stack-89cc60.yaml
  - value-unbind-stack-bb8cd4.yaml
  - alias-split-stack-5b19dc.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [unbind_stack_to_slices]
    harm: error
    words: 'IndexError: list assignment index out of range in _prims'
    gist: list assignment index out of range
    needs: [pre_grad_fusion_options]
    may_need: [0-d, particular sizes, size 1, sliced]
  - release: 2.13.0+cpu
    stage: pattern
    parts: [unbind_stack_to_slices]
    harm: error
    words: 'IndexError: list assignment index out of range in _prims'
    gist: list assignment index out of range
    needs: [pre_grad_fusion_options]
    may_need: [0-d, particular sizes, size 1, sliced]
triggers:
  - {ops: [stack, unbind], traits: [pre_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
upstream: null
