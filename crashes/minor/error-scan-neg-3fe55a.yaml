format: 3
title: 'scan raises DataDependentOutputException: aten._local_scalar_dense.default'
kind: error
severity: minor
reason: 'unsupported: DataDependentOutputException: aten._local_scalar_dense.default'
signature: 'inductor/unsupported: DataDependentOutputException: aten._local_scalar_dense.default'
replay: python -m fuzz replay crashes/minor/error-scan-neg-3fe55a.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - step: y4 = scan(x, a)
      regions:
        - parameters: [y1, y2]
          body:
            - y3 = neg(y1)
          outputs: [y3]
  outputs: [y4]
compile: {backend: inductor, device: cpu, fullgraph: false}
divergence:
  message: aten._local_scalar_dense.default
  frames: [fake_impls.local_scalar_dense, fake_impls.dispatch_to_op_implementations_dict]
  exception: DataDependentOutputException
  raised_in: local_scalar_dense (_subclasses/fake_impls.py)
first_wrong_stage: inductor
diagnoses:
  - stage: inductor
    harm: error
    words: 'unsupported: DataDependentOutputException: aten._local_scalar_dense.default'
triggers:
  - {ops: [scan], traits: [graph-breaks]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      neg = torch.ops.aten.neg.default(arg0_1)
      return [neg]
upstream: null
