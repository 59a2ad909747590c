format: 3
title: 'cond with glu with dynamic shapes raises RuntimeError: The size of tensor a must match the size of tensor b at non-singleton dimension'
kind: error
severity: bug
reason: 'RuntimeError: The size of tensor a must match the size of tensor b at non-singleton dimension N in fake_impls.infer_size < fake_impls.fast_binary_impl'
signature: 'inductor/aot-autograd/RuntimeError: The size of tensor a must match the size of tensor in fake_impls/dynamic'
replay: python -m fuzz replay crashes/error-glu-neg-8dcb4c.yaml
program:
  inputs:
    x: 4
    a: {dtype: float32, shape: [6, 6], requires_grad: true, values: [-5.0, 17.0, 2.0, -9.0, 8.0, 1.0,
        -10.0, -18.0, 6.0, 14.0, 9.0, -2.0, 13.0, 12.0, -15.0, 16.0, 5.0, 7.0, -7.0, 10.0, -4.0, -13.0,
        15.0, -14.0, 11.0, 3.0, -12.0, -3.0, -6.0, -16.0, -11.0, -8.0, -17.0, 0.0, 4.0, -1.0]}
  body:
    - step: y3 = cond(x)
      regions:
        - body:
            - y1 = glu(a)
          outputs: [y1]
        - body:
            - y2 = neg(a)
          outputs: [y2]
  outputs: [y3]
  backward: true
compile: {backend: inductor, device: cpu, dynamic: true}
divergence:
  message: The size of tensor a ((s97//2)) must match the size of tensor b (s97) at non-singleton dimension
    1
  frames: [fake_impls.infer_size, fake_impls.fast_binary_impl]
  exception: RuntimeError
  raised_in: infer_size (_subclasses/fake_impls.py)
first_wrong_stage: aot_eager
blame: raised in infer_size (_subclasses/fake_impls.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: The size of tensor a must match the size of tensor in fake_impls'
    gist: The size of tensor a must match the size of tensor b at non-singleton dimension N
    needs: [dynamic]
triggers:
  - {ops: [cond, glu], traits: [backward, dynamic]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      neg = torch.ops.aten.neg.default(arg0_1)
      return (neg,)
upstream: null
