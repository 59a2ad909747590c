format: 3
title: jvp with to with freezing under no_grad returns a tensor with requires_grad but no grad_fn
kind: gradient
severity: bug
reason: requires_grad but no grad_fn in place of no gradient
signature: inductor/decomposition/aten._to_copy/requires_grad but no grad_fn in place of no gradient/freezing,under-no_grad
replay: python -m fuzz replay crashes/gradient-jvp-to-d7cbd1.yaml
program:
  inputs:
    a: {dtype: float32, shape: [1], requires_grad: true, values: [-1.0]}
    x: {dtype: float32, shape: [1], values: [0.0]}
  around:
    - no_grad()
  body:
    - step: y3, y4 = jvp(x, a)
      regions:
        - parameters: [y1]
          body:
            - y2 = to(y1, float32, copy=True)
          outputs: [y2]
  outputs: [y4]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  where: y4
  eager: no gradient
  compiled: requires_grad but no grad_fn
  aspect: history
first_wrong_stage: aot_eager_decomp_partition
blame: _to_copy, in the decomposition of aten._to_copy.default (_decomp/decompositions.py:2577)
cured_by: [decomposition aten._to_copy.default]
related:
  - mutation-conv3d-add-0216aa.yaml
  - error-jacrev-mul-9bb5fa.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten._to_copy]
    harm: result
    words: requires_grad but no grad_fn in place of no gradient
    needs: [freezing, under-no_grad]
triggers:
  - {ops: [jvp, to], traits: [freezing, under-no_grad]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      args_list.clear()
      convert_element_type_1 = torch.ops.prims.convert_element_type.default(arg1_1, torch.float32)
      return (convert_element_type_1,)
upstream: null
