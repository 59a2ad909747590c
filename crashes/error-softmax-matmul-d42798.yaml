format: 3
title: 'div then softmax then matmul raises ZeroDivisionError: float division by zero'
kind: error
severity: bug
reason: 'ZeroDivisionError: float division by zero in fuse_attention._sfdp_replacement_1 < utils.flat_fn'
signature: 'inductor/pass remove_noop_ops/error/ZeroDivisionError: float division by zero in fuse_attention/extreme'
replay: python -m fuzz replay crashes/error-softmax-matmul-d42798.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [6.0, -6.0, 3.0, -2.0, -4.0,
        -7.0, -1.0, 2.0, -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
    a: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [5.0, 1.0, 0.0, -8.0, -5.0,
        3.0, 6.0, -3.0, -4.0, -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
    b: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [-5.0, -4.0, 4.0, 0.0, 6.0,
        5.0, 3.0, 1.0, 2.0, -1.0, 7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
  body:
    - y1 = transpose(x, -2, -1)
    - y2 = matmul(a, y1)
    - y3 = div(y2, 0.0)
    - y4 = softmax(y3, dim=-1)
    - y5 = matmul(y4, b)
  outputs: [y5]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: float division by zero
  frames: [fuse_attention._sfdp_replacement_1, utils.flat_fn]
  exception: ZeroDivisionError
  raised_in: _sfdp_replacement_1 (_inductor/fx_passes/fuse_attention.py)
first_wrong_stage: inductor
blame: remove_noop_ops (_inductor/fx_passes/post_grad.py:1293)
cured_by: [pass remove_noop_ops]
related:
  - alias-clone-copy-5ae61f.yaml
  - alias-copy_-pixel_shuffle-2124ff.yaml
  - alias-getitem-clone-5c6915.yaml
  - alias-copy_-pixel_shuffle-12bac0.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pass
    parts: [remove_noop_ops]
    harm: error
    words: 'ZeroDivisionError: float division by zero in fuse_attention'
    gist: float division by zero
    needs: [other=0]
    may_need: [0-d, device=, dtype=, extreme, fill_value=, fill_value=1, half_to_float=False, input_dtype=,
      keepdim=True, layout=, memory_format=, other=, particular arguments, pin_memory=False, size 1, size=,
      'size=[]', stride=, strided]
triggers:
  - {ops: [div, matmul, softmax, transpose], traits: [backward, extreme, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
