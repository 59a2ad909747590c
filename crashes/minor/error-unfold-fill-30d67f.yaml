format: 3
title: 'unfold then fill_ raises RuntimeError: While executing unfold'
kind: error
severity: minor
reason: 'unsupported: RuntimeError: While executing unfold, functionalization encountered a tensor being mutated that has internal overlap. When u'
signature: 'inductor/error/unsupported: RuntimeError: While executing unfold, functionalization encountered a tensor being mutated that has internal overlap. When u'
replay: python -m fuzz replay crashes/minor/error-unfold-fill-30d67f.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1, 1, 5], values: [0.0, -1.0, 1.0, -2.0, -3.0]}
  body:
    - y = unfold(x, 3, 5, 4)
    - fill_(y, 16)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: While executing unfold, functionalization encountered a tensor being mutated that has internal
    overlap. When using torch.compile (or running functionalization directly), this is banned as the behavior
    is not well defined. Consider cloning the tensor before mutating it, or removing the mutation from
    your model.
  frames: [functional_tensor.__torch_dispatch__, _compile.inner]
  exception: RuntimeError
  raised_in: __torch_dispatch__ (_subclasses/functional_tensor.py)
first_wrong_stage: aot_eager
diagnoses:
  - stage: inductor
    harm: error
    words: 'unsupported: RuntimeError: While executing unfold, functionalization encountered a tensor
      being mutated that'
triggers:
  - {ops: [fill, unfold], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
