format: 3
title: 'cond with to and group_norm of an int64 tensor raises RuntimeError: shape is invalid for input of size'
kind: error
severity: bug
reason: 'RuntimeError: shape is invalid for input of size N in _prims_common.infer_size < _refs._reshape_view_helper'
signature: 'inductor/error/RuntimeError: shape is invalid for input of size N in _prims_common'
replay: python -m fuzz replay crashes/error-to-group_norm-b64947.yaml
program:
  inputs:
    a: {dtype: int64, shape: [1, 1], values: [2]}
    x: {dtype: float32, shape: [], values: [1.0]}
    b: {dtype: float32, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
    c: {dtype: float32, shape: [2], requires_grad: true, values: [-2.0, -1.0]}
  body:
    - step: y3 = cond(x)
      regions:
        - body:
            - y1 = to(a, float32)
          outputs: [y1]
        - body:
            - y2 = group_norm(b, 1, weight=c)
          outputs: [y2]
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  message: shape '[1, 1]' is invalid for input of size 4
  frames: [_prims_common.infer_size, _refs._reshape_view_helper]
  exception: RuntimeError
  raised_in: infer_size (_prims_common/__init__.py)
first_wrong_stage: aot_eager
blame: raised in infer_size (_prims_common/__init__.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: shape is invalid for input of size N in _prims_common'
    gist: shape is invalid for input of size N
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: shape is invalid for input of size N in _prims_common'
    gist: shape is invalid for input of size N
triggers:
  - {ops: [cond, group_norm, to], traits: [integer]}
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
  def forward(self, arg0_1, arg1_1, arg2_1):
      native_group_norm = torch.ops.aten.native_group_norm.default(arg1_1, arg2_1, None, 2, 2, 1, 1, 1e-05)
      getitem = native_group_norm[0]
      getitem_1 = native_group_norm[1]
      getitem_2 = native_group_norm[2]
      return (getitem,)
upstream: null
