format: 3
title: 'mul then copy_ raises RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: is at version'
kind: error
severity: bug
reason: 'RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: is at version  in graph._engine_run_backward < autograd.grad'
signature: 'inductor/error/RuntimeError: one of the variables needed for gradient computation has been modified in graph'
replay: python -m fuzz replay crashes/error-mul-copy-e46929.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], requires_grad: true, values: [-1.0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
    b: {dtype: float32, shape: [1], values: [1.0]}
  body:
    - y = mul(x, a)
    - copy_(a, b)
  outputs: [x, y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: 'one of the variables needed for gradient computation has been modified by an inplace operation:
    [torch.FloatTensor [1]] is at version 1; expected version 0 instead. Hint: the backtrace further above
    shows the operation that failed to compute its gradient. The variable in question was changed in there
    or anywhere later. Good luck!'
  frames: [graph._engine_run_backward, autograd.grad]
  exception: RuntimeError
  raised_in: _engine_run_backward (autograd/graph.py)
first_wrong_stage: aot_eager
blame: raised in _engine_run_backward (autograd/graph.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: one of the variables needed for gradient computation has been modified in graph'
    gist: 'one of the variables needed for gradient computation has been modified by an inplace operation:
      is at version N; expected version N instead. Hint: the backtrace further above shows the operation
      that failed to compute its gradient. The variable in question was changed in there or anywhere later.
      Good luck!'
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, layout=, memory_format=, pin_memory=False,
      size=, 'size=[]', stride=]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: one of the variables needed for gradient computation has been modified in graph'
    gist: 'one of the variables needed for gradient computation has been modified by an inplace operation:
      is at version N; expected version N instead. Hint: the backtrace further above shows the operation
      that failed to compute its gradient. The variable in question was changed in there or anywhere later.
      Good luck!'
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, layout=, memory_format=, pin_memory=False,
      size=, 'size=[]', stride=]
triggers:
  - {ops: [mul], traits: [backward]}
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
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
also_named:
  - 'inductor/aot-autograd/RuntimeError: one of the variables needed for gradient computation has been
    modified in graph'
  - 'inductor/aot-autograd/RuntimeError: one of the variables needed for gradient computation has been
    modified in graph #61a199'
  - 'inductor/aot-autograd/RuntimeError: one of the variables needed for gradient computation has been
    modified in graph/aliased'
  - 'inductor/aot-autograd/RuntimeError: one of the variables needed for gradient computation has been
    modified in graph/graph-breaks'
other_programs:
  - title: 'uncompiled with bessel_j1 and unbind raises RuntimeError: one of the variables needed for
      gradient computation has been modified by an inplace operation: , which is out'
    kind: error
    severity: bug
    reason: 'RuntimeError: one of the variables needed for gradient computation has been modified by an
      inplace operation: , which is out in graph._engine_run_backward < autograd.backward'
    program:
      inputs:
        a: {dtype: float32, shape: [2], requires_grad: true, values: [-1.0, -2.0]}
        x: {dtype: float32, shape: [2], requires_grad: true, values: [-1.0, 0.0]}
        b: {dtype: float32, shape: [2], requires_grad: true, values: [1.0, 0.0]}
      body:
        - step: y3 = uncompiled(x)
          regions:
            - parameters: [y1]
              body:
                - y2 = bessel_j1(y1)
              outputs: [y2]
        - copy_(y3, a)
        - y4, y5 = unbind(b)
      outputs: [y4]
      backward: true
    compile: {backend: inductor, device: cpu, fullgraph: false}
    divergence:
      message: 'one of the variables needed for gradient computation has been modified by an inplace operation:
        [torch.FloatTensor [2]], which is output 0 of SpecialBesselJ1, is at version 1; expected version
        0 instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient,
        with torch.autograd.set_detect_anomaly(True, check_nan=False).'
      frames: [graph._engine_run_backward, autograd.backward]
      exception: RuntimeError
      raised_in: _engine_run_backward (autograd/graph.py)
    first_wrong_stage: aot_eager
    blame: raised in _engine_run_backward (autograd/graph.py)
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: error
        words: 'RuntimeError: one of the variables needed for gradient computation has been modified in
          graph'
        gist: 'one of the variables needed for gradient computation has been modified by an inplace operation:
          , which is output N of SpecialBesselJ1, is at version N; expected version N instead. Hint: enable
          anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly.'
        needs: [graph-breaks]
        may_need: [particular sizes]
    triggers:
      - {ops: [bessel_j1, unbind, uncompiled], traits: [backward, graph-breaks]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          primals_1 = next(args_iter)
          primals_2 = next(args_iter)
          primals_3 = next(args_iter)
          args_list.clear()
          clone = torch.ops.aten.clone.default(primals_1)
          copy = torch.ops.aten.copy.default(clone, primals_2)
          unbind = torch.ops.aten.unbind.int(primals_3)
          getitem = unbind[0]
          return (copy, getitem)
  - title: 'dist then scatter_reduce_ on arguments that share storage raises RuntimeError: one of the
      variables needed for gradient computation has been modified by an inplace operation: , which is
      out'
    kind: error
    severity: bug
    reason: 'RuntimeError: one of the variables needed for gradient computation has been modified by an
      inplace operation: , which is out in graph._engine_run_backward < autograd.grad'
    program:
      inputs:
        a: {dtype: float32, shape: [1, 2], requires_grad: true, values: [-1.0, -2.0]}
        c: {dtype: int64, shape: [2, 2], values: [1, 0, 1, 0]}
        d: {dtype: float32, shape: [2, 2], requires_grad: true, values: [1.0, 2.0, 0.0, -1.0]}
        base: {dtype: float32, shape: [3, 2], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
      setup:
        - x = base[...]
        - b = base[1:]
      body:
        - y = dist(x, a)
        - scatter_reduce_(b, -1, c, d, 'amax')
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'one of the variables needed for gradient computation has been modified by an inplace operation:
        [torch.FloatTensor [3, 2]], which is output 0 of AsStrided, is at version 1; expected version
        0 instead. Hint: the backtrace further above shows the operation that failed to compute its gradient.
        The variable in question was changed in there or anywhere later. Good luck!'
      frames: [graph._engine_run_backward, autograd.grad]
      exception: RuntimeError
      raised_in: _engine_run_backward (autograd/graph.py)
    first_wrong_stage: aot_eager
    blame: raised in _engine_run_backward (autograd/graph.py)
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: error
        words: 'RuntimeError: one of the variables needed for gradient computation has been modified in
          graph'
        gist: 'one of the variables needed for gradient computation has been modified by an inplace operation:
          , which is output N of AsStrided, is at version N; expected version N instead. Hint: the backtrace
          further above shows the operation that failed to compute its gradient. The variable in question
          was changed in there or anywhere later. Good luck!'
        needs: [aliased]
        may_need: [0-d, exponent=, integer, particular sizes, reduce=amax, size 1, sliced]
    triggers:
      - {ops: [dist, scatter_reduce], traits: [aliased, integer]}
  - title: 'dist then t_ of a 0-d tensor raises RuntimeError: one of the variables needed for gradient
      computation has been modified by an inplace operation: , which is out (triton-interpreter@sm90,
      simulated)'
    kind: error
    severity: bug
    reason: 'RuntimeError: one of the variables needed for gradient computation has been modified by an
      inplace operation: , which is out in graph._engine_run_backward < autograd.grad'
    program:
      inputs:
        a: {dtype: float32, shape: [], requires_grad: true, values: [-1.0]}
        x: {dtype: float32, shape: [], values: [0.0]}
      body:
        - y = dist(x, a)
        - t_(y)
      outputs: [y]
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      message: 'one of the variables needed for gradient computation has been modified by an inplace operation:
        [torch.cuda.FloatTensor []], which is output 0 of Dist, is at version 1; expected version 0 instead.
        Hint: the backtrace further above shows the operation that failed to compute its gradient. The
        variable in question was changed in there or anywhere later. Good luck!'
      frames: [graph._engine_run_backward, autograd.grad]
      exception: RuntimeError
      raised_in: _engine_run_backward (autograd/graph.py)
    first_wrong_stage: aot_eager
    blame: raised in _engine_run_backward (autograd/graph.py)
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: error
        words: 'RuntimeError: one of the variables needed for gradient computation has been modified in
          graph'
        gist: 'one of the variables needed for gradient computation has been modified by an inplace operation:
          , which is output N of Dist, is at version N; expected version N instead. Hint: the backtrace
          further above shows the operation that failed to compute its gradient. The variable in question
          was changed in there or anywhere later. Good luck!'
        may_need: [0-d, particular sizes]
    triggers:
      - {ops: [dist, t], traits: []}
  - title: 'sigmoid then zero_ raises RuntimeError: one of the variables needed for gradient computation
      has been modified by an inplace operation: , which is out'
    kind: error
    severity: bug
    reason: 'RuntimeError: one of the variables needed for gradient computation has been modified by an
      inplace operation: , which is out in graph._engine_run_backward < autograd.grad'
    program:
      inputs:
        x: {dtype: float32, shape: [1], requires_grad: true, values: [-1.0]}
      body:
        - y = sigmoid(x)
        - zero_(y)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'one of the variables needed for gradient computation has been modified by an inplace operation:
        [torch.FloatTensor [1]], which is output 0 of Sigmoid, is at version 1; expected version 0 instead.
        Hint: the backtrace further above shows the operation that failed to compute its gradient. The
        variable in question was changed in there or anywhere later. Good luck!'
      frames: [graph._engine_run_backward, autograd.grad]
      exception: RuntimeError
      raised_in: _engine_run_backward (autograd/graph.py)
    first_wrong_stage: aot_eager
    blame: raised in _engine_run_backward (autograd/graph.py)
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: error
        words: 'RuntimeError: one of the variables needed for gradient computation has been modified in
          graph'
        gist: 'one of the variables needed for gradient computation has been modified by an inplace operation:
          , which is output N of Sigmoid, is at version N; expected version N instead. Hint: the backtrace
          further above shows the operation that failed to compute its gradient. The variable in question
          was changed in there or anywhere later. Good luck!'
    triggers:
      - {ops: [sigmoid, zero_], traits: []}
  - title: 'softmax then tensor_split then fill_ raises RuntimeError: one of the variables needed for
      gradient computation has been modified by an inplace operation: , which is out'
    kind: error
    severity: bug
    reason: 'RuntimeError: one of the variables needed for gradient computation has been modified by an
      inplace operation: , which is out in graph._engine_run_backward < autograd.grad'
    program:
      inputs:
        x: {dtype: float32, shape: [1], requires_grad: true, values: [-1.0]}
      body:
        - y1 = softmax(x, dim=0)
        - y2, y3, y4 = tensor_split(y1, 3)
        - fill_(y3, 1.5)
      outputs: [y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'one of the variables needed for gradient computation has been modified by an inplace operation:
        [torch.FloatTensor [1]], which is output 0 of Softmax, is at version 1; expected version 0 instead.
        Hint: the backtrace further above shows the operation that failed to compute its gradient. The
        variable in question was changed in there or anywhere later. Good luck!'
      frames: [graph._engine_run_backward, autograd.grad]
      exception: RuntimeError
      raised_in: _engine_run_backward (autograd/graph.py)
    first_wrong_stage: aot_eager
    blame: raised in _engine_run_backward (autograd/graph.py)
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: error
        words: 'RuntimeError: one of the variables needed for gradient computation has been modified in
          graph'
        gist: 'one of the variables needed for gradient computation has been modified by an inplace operation:
          , which is output N of Softmax, is at version N; expected version N instead. Hint: the backtrace
          further above shows the operation that failed to compute its gradient. The variable in question
          was changed in there or anywhere later. Good luck!'
        may_need: [dtype=, end=, half_to_float=False, keepdim=True, particular arguments, size 1, sliced,
          start=, start=0, value=]
    triggers:
      - {ops: [fill, softmax, tensor_split], traits: [empty]}
upstream: null
# This join is model-labelled.
same_as: ['inductor/aot-autograd/RuntimeError: one of the variables needed for gradient computation has
    been modified in graph', 'inductor/aot-autograd/RuntimeError: one of the variables needed for gradient
    computation has been modified in graph #61a199', 'inductor/aot-autograd/RuntimeError: one of the variables
    needed for gradient computation has been modified in graph/aliased', 'inductor/aot-autograd/RuntimeError:
    one of the variables needed for gradient computation has been modified in graph/graph-breaks']
