format: 3
title: while_loop with lt and batch_norm returns 5.007e-06, not -0.35
kind: value
severity: bug
signature: inductor/decomposition/aten.native_batch_norm/result
replay: python -m fuzz replay crashes/value-add-batch_norm-b04429.yaml
program:
  inputs:
    x: {dtype: float32, shape: [], values: [0.0]}
    b: {dtype: float32, shape: [2], values: [1.0, 0.0]}
    c: {dtype: float32, shape: [2], values: [-2.0, -1.0]}
    a: {dtype: float32, shape: [2, 2, 1], values: [-3.0, -1.0, -2.0, 0.0]}
  body:
    - step: y8, y9 = while_loop(x, a)
      regions:
        - parameters: [y1, y2]
          body:
            - y3 = lt(y1, 3)
          outputs: [y3]
        - parameters: [y4, y5]
          body:
            - y6 = add(y4, 1)
            - y7 = batch_norm(y5, b, c, bias=b, training=True)
          outputs: [y6, y7]
  outputs: [y9]
compile: {backend: inductor, device: cpu}
divergence:
  where: y9
  element: [0, 0, 0]
  eager: -0.3499950170516968
  compiled: 5.0067901611328125e-06
  float64: -0.34999499998749845
  wrong: 4 of 4
  dynamo_same: false
  proved_by: the envelope alone
first_wrong_stage: aot_eager
blame: native_batch_norm_decomposition, in the decomposition of aten.native_batch_norm.default (_decomp/decompositions.py:2280)
cured_by: [decomposition aten.native_batch_norm.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.native_batch_norm]
    harm: result
    entry: native_batch_norm_decomposition
    lines: {native_batch_norm_decomposition: [12, 16, 21, 26, 28, 29]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.native_batch_norm]
    harm: result
    entry: native_batch_norm_decomposition
    lines: {native_batch_norm_decomposition: [12, 16, 21, 26, 28, 29]}
triggers:
  - {ops: [batch_norm, lt, while_loop], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1, arg3_1):
      add = torch.ops.aten.add.Tensor(arg0_1, 1)
      _native_batch_norm_legit_functional = torch.ops.aten._native_batch_norm_legit_functional.default(arg1_1, None, arg2_1, arg2_1, arg3_1, True, 0.1, 1e-05)
      getitem = _native_batch_norm_legit_functional[0]
      return (add, getitem)
upstream: null
