format: 3
title: binary_cross_entropy with reduction='none' of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition/aten.binary_cross_entropy/stride/reduction=,strided
replay: python -m fuzz replay crashes/stride-binary_cross_entropy-02ab45.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.3775406777858734, 0.3775406777858734, 0.3775406777858734,
        0.3775406777858734]}
    base: {dtype: float32, shape: [2, 2], values: [0.859375, 0.28125, 0.234375, 0.5]}
  setup:
    - a = permute(base, [1, 0])
  body:
    - y = binary_cross_entropy(x, a, reduction='none')
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager_decomp_partition
blame: binary_cross_entropy, in the decomposition of aten.binary_cross_entropy.default (_decomp/decompositions.py:705)
cured_by: [decomposition aten.binary_cross_entropy.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.binary_cross_entropy]
    harm: stride
    needs: [reduction=, strided]
    may_need: [particular values, reduction=0, varied values]
    entry: binary_cross_entropy
    lines: {apply_loss_reduction: [3, 6], binary_cross_entropy: [13, 14, 15, 17, 18, 19, 21, 22, 23, 24,
        26]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.binary_cross_entropy]
    harm: stride
    needs: [reduction=, strided]
    may_need: [particular values, reduction=0, varied values]
    entry: binary_cross_entropy
    lines: {apply_loss_reduction: [3, 6], binary_cross_entropy: [14, 15, 16, 17, 19]}
triggers:
  - {ops: [binary_cross_entropy], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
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
      arg1_1 = next(args_iter)
      args_list.clear()
      ge = torch.ops.aten.ge.Scalar(arg0_1, 0)
      le = torch.ops.aten.le.Scalar(arg0_1, 1)
      bitwise_and = torch.ops.aten.bitwise_and.Tensor(ge, le)
      logical_not = torch.ops.aten.logical_not.default(bitwise_and)
      any_1 = torch.ops.aten.any.dims(logical_not)
      logical_not_1 = torch.ops.aten.logical_not.default(any_1)
      _assert_async = torch.ops.aten._assert_async.msg(logical_not_1, 'all elements of input should be between 0 and 1')
      ge_1 = torch.ops.aten.ge.Scalar(arg1_1, 0)
      le_1 = torch.ops.aten.le.Scalar(arg1_1, 1)
      bitwise_and_1 = torch.ops.aten.bitwise_and.Tensor(ge_1, le_1)
      logical_not_2 = torch.ops.aten.logical_not.default(bitwise_and_1)
      any_2 = torch.ops.aten.any.dims(logical_not_2)
      logical_not_3 = torch.ops.aten.logical_not.default(any_2)
      _assert_async_1 = torch.ops.aten._assert_async.msg(logical_not_3, 'all elements of target should be between 0 and 1')
      sub = torch.ops.aten.sub.Tensor(arg1_1, 1)
      neg = torch.ops.aten.neg.default(arg0_1)
      log1p = torch.ops.aten.log1p.default(neg)
      full = torch.ops.aten.full.default([], -100, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      maximum = torch.ops.aten.maximum.default(log1p, full)
      mul = torch.ops.aten.mul.Tensor(sub, maximum)
      log = torch.ops.aten.log.default(arg0_1)
      full_1 = torch.ops.aten.full.default([], -100, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      maximum_1 = torch.ops.aten.maximum.default(log, full_1)
      mul_1 = torch.ops.aten.mul.Tensor(arg1_1, maximum_1)
      sub_1 = torch.ops.aten.sub.Tensor(mul, mul_1)
      return (sub_1,)
upstream: null
