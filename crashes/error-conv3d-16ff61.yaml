format: 3
title: 'conv3d of a float64 tensor with freezing in a module under no_grad raises RuntimeError: itensor_view_from_dense expects float/T/half/T/fp8 tensor inputDouble'
kind: error
severity: bug
reason: 'RuntimeError: itensor_view_from_dense expects float/T/half/T/fp8 tensor inputDouble in interpreter.call_function < interpreter.run_node'
signature: inductor/pattern convolution
replay: python -m fuzz replay crashes/error-conv3d-16ff61.yaml
program:
  inputs:
    x: {dtype: float64, shape: [1, 1, 1, 1, 1], values: [-1.0]}
    a: {dtype: float64, shape: [1, 1, 1, 1, 1], held: parameter, values: [0.0]}
  around:
    - no_grad()
  body:
    - y = conv3d(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  message: itensor_view_from_dense expects float/bfloat16/half/int8/fp8 tensor inputDouble
  frames: [interpreter.call_function, interpreter.run_node]
  exception: RuntimeError
  raised_in: call_function (fx/interpreter.py)
first_wrong_stage: inductor
blame: _register_weight_pack_pass (_inductor/fx_passes/mkldnn_fusion.py:1527)
cured_by: [pattern convolution]
related:
  - value-conv2d-0d4399.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [convolution]
    harm: error
    words: 'RuntimeError: itensor_view_from_dense expects float/T/half/T/fp8 tensor inputDouble in interpreter'
    gist: itensor_view_from_dense expects float/T/half/T/fp8 tensor inputDouble
    needs: [float64, freezing, module, under-no_grad]
    may_need: [dilation=, groups=, groups=1, output_padding=, padding=, stride=, transposed=False]
  - release: 2.13.0+cpu
    stage: pattern
    parts: [convolution]
    harm: error
    words: 'RuntimeError: itensor_view_from_dense expects float/T/half/T/fp8 tensor inputDouble in interpreter'
    gist: itensor_view_from_dense expects float/T/half/T/fp8 tensor inputDouble
    needs: [float64, freezing, module, under-no_grad]
    may_need: [dilation=, groups=, groups=1, output_padding=, padding=, stride=, transposed=False]
triggers:
  - {ops: [conv3d], traits: [float64, freezing, module, under-no_grad]}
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
also_named:
  - 'inductor/pattern/convolution/RuntimeError: itensor_view_from_dense expects float/T/half/T/fp8 tensor
    inputInt in interpreter/freezing,integer,module,under-no_grad'
other_programs:
  - title: 'conv2d with groups=2 of a float64 tensor with freezing in a module under no_grad raises RuntimeError:
      itensor_view_from_dense expects float/T/half/T/fp8 tensor inputDouble'
    kind: error
    severity: bug
    reason: 'RuntimeError: itensor_view_from_dense expects float/T/half/T/fp8 tensor inputDouble in interpreter.call_function
      < interpreter.run_node'
    program:
      inputs:
        a: {dtype: float64, shape: [2, 1, 1, 2], held: parameter, values: [-2.0, 1.0, 0.0, -1.0]}
        x: {dtype: float64, shape: [2, 2, 2, 2], values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0, -3.0, -4.0,
            -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
      around:
        - no_grad()
      body:
        - y = conv2d(x, a, groups=2)
      outputs: [y]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      message: itensor_view_from_dense expects float/bfloat16/half/int8/fp8 tensor inputDouble
      frames: [interpreter.call_function, interpreter.run_node]
      exception: RuntimeError
      raised_in: call_function (fx/interpreter.py)
    first_wrong_stage: inductor
    blame: _register_weight_pack_pass (_inductor/fx_passes/mkldnn_fusion.py:1527)
    cured_by: [pattern convolution]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [convolution]
        harm: error
        words: 'RuntimeError: itensor_view_from_dense expects float/T/half/T/fp8 tensor inputDouble in
          interpreter'
        gist: itensor_view_from_dense expects float/T/half/T/fp8 tensor inputDouble
        needs: [float64, freezing, module, under-no_grad]
        may_need: [dilation=, groups=, output_padding=, padding=, particular arguments, particular sizes,
          size 1, stride=, transposed=False]
      - release: 2.13.0+cpu
        stage: pattern
        parts: [convolution]
        harm: error
        words: 'RuntimeError: itensor_view_from_dense expects float/T/half/T/fp8 tensor inputDouble in
          interpreter'
        gist: itensor_view_from_dense expects float/T/half/T/fp8 tensor inputDouble
        needs: [float64, freezing, module, under-no_grad]
        may_need: [dilation=, groups=, output_padding=, padding=, particular arguments, particular sizes,
          size 1, stride=, transposed=False]
    triggers:
      - {ops: [conv2d], traits: [float64, freezing, module, under-no_grad]}
  - title: 'conv3d of an int32 tensor with freezing in a module under no_grad raises RuntimeError: itensor_view_from_dense
      expects float/T/half/T/fp8 tensor inputInt'
    kind: error
    severity: bug
    reason: 'RuntimeError: itensor_view_from_dense expects float/T/half/T/fp8 tensor inputInt in interpreter.call_function
      < interpreter.run_node'
    program:
      inputs:
        x: {dtype: int32, shape: [1, 1, 1, 1, 1], values: [-1]}
        a: {dtype: int32, shape: [1, 1, 1, 1, 1], held: attribute, values: [0]}
        b: {dtype: int32, shape: [1], values: [1]}
      around:
        - no_grad()
      body:
        - y = conv3d(x, a, b)
      outputs: [y]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      message: itensor_view_from_dense expects float/bfloat16/half/int8/fp8 tensor inputInt
      frames: [interpreter.call_function, interpreter.run_node]
      exception: RuntimeError
      raised_in: call_function (fx/interpreter.py)
    first_wrong_stage: inductor
    blame: _register_weight_pack_pass (_inductor/fx_passes/mkldnn_fusion.py:1527)
    cured_by: [pattern convolution]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [convolution]
        harm: error
        words: 'RuntimeError: itensor_view_from_dense expects float/T/half/T/fp8 tensor inputInt in interpreter'
        gist: itensor_view_from_dense expects float/T/half/T/fp8 tensor inputInt
        needs: [freezing, integer, module, under-no_grad]
        may_need: [dilation=, groups=, groups=1, output_padding=, padding=, stride=, transposed=False]
      - release: 2.13.0+cpu
        stage: pattern
        parts: [convolution]
        harm: error
        words: 'RuntimeError: itensor_view_from_dense expects float/T/half/T/fp8 tensor inputInt in interpreter'
        gist: itensor_view_from_dense expects float/T/half/T/fp8 tensor inputInt
        needs: [freezing, integer, module, under-no_grad]
        may_need: [dilation=, groups=, groups=1, output_padding=, padding=, stride=, transposed=False]
    triggers:
      - {ops: [conv3d], traits: [freezing, integer, module, under-no_grad]}
upstream: null
# This join is model-labelled.
same_as:
  - inductor/pattern convolution
  - 'inductor/pattern/convolution/RuntimeError: itensor_view_from_dense expects float/T/half/T/fp8 tensor inputInt in interpreter/freezing,integer,module,under-no_grad'
