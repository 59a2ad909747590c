format: 1
title: 'fill_diagonal_, abs raises RuntimeError: During torch.compile, encountered a mutation on a view chain of length 2, where view 1 was an as_strided() cal'
kind: error
severity: minor
reason: 'unsupported: RuntimeError: During torch.compile, encountered a mutation on a view chain of length N, where view N was an as_strided call.'
signature: 'inductor/error/unsupported: RuntimeError: During torch.compile, encountered a mutation on a view chain of length N, where view N was an as_strided call.'
replay: python -m fuzz replay crashes/minor/error-fill_diagonal_-abs-821f7e.yaml
program:
  inputs:
    x: {dtype: float32, shape: [5, 31], values: {recipe: small-integers, seed: 738}}
  setup:
    - view = view(x, [-1])
    - view2 = view[89:151]
    - a = view(view2, [2, 31])
  body:
    - fill_diagonal_(x, -1.0)
    - y = abs(a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  exception: RuntimeError
  message: During torch.compile, encountered a mutation on a view chain of length 2, where view 1 was
    an as_strided() call. as_strided() is non-compositional, and therefore is not possible to functionalize
    properly today,so this behavior is banned in compile. As a workaround, you can either remove the mutation
    from the model code, or you can insert a graph break right before the mutation with torch._dynamo.graph_break().
    If you would like this behavior to work properly, please comment on https:/104505.
  frames: [functional_tensor.__torch_dispatch__, _compile.inner]
first_wrong_stage: aot_eager
triggers:
  - {ops: [abs, fill_diagonal_], traits: [aliased, fused]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
