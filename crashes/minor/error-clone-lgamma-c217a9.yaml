format: 3
title: 'scan with lgamma raises RuntimeError: scan might be aliasing the input or the output'
kind: error
severity: minor
reason: 'unsupported: RuntimeError: scan might be aliasing the input or the output!'
signature: 'inductor/unsupported: RuntimeError: scan might be aliasing the input or the output!'
replay: python -m fuzz replay crashes/minor/error-clone-lgamma-c217a9.yaml
program:
  inputs:
    x: {dtype: float32, shape: [], values: [-1.0]}
    a: {dtype: float32, shape: [1], requires_grad: true, values: [0.0]}
  body:
    - step: y5, y6 = scan(x, a)
      regions:
        - parameters: [y1, y2]
          body:
            - y3 = clone(y1)
            - y4 = lgamma(y3)
          outputs: [y3, y4]
  outputs: [y6]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: scan might be aliasing the input or the output!
  frames: [scan.scan_functionalize, scan.__call__]
  exception: RuntimeError
  raised_in: scan_functionalize (_higher_order_ops/scan.py)
first_wrong_stage: aot_eager
diagnoses:
  - stage: inductor
    harm: error
    words: 'unsupported: RuntimeError: scan might be aliasing the input or the output!'
triggers:
  - {ops: [lgamma, scan], traits: [backward]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, primals_0, primals_1):
      clone = torch.ops.aten.clone.default(primals_0)
      lgamma = torch.ops.aten.lgamma.default(clone)
      zeros_like = torch.ops.aten.zeros_like.default(primals_1, pin_memory = False)
      return (clone, lgamma, clone, zeros_like)
upstream: null
