format: 3
title: logsigmoid of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/strides of composite pointwise ops
replay: python -m fuzz replay crashes/stride-logsigmoid-bb13ef.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = logsigmoid(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager_decomp_partition
blame: log_sigmoid_forward, in the decomposition of aten.log_sigmoid_forward.default (_decomp/decompositions.py:3654)
cured_by: [decomposition aten.log_sigmoid_forward.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.log_sigmoid_forward]
    harm: stride
    needs: [strided]
    may_need: [particular values, varied values]
    entry: log_sigmoid_forward
    lines: {log_sigmoid_forward: [4, 5, 18, 19, 29]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.log_sigmoid_forward]
    harm: stride
    needs: [strided]
    may_need: [particular values, varied values]
    entry: log_sigmoid_forward
    lines: {log_sigmoid_forward: [4, 5, 6, 9, 10]}
triggers:
  - {ops: [logsigmoid], traits: [strided]}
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
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      full = torch.ops.aten.full.default([], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      minimum = torch.ops.aten.minimum.default(full, arg0_1)
      abs_1 = torch.ops.aten.abs.default(arg0_1)
      neg = torch.ops.aten.neg.default(abs_1)
      exp = torch.ops.aten.exp.default(neg)
      log1p = torch.ops.aten.log1p.default(exp)
      sub = torch.ops.aten.sub.Tensor(minimum, log1p)
      return (sub,)
also_named:
  - inductor/decomposition/stride/binary_cross_entropy
  - inductor/decomposition/stride/fmax
  - inductor/decomposition/stride/heaviside
  - inductor/decomposition/stride/lerp
  - inductor/decomposition/stride/logaddexp
  - inductor/decomposition/stride/logaddexp2
  - inductor/decomposition/stride/logsigmoid
  - inductor/decomposition/stride/xlog1py
  - inductor/decomposition/stride/xlogy
  - inductor/lowering/stride/add/half,integer,strided
  - inductor/lowering/stride/add/half,strided
  - inductor/lowering/stride/add/strided
  - inductor/lowering/stride/copysign
  - inductor/lowering/stride/floor_divide
  - inductor/lowering/stride/ldexp
  - inductor/lowering/stride/logical_and
  - inductor/lowering/stride/pow
  - inductor/lowering/stride/sub
  - 'inductor/meta aten.binary_cross_entropy.default/error/binary_cross_entropy+view/ValueError: Cannot
    view a tensor with shape torch.Size and strides as a in _refs'
  - triton-interpreter/decomposition/stride/fmax
  - triton-interpreter/lowering/stride/floor_divide
upstream: null
