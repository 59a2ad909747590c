format: 3
title: one_hot of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/one_hot
replay: python -m fuzz replay crashes/stride-one_hot-02e956.yaml
program:
  inputs:
    base: {dtype: int64, shape: [2, 2], values: [0, 0, 0, 1]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = one_hot(x, 8)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [16, 8, 1]
  compiled: [8, 16, 1]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager
related:
  - stride-max_pool1d-f3cb24.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: stride
    needs: [op one_hot, strided]
    may_need: [0-d, device=, 'dim=[]', dim=negative, dtype=, fill_value=, fill_value=0, integer, layout=,
      op _local_scalar_dense, op amax, op amin, op aminmax, op full, op scatter, op unsqueeze, op zeros,
      particular values, pin_memory=False, size 1, size=, value=, value=1, varied values]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: stride
    needs: [op one_hot, strided]
    may_need: [0-d, device=, 'dim=[]', dim=negative, dtype=, fill_value=, fill_value=0, integer, layout=,
      op _local_scalar_dense, op amax, op amin, op aminmax, op full, op scatter, op unsqueeze, op zeros,
      particular values, pin_memory=False, size 1, size=, value=, value=1, varied values]
triggers:
  - {ops: [one_hot], traits: [integer, strided]}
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
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      ge = torch.ops.aten.ge.Scalar(arg0_1, 0)
      all_1 = torch.ops.aten.all.default(ge)
      _assert_async = torch.ops.aten._assert_async.msg(all_1, 'one_hot: Class values must be non-negative.')
      lt = torch.ops.aten.lt.Scalar(arg0_1, 8)
      all_2 = torch.ops.aten.all.default(lt)
      _assert_async_1 = torch.ops.aten._assert_async.msg(all_2, 'one_hot: Class values must be smaller than num_classes.')
      unsqueeze = torch.ops.aten.unsqueeze.default(arg0_1, -1)
      arange = torch.ops.aten.arange.default(8, dtype = torch.int64, device = device(type='cpu'), pin_memory = False)
      eq = torch.ops.aten.eq.Tensor(unsqueeze, arange)
      _to_copy = torch.ops.aten._to_copy.default(eq, dtype = torch.int64)
      return (_to_copy,)
upstream: null
