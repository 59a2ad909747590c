format: 3
title: 'pow of a transposed int64 tensor raises AssertionError: wrong size or stride from aten.pow.Scalar'
kind: error
severity: bug
reason: 'AssertionError: wrong size or stride from aten.pow.Scalar in runtime_utils.assert_tensor_metadata < output_code.__call__'
signature: 'inductor/error/AssertionError: wrong size or stride from aten.pow.Scalar in output_code'
replay: python -m fuzz replay crashes/error-pow-12018a.yaml
program:
  inputs:
    base: {dtype: int64, shape: [2, 2], values: [0, -1, -2, -3]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = pow(2, x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: wrong size or stride from aten.pow.Scalar
  frames: [runtime_utils.assert_tensor_metadata, output_code.__call__]
  exception: AssertionError
  raised_in: assert_tensor_metadata (_inductor/runtime/runtime_utils.py)
first_wrong_stage: inductor
blame: pow, in the meta function of aten.pow.Scalar (_refs/__init__.py:1383)
cured_by: [meta aten.pow.Scalar]
related:
  - stride-pow-890205.yaml
  - stride-lp_pool1d-e1e9d0.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.pow]
    harm: error
    words: 'AssertionError: wrong size or stride from aten.pow.Scalar in runtime_utils'
    gist: wrong size or stride from aten.pow.Scalar
    needs: [integer, strided]
    may_need: [self=]
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.pow]
    harm: error
    words: 'AssertionError: wrong size or stride from aten.pow.Scalar in output_code'
    gist: wrong size or stride from aten.pow.Scalar
    needs: [integer, strided]
    may_need: [self=]
triggers:
  - {ops: [pow], traits: [integer, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, arg0_1):
      pow_1 = torch.ops.aten.pow.Scalar(2, arg0_1)
      return (pow_1,)
also_named:
  - 'inductor/error/AssertionError: wrong size or stride from aten.pow.Scalar in output_code.__call__
    < runtime_wrappers.__call__'
upstream: null
