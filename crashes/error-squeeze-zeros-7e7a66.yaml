format: 3
title: 'jvp with squeeze and zeros of a strided tensor raises RuntimeError: this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:, please report a bug to PyTorch (triton-interpreter, interpreted)'
kind: error
severity: bug
reason: 'RuntimeError: !this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N, please report a bug to PyTorch. Ex in interpreter.call_function < interpreter.run_node'
signature: 'inductor/error/RuntimeError: !this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N, please report a bug to'
replay: python -m fuzz replay crashes/error-squeeze-zeros-7e7a66.yaml
program:
  inputs:
    base: {dtype: float32, shape: [4], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
  setup:
    - x = base[..., ::2]
  body:
    - step: y4, y5 = jvp(x, a)
      regions:
        - parameters: [y1]
          body:
            - y2 = squeeze(y1, dim=[0])
            - y3 = zeros([2])
          outputs: [y3]
  outputs: [y4]
compile: {backend: triton-interpreter, device: cpu}
divergence:
  message: '!this_view_meta->has_fw_view() INTERNAL ASSERT FAILED at "autograd_meta.cpp":256, please report
    a bug to PyTorch. Expected the output of forward differentiable view operations to have the tangent
    have the same layout as primal'
  frames: [interpreter.call_function, interpreter.run_node]
  exception: RuntimeError
  raised_in: call_function (fx/interpreter.py)
first_wrong_stage: aot_eager
blame: raised in call_function (fx/interpreter.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: !this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N,
      please report a bug to in interpreter'
    gist: '!this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N, please report a
      bug to PyTorch. Expected the output of forward differentiable view operations to have the tangent
      have the same layout as primal'
    needs: [strided]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: !this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N,
      please report a bug to in interpreter'
    gist: '!this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N, please report a
      bug to PyTorch. Expected the output of forward differentiable view operations to have the tangent
      have the same layout as primal'
    needs: [strided]
triggers:
  - {ops: [jvp, squeeze, zeros], traits: [strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
also_named:
  - 'inductor/aot-autograd/RuntimeError: !this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N,
    please report a bug to in interpreter/0-d,sliced'
  - 'inductor/aot-autograd/RuntimeError: !this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N,
    please report a bug to in predispatch/strided'
  - 'inductor/error/RuntimeError: !this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N,
    please report a bug to in interpreter'
other_programs:
  - title: 'forward_ad with squeeze raises RuntimeError: this_view_meta->has_fw_view INTERNAL ASSERT FAILED
      at autograd_meta.cpp:, please report a bug to PyTorch'
    kind: error
    severity: bug
    reason: 'RuntimeError: !this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N,
      please report a bug to PyTorch. Ex in interpreter.call_function < interpreter.run_node'
    program:
      inputs:
        base: {dtype: float32, shape: [3], values: [0.0, 1.0, -1.0]}
        a: {dtype: float32, shape: [], values: [0.0]}
      setup:
        - x = select(base, 0, 0)
      body:
        - step: y3, y4 = forward_ad(x, a)
          regions:
            - parameters: [y1]
              body:
                - y2 = squeeze(y1)
              outputs: [y2]
      outputs: [y4]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: '!this_view_meta->has_fw_view() INTERNAL ASSERT FAILED at "autograd_meta.cpp":256, please
        report a bug to PyTorch. Expected the output of forward differentiable view operations to have
        the tangent have the same layout as primal'
      frames: [interpreter.call_function, interpreter.run_node]
      exception: RuntimeError
      raised_in: call_function (fx/interpreter.py)
    first_wrong_stage: aot_eager
    blame: raised in call_function (fx/interpreter.py)
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: error
        words: 'RuntimeError: !this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N,
          please report a bug to in interpreter'
        gist: '!this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N, please report
          a bug to PyTorch. Expected the output of forward differentiable view operations to have the
          tangent have the same layout as primal'
        needs: [0-d, sliced]
        may_need: [particular sizes]
    triggers:
      - {ops: [forward_ad, squeeze], traits: []}
  - title: 'jvp of a strided tensor raises RuntimeError: this_view_meta->has_fw_view INTERNAL ASSERT FAILED
      at autograd_meta.cpp:, please report a bug to PyTorch'
    kind: error
    severity: bug
    reason: 'RuntimeError: !this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N,
      please report a bug to PyTorch. Ex in predispatch._make_dual < interpreter.call_function'
    program:
      inputs:
        base: {dtype: float32, shape: [4], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
        b: {dtype: float32, shape: [2], values: [1.0, 0.0]}
      setup:
        - x = base[..., ::2]
      body:
        - step: y5, y6 = jvp(x, a)
          regions:
            - parameters: [y1]
              body:
                - step: y3, y4 = jvp(y1, b)
                  regions:
                    - parameters: [y2]
                      body: []
                      outputs: [y2]
              outputs: [y4]
      outputs: [y6]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: '!this_view_meta->has_fw_view() INTERNAL ASSERT FAILED at "autograd_meta.cpp":256, please
        report a bug to PyTorch. Expected the output of forward differentiable view operations to have
        the tangent have the same layout as primal'
      frames: [predispatch._make_dual, interpreter.call_function]
      exception: RuntimeError
      raised_in: _make_dual (_functorch/predispatch.py)
    first_wrong_stage: aot_eager
    blame: raised in _make_dual (_functorch/predispatch.py)
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: error
        words: 'RuntimeError: !this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N,
          please report a bug to in predispatch'
        gist: '!this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N, please report
          a bug to PyTorch. Expected the output of forward differentiable view operations to have the
          tangent have the same layout as primal'
        needs: [strided]
    triggers:
      - {ops: [jvp], traits: [strided]}
upstream: null
# This join is model-labelled.
same_as: ['inductor/aot-autograd/RuntimeError: !this_view_meta->has_fw_view INTERNAL ASSERT FAILED at
    autograd_meta.cpp:N, please report a bug to in interpreter/0-d,sliced', 'inductor/aot-autograd/RuntimeError:
    !this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N, please report a bug to
    in predispatch/strided']
