format: 3
title: 'jacfwd with group_norm raises RuntimeError: InferenceMode::is_enabled && self.is_inference INTERNAL ASSERT FAILED at VariableMethodStubs.cpp:, please rep'
kind: error
severity: bug
reason: 'RuntimeError: InferenceMode::is_enabled && self.is_inference INTERNAL ASSERT FAILED at VariableMethodStubs.cpp:N, please rep'
signature: 'inductor/error/RuntimeError: InferenceMode::is_enabled && self.is_inference INTERNAL ASSERT FAILED at VariableMethodStubs.cpp:N, please rep'
replay: python -m fuzz replay crashes/error-jacfwd-group_norm-94b2c9.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2], values: [-1.0, -2.0]}
    a: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
  body:
    - step: y3 = jacfwd(x, argnums=[0])
      regions:
        - parameters: [y1]
          body:
            - y2 = group_norm(y1, 1, bias=a)
          outputs: [y2]
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  message: InferenceMode::is_enabled() && self.is_inference() INTERNAL ASSERT FAILED at "VariableMethodStubs.cpp":66,
    please report a bug to PyTorch. Expected this method to only be reached in inference mode and when
    all the inputs are inference tensors. You should NOT call this method directly as native::_fw_primal.
    Please use the dispatcher, i.e., at::_fw_primal. Please file an issue if you come across this error
    otherwise.
  frames: []
  exception: RuntimeError
first_wrong_stage: eager
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: error
    words: 'RuntimeError: InferenceMode::is_enabled && self.is_inference INTERNAL ASSERT FAILED at VariableMethodStubs.cpp:N,
      please rep'
    gist: InferenceMode::is_enabled && self.is_inference INTERNAL ASSERT FAILED at VariableMethodStubs.cpp:N,
      please report a bug to PyTorch. Expected this method to only be reached in inference mode and when
      all the inputs are inference tensors. You should NOT call this method directly as native::_fw_primal.
      Please use the dispatcher, i.e., at::_fw_primal. Please file an issue if you come across this error
    may_need: [argnums=, particular arguments]
  - release: 2.13.0+cpu
    stage: dynamo
    harm: error
    words: 'RuntimeError: InferenceMode::is_enabled && self.is_inference INTERNAL ASSERT FAILED at VariableMethodStubs.cpp:N,
      please rep in predispatch'
    gist: InferenceMode::is_enabled && self.is_inference INTERNAL ASSERT FAILED at VariableMethodStubs.cpp:N,
      please report a bug to PyTorch. Expected this method to only be reached in inference mode and when
      all the inputs are inference tensors. You should NOT call this method directly as native::_fw_primal.
      Please use the dispatcher, i.e., at::_fw_primal. Please file an issue if you come across this error
    may_need: [argnums=, particular arguments]
triggers:
  - {ops: [group_norm, jacfwd], traits: []}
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
  - 'inductor/error/RuntimeError: InferenceMode::is_enabled && self.is_inference INTERNAL ASSERT FAILED
    at VariableMethodStubs.cpp:N, please rep in predispatch'
upstream: null
