format: 3
title: sum with freezing in a module under no_grad raises AssertionError
kind: error
severity: bug
reason: 'AssertionError: raise AssertionError(type(x)) in ir.unwrap_storage_for_input < ir.unwrap_storage'
signature: 'inductor/error/AssertionError: raise AssertionError(type(x)) in ir'
replay: python -m fuzz replay crashes/error-sum-item-a24a55.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], held: parameter, values: [-1.0]}
  around:
    - no_grad()
  body:
    - y1 = sum(x)
    - y2 = item(y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  message: <class 'torch._inductor.ir.Constant'>
  frames: [ir.unwrap_storage_for_input, ir.unwrap_storage]
  exception: AssertionError
  raised_in: unwrap_storage_for_input (_inductor/ir.py)
first_wrong_stage: inductor
blame: raised in unwrap_storage_for_input (_inductor/ir.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'AssertionError: raise AssertionError(type(x)) in ir'
    needs: [freezing, module, under-no_grad]
    may_need: [0-d]
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'AssertionError: assert isinstance(x, (Buffer, ReinterpretView)), type(x) in ir'
    needs: [freezing, module, under-no_grad]
    may_need: [0-d]
triggers:
  - {ops: [sum], traits: [freezing, module, under-no_grad]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  def forward(self):
      sum_1 = self._frozen_param1
      _local_scalar_dense = torch.ops.aten._local_scalar_dense.default(sum_1)
      scalar_tensor = torch.ops.aten.scalar_tensor.default(_local_scalar_dense, dtype = torch.float64, device = device(type='cpu'), pin_memory = False)
      return (scalar_tensor,)
also_named:
  - 'inductor/cpp/aten._local_scalar_dense/AssertionError: raise AssertionError(type(x)) in ir/freezing,module,under-no_grad'
  - 'inductor/error/AssertionError: assert isinstance(x, (Buffer, ReinterpretView)), type(x) in ir'
other_programs:
  - title: sum of a bool tensor with freezing in a module under no_grad raises AssertionError
    kind: error
    severity: bug
    reason: 'AssertionError: raise AssertionError(type(x)) in ir.unwrap_storage_for_input < ir.unwrap_storage'
    program:
      inputs:
        x: {dtype: bool, shape: [1], held: parameter, values: [true]}
      around:
        - no_grad()
      body:
        - y1 = sum(x)
        - y2 = item(y1)
      outputs: [y2]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      message: <class 'torch._inductor.ir.Constant'>
      frames: [ir.unwrap_storage_for_input, ir.unwrap_storage]
      exception: AssertionError
      raised_in: unwrap_storage_for_input (_inductor/ir.py)
    first_wrong_stage: inductor
    blame: raised in unwrap_storage_for_input (_inductor/ir.py)
    cured_by: [lowering aten._local_scalar_dense.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [aten._local_scalar_dense]
        harm: error
        words: 'AssertionError: raise AssertionError(type(x)) in ir'
        needs: [freezing, module, under-no_grad]
        may_need: [0-d]
    triggers:
      - {ops: [sum], traits: [bool, freezing, integer, module, under-no_grad]}
    generated: |-
      def forward(self):
          sum_1 = self._frozen_param1
          _local_scalar_dense = torch.ops.aten._local_scalar_dense.default(sum_1)
          return (_local_scalar_dense,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/cpp/aten._local_scalar_dense/AssertionError: raise AssertionError(type(x)) in ir/freezing,module,under-no_grad']
