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
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      clone = torch.ops.aten.clone.default(arg0_1, memory_format = torch.contiguous_format)
      return (clone,)
also_named:
  - 'inductor/aot-autograd/AssertionError: a_stride_expr:, b_stride_expr: in cond/strided'
  - 'inductor/aot-autograd/RuntimeError: When merging two branches output in torch.cond, expected same
    storage_offset but in cond'
other_programs:
  - title: 'cond of a strided tensor raises AssertionError: a_stride_expr:, b_stride_expr'
    kind: error
    severity: bug
    reason: 'AssertionError: a_stride_expr:, b_stride_expr: in cond._bound_stride < cond._merge_output'
    program:
      inputs:
        x: {dtype: float32, shape: [], values: [0.0]}
        a: {dtype: float32, shape: [1, 2], requires_grad: true, values: [-1.0, 0.0]}
        base: {dtype: float32, shape: [2, 2], requires_grad: true, values: [1.0, 2.0, 0.0, -1.0]}
        c: {dtype: float32, shape: [1, 2], requires_grad: true, values: [-2.0, -1.0]}
      setup:
        - view = base[..., ::2]
        - b = permute(view, [1, 0])
      body:
        - step: y5 = cond(x, a)
          regions:
            - parameters: [y1]
              body:
                - y2 = clone(b, memory_format=contiguous_format)
              outputs: [y2]
            - parameters: [y3]
              body:
                - y4 = clone(c)
              outputs: [y4]
      outputs: [y5]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'a_stride_expr:{1: 1, 2: 2}, b_stride_expr:{1: 1, 2: 2}'
      frames: [cond._bound_stride, cond._merge_output]
      exception: AssertionError
      raised_in: _bound_stride (_higher_order_ops/cond.py)
    first_wrong_stage: aot_eager
    blame: raised in _bound_stride (_higher_order_ops/cond.py)
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: error
        words: 'AssertionError: a_stride_expr:, b_stride_expr: in cond'
        gist: 'a_stride_expr:, b_stride_expr:'
        needs: [strided]
    triggers:
      - {ops: [cond], traits: [backward, strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          clone = torch.ops.aten.clone.default(arg1_1)
          return (clone,)
  - title: 'cond with diagonal_scatter and prelu raises RuntimeError: When merging two branches output
      in torch.cond'
    kind: error
    severity: bug
    reason: 'RuntimeError: When merging two branches output in torch.cond, expected same storage_offset
      but got N and N. in cond.check_tensor_meta_match < cond._merge_output'
    program:
      inputs:
        x: {dtype: float32, shape: [], values: [1.0]}
        c: {dtype: float32, shape: [1], requires_grad: true, values: [1.0]}
        a: {dtype: float32, shape: [3, 1, 3], requires_grad: true, values: [-1.0, 0.0, 4.0, 5.0, 3.0,
            2.0, 1.0, -2.0, -3.0]}
        b: {dtype: float32, shape: [3, 1], requires_grad: true, values: [-2.0, 0.0, -1.0]}
      body:
        - step: y6 = cond(x, a)
          regions:
            - parameters: [y1]
              body:
                - y2 = diagonal_scatter(y1, b, dim1=-2, dim2=2, offset=2)
                - y3 = prelu(y2, c)
              outputs: [y3]
            - parameters: [y4]
              body:
                - y5 = clone(y4)
              outputs: [y5]
      outputs: [y6]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      message: When merging two branches' output in torch.cond,  expected same storage_offset but got
        2 and 0.
      frames: [cond.check_tensor_meta_match, cond._merge_output]
      exception: RuntimeError
      raised_in: check_tensor_meta_match (_higher_order_ops/cond.py)
    first_wrong_stage: aot_eager
    blame: raised in check_tensor_meta_match (_higher_order_ops/cond.py)
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: error
        words: 'RuntimeError: When merging two branches output in torch.cond, expected same storage_offset
          but in cond'
        gist: When merging two branches output in torch.cond, expected same storage_offset but got N and
          N.
    triggers:
      - {ops: [cond, diagonal_scatter, prelu], traits: [backward]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          clone = torch.ops.aten.clone.default(arg0_1)
          return (clone,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/aot-autograd/AssertionError: a_stride_expr:, b_stride_expr: in cond/strided', 'inductor/aot-autograd/RuntimeError:
    When merging two branches output in torch.cond, expected same storage_offset but in cond']
