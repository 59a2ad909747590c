format: 3
title: _foreach_clamp_min of a strided tensor returns a tensor with no gradient
kind: gradient
severity: bug
reason: no gradient in place of a gradient
signature: inductor/gradient/no gradient in place of a gradient
replay: python -m fuzz replay crashes/gradient-foreach_clamp_min-864aaf.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
    base: {dtype: float32, shape: [4], requires_grad: true, values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - a = base[..., ::2]
  body:
    - y1, y2 = _foreach_clamp_min([x, a], [-0.5, 7])
  outputs: [y1]
compile: {backend: inductor, device: cpu}
divergence:
  where: y1
  eager: a gradient
  compiled: no gradient
  aspect: history
first_wrong_stage: aot_eager
related:
  - gradient-nextafter-7947c9.yaml
  - gradient-add-sum-b8b15e.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: result
    words: no gradient in place of a gradient
    needs: [strided]
    may_need: [scalars=]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: result
    words: no gradient in place of a gradient
    needs: [strided]
    may_need: [scalars=]
triggers:
  - {ops: [_foreach_clamp_min], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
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
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      primals_1 = next(args_iter)
      primals_2 = next(args_iter)
      args_list.clear()
      _foreach_clamp_min = torch.ops.aten._foreach_clamp_min.ScalarList([primals_1, primals_2], [-0.5, 7])
      getitem = _foreach_clamp_min[0]
      return (getitem,)
also_named:
  - inductor/aot-autograd/gradient/_foreach_clamp_min/strided
  - inductor/aot-autograd/no gradient in place of a gradient/empty,particular sizes
other_programs:
  - title: _foreach_log of an empty tensor returns a tensor with no gradient (triton-interpreter@sm90,
      simulated)
    kind: gradient
    severity: bug
    reason: no gradient in place of a gradient
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1], values: [0.0]}
        base: {dtype: float32, shape: [0, 5, 2, 4], requires_grad: true, values: []}
      setup:
        - a = transpose(base, 0, 3)
      body:
        - y1, y2 = _foreach_log([x, a])
      outputs: [y1]
      backward: true
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      where: y1
      eager: a gradient
      compiled: no gradient
      aspect: history
    first_wrong_stage: aot_eager
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: result
        words: no gradient in place of a gradient
        needs: [empty, particular sizes]
        may_need: [0-d, device=, dtype=, extreme, fill_value=, fill_value=1, layout=, memory_format=,
          pin_memory=False, size=, 'size=[]']
    triggers:
      - {ops: [_foreach_log], traits: [backward, empty]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          primals_1 = next(args_iter)
          primals_2 = next(args_iter)
          args_list.clear()
          _foreach_log = torch.ops.aten._foreach_log.default([primals_1, primals_2])
          getitem = _foreach_log[0]
          return (getitem,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/aot-autograd/no gradient in place of a gradient/empty,particular sizes']
