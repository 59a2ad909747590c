format: 3
title: rrelu of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/aot-autograd/feature functionalization/stride/rrelu
replay: python -m fuzz replay crashes/stride-rrelu-55b2a4.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = rrelu(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager
blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
cured_by: [feature functionalization]
related:
  - alias-neg-reshape-b22fdb.yaml
  - alias-unsafe_split_with_sizes-neg-48d70f.yaml
  - stride-getitem-neg-01f7fc.yaml
  - stride-neg-cumsum-83f0ad.yaml
  - value-unfold-neg-0ae3bf.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    parts: [functionalization]
    harm: stride
    needs: [op rrelu, strided]
    may_need: [device=, dtype=, layout=, memory_format=, op empty, op empty_like, op rrelu_with_noise,
      particular values, pin_memory=False, size=, varied values]
  - release: 2.13.0+cpu
    stage: aot-autograd
    parts: [functionalization]
    harm: stride
    needs: [op rrelu, strided]
    may_need: [device=, dtype=, layout=, memory_format=, op empty, op empty_like, op rrelu_with_noise,
      particular values, pin_memory=False, size=, varied values]
triggers:
  - {ops: [rrelu], traits: [strided]}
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
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      empty_like = torch.ops.aten.empty_like.default(arg0_1, memory_format = torch.contiguous_format)
      rrelu_with_noise_functional = torch.ops.aten.rrelu_with_noise_functional.default(arg0_1, empty_like)
      getitem = rrelu_with_noise_functional[0]
      return (getitem,)
upstream: null
