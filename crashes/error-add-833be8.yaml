format: 3
title: 'add of an empty complex64 tensor raises RuntimeError: self.stride must be divisible by to view T as ComplexFloat , but got'
kind: error
severity: bug
reason: 'RuntimeError: self.stride must be divisible by N to view T as ComplexFloat , but got N in fake_tensor._dispatch_impl_after_validation < fake_tensor._dispatch_impl'
signature: 'inductor/decomposition/aten.add/RuntimeError: self.stride must be divisible by N to view T as ComplexFloat in fake_tensor/complex,empty'
replay: python -m fuzz replay crashes/error-add-833be8.yaml
program:
  inputs:
    x: {dtype: complex64, shape: [1, 0], values: []}
    a: {dtype: complex64, shape: [1, 0], values: []}
  body:
    - y = add(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: self.stride(0) must be divisible by 2 to view Float as ComplexFloat (different element sizes),
    but got 1
  frames: [fake_tensor._dispatch_impl_after_validation, fake_tensor._dispatch_impl]
  exception: RuntimeError
  raised_in: _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
first_wrong_stage: aot_eager_decomp_partition
blame: add, in the decomposition of aten.add.Tensor (_inductor/decomposition.py:875)
cured_by: [decomposition aten.add.Tensor]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.add]
    harm: error
    words: 'RuntimeError: self.stride must be divisible by N to view T as ComplexFloat in fake_tensor'
    gist: self.stride must be divisible by N to view T as ComplexFloat , but got N
    needs: [complex, empty]
    may_need: [other=, other=0]
triggers:
  - {ops: [add], traits: [complex, empty]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
