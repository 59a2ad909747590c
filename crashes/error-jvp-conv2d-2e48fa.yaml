format: 3
title: 'jvp with conv2d of a strided tensor raises RuntimeError: this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:, please report a bug to PyTorch'
kind: error
severity: bug
reason: 'RuntimeError: !this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N, please report a bug to PyTorch. Ex in proxy_tensor.__torch_function__ < interpreter.call_function'
signature: 'inductor/aot-autograd/RuntimeError: !this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N, please report a bug to in proxy_tensor/strided'
replay: python -m fuzz replay crashes/error-jvp-conv2d-2e48fa.yaml
program:
  inputs:
    c: {dtype: float32, shape: [1], requires_grad: true, values: [0.0]}
    base: {dtype: float32, shape: [2, 2, 4], requires_grad: true, values: [5.0, 1.0, 0.0, -8.0, -5.0,
        3.0, 6.0, -3.0, -4.0, -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
    a: {dtype: float32, shape: [2, 2, 2], requires_grad: true, values: [-1.0, 0.0, 4.0, 3.0, 2.0, 1.0,
        -2.0, -3.0]}
    b: {dtype: float32, shape: [1, 2, 2, 2], requires_grad: true, values: [1.0, 0.0, -5.0, -3.0, -4.0,
        -2.0, -1.0, 2.0]}
  setup:
    - x = base[..., ::2]
  body:
    - step: y3, y4 = jvp(x, a)
      regions:
        - parameters: [y1]
          body:
            - y2 = conv2d(y1, b, c)
          outputs: [y2]
  outputs: [y4]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: '!this_view_meta->has_fw_view() INTERNAL ASSERT FAILED at "autograd_meta.cpp":256, please report
    a bug to PyTorch. Expected the output of forward differentiable view operations to have the tangent
    have the same layout as primal'
  frames: [proxy_tensor.__torch_function__, interpreter.call_function]
  exception: RuntimeError
  raised_in: __torch_function__ (fx/experimental/proxy_tensor.py)
first_wrong_stage: aot_eager
blame: raised in __torch_function__ (fx/experimental/proxy_tensor.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: !this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N,
      please report a bug to in proxy_tensor'
    gist: '!this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N, please report a
      bug to PyTorch. Expected the output of forward differentiable view operations to have the tangent
      have the same layout as primal'
    needs: [strided]
triggers:
  - {ops: [conv2d, jvp], traits: [backward, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
other_programs:
  - title: 'forward_ad with select and movedim raises RuntimeError: this_view_meta->has_fw_view INTERNAL
      ASSERT FAILED at autograd_meta.cpp:, please report a bug to PyTorch'
    kind: error
    severity: bug
    reason: 'RuntimeError: !this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N,
      please report a bug to PyTorch. Ex in proxy_tensor.__torch_function__ < interpreter.call_function'
    program:
      inputs:
        base: {dtype: float32, shape: [3, 1, 15], values: [6.0, 17.0, 22.0, 11.0, 14.0, 9.0, 4.0, -10.0,
            -13.0, 21.0, -18.0, -19.0, -8.0, -2.0, -15.0, 23.0, -17.0, -20.0, -11.0, 18.0, 19.0, 1.0,
            -9.0, 2.0, 0.0, 5.0, -7.0, 7.0, -12.0, 13.0, -1.0, -16.0, 15.0, -4.0, 3.0, 8.0, -21.0, -5.0,
            -14.0, -3.0, -6.0, 12.0, 20.0, 10.0, 16.0]}
        a: {dtype: float32, shape: [], values: [0.0]}
      setup:
        - view = select(base, 0, 0)
        - view2 = expand(view, [5, 15])
        - x = diagonal(view2, dim1=-2, dim2=1, offset=-3)
      body:
        - floor_(x)
        - y1 = select(x, -1, 0)
        - step: y4, y5 = forward_ad(y1, a)
          regions:
            - parameters: [y2]
              body:
                - y3 = movedim(y2, -1, 0)
              outputs: [y3]
      outputs: [y5]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: '!this_view_meta->has_fw_view() INTERNAL ASSERT FAILED at "autograd_meta.cpp":256, please
        report a bug to PyTorch. Expected the output of forward differentiable view operations to have
        the tangent have the same layout as primal'
      frames: [proxy_tensor.__torch_function__, interpreter.call_function]
      exception: RuntimeError
      raised_in: __torch_function__ (fx/experimental/proxy_tensor.py)
    first_wrong_stage: aot_eager
    blame: raised in __torch_function__ (fx/experimental/proxy_tensor.py)
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: error
        words: 'RuntimeError: !this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N,
          please report a bug to in proxy_tensor'
        gist: '!this_view_meta->has_fw_view INTERNAL ASSERT FAILED at autograd_meta.cpp:N, please report
          a bug to PyTorch. Expected the output of forward differentiable view operations to have the
          tangent have the same layout as primal'
        may_need: [0-d, sliced]
    triggers:
      - {ops: [floor, forward_ad, movedim, select], traits: []}
upstream: null
