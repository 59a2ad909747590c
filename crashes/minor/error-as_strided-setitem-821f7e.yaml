format: 3
title: 'round then as_strided then setitem on arguments that share storage raises RuntimeError: During torch.compile'
kind: error
severity: minor
reason: 'unsupported: RuntimeError: During torch.compile, encountered a mutation on a view chain of length N, where view N was an as_strided call.'
signature: 'inductor/error/unsupported: RuntimeError: During torch.compile, encountered a mutation on a view chain of length N, where view N was an as_strided call.'
replay: python -m fuzz replay crashes/minor/error-as_strided-setitem-821f7e.yaml
program:
  inputs:
    b: {dtype: bool, shape: [1, 1, 2], values: [true, false]}
    base: {dtype: float32, shape: [3, 2], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
  setup:
    - x = base[...]
    - a = base[1:]
  body:
    - y1 = round(x)
    - y2 = as_strided(a, [1, 1, 2], [1, 1, 2])
    - y2[b] = 5
  outputs: [y1]
compile: {backend: inductor, device: cpu}
divergence:
  message: During torch.compile, encountered a mutation on a view chain of length 2, where view 1 was
    an as_strided() call. as_strided() is non-compositional, and therefore is not possible to functionalize
    properly today,so this behavior is banned in compile. As a workaround, you can either remove the mutation
    from the model code, or you can insert a graph break right before the mutation with torch._dynamo.graph_break().
    If you would like this behavior to work properly, please comment on https://github.com/pytorch/pytorch/issues/104505.
  frames: [functional_tensor.__torch_dispatch__, _compile.inner]
  exception: RuntimeError
  raised_in: __torch_dispatch__ (_subclasses/functional_tensor.py)
first_wrong_stage: aot_eager
cured_by: [feature functionalization]
diagnoses:
  - stage: inductor
    harm: error
    words: 'unsupported: RuntimeError: During torch.compile, encountered a mutation on a view chain of'
triggers:
  - {ops: [as_strided, round, setitem], traits: [aliased, bool, strided]}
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
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
upstream: null
