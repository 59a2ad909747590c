format: 3
title: batch_norm of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition/aten._native_batch_norm_legit_no_training/stride/strided
replay: python -m fuzz replay crashes/stride-batch_norm-ed6da5.yaml
program:
  inputs:
    a: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
    b: {dtype: float32, shape: [2], values: [1.0, 0.0]}
    base: {dtype: float32, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = batch_norm(x, a, b)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager_decomp_partition
blame: _native_batch_norm_legit_no_training, in the decomposition of aten._native_batch_norm_legit_no_training.default (_decomp/decompositions.py:2318)
cured_by: [decomposition aten._native_batch_norm_legit_no_training.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten._native_batch_norm_legit_no_training]
    harm: stride
    needs: [strided]
    may_need: [copy=True, device=, dtype=, empty, eps=, fill_value=, fill_value=0, layout=, momentum=,
      other=, particular values, pin_memory=False, size=, training=False, varied values]
    entry: _native_batch_norm_legit_no_training
    lines: {_native_batch_norm_legit_no_training: [10, 11, 12, 13, 14, 15, 16, 17, 18]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten._native_batch_norm_legit_no_training]
    harm: stride
    needs: [strided]
    may_need: [copy=True, device=, dtype=, empty, eps=, fill_value=, fill_value=0, layout=, momentum=,
      other=, other=1, particular values, pin_memory=False, size=, training=False, varied values]
    entry: _native_batch_norm_legit_no_training
    lines: {_native_batch_norm_legit_no_training: [10, 11, 12, 13, 14, 15, 16, 17, 18]}
triggers:
  - {ops: [batch_norm], traits: [strided]}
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
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      arg2_1 = next(args_iter)
      args_list.clear()
      convert_element_type = torch.ops.prims.convert_element_type.default(arg1_1, torch.float32)
      convert_element_type_1 = torch.ops.prims.convert_element_type.default(arg2_1, torch.float32)
      add = torch.ops.aten.add.Tensor(convert_element_type_1, 1e-05)
      rsqrt = torch.ops.aten.rsqrt.default(add)
      sub = torch.ops.aten.sub.Tensor(arg0_1, convert_element_type)
      mul = torch.ops.aten.mul.Tensor(sub, rsqrt)
      return (mul,)
upstream: null
