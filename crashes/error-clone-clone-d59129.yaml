format: 3
title: 'cond with relu of a transposed tensor raises RuntimeError: The sorted order of strides of the two branches output doesnt match.this indicates the contiguousness of the t'
kind: error
severity: bug
reason: 'RuntimeError: The sorted order of strides of the two branches output doesnt match.this indicates the contiguousness of the t in cond._bound_stride < cond._merge_output'
signature: 'inductor/error/RuntimeError: The sorted order of strides of the two branches output doesnt in cond'
replay: python -m fuzz replay crashes/error-clone-clone-d59129.yaml
program:
  inputs:
    x: {dtype: float32, shape: [], values: [1.0]}
    base: {dtype: float32, shape: [2, 2], requires_grad: true, values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - a = permute(base, [1, 0])
  body:
    - step: y6 = cond(x, a)
      regions:
        - parameters: [y1]
          body:
            - y2 = relu(y1)
            - y3 = clone(y2, memory_format=contiguous_format)
          outputs: [y3]
        - parameters: [y4]
          body:
            - y5 = clone(y4, memory_format=contiguous_format)
          outputs: [y5]
  outputs: [y6]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: The sorted order of strides of the two branches' output doesn't match.this indicates the contiguousness
    of the two branches are different. True branch has stride (1, 2) but false branch has stride (2, 1).Consider
    using contiguous() to make the two branches have the same contiguousness.
  frames: [cond._bound_stride, cond._merge_output]
  exception: RuntimeError
  raised_in: _bound_stride (_higher_order_ops/cond.py)
first_wrong_stage: aot_eager
blame: raised in _bound_stride (_higher_order_ops/cond.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: The sorted order of strides of the two branches output doesnt in cond'
    gist: The sorted order of strides of the two branches output doesnt match.this indicates the contiguousness
      of the two branches are different. True branch has stride but false branch has stride .Consider
      using contiguous to make the two branches have the same contiguousness.
    needs: [strided]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: The sorted order of strides of the two branches output doesnt in cond'
    gist: The sorted order of strides of the two branches output doesnt match.this indicates the contiguousness
      of the two branches are different. True branch has stride but false branch has stride .Consider
      using contiguous to make the two branches have the same contiguousness.
    needs: [strided]
triggers:
  - {ops: [cond, relu], traits: [backward, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      clone = torch.ops.aten.clone.default(arg0_1, memory_format = torch.contiguous_format)
      return (clone,)
upstream: null
