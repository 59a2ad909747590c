format: 3
title: instance_norm with eps=0.0 returns nan, not 0
kind: value
severity: bug
signature: inductor/decomposition/aten._native_batch_norm_legit/result/particular arguments,particular values
replay: python -m fuzz replay crashes/value-instance_norm-2994a9.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2], values: [1.0, 2.0, 1.0, -0.5, -0.0, -1.0, 1.0, 1.0]}
  body:
    - y = instance_norm(x, eps=0.0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [1, 1, 0]
  eager: 0.0
  compiled: .nan
  float64: 0.0
  wrong: 2 of 8
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: aot_eager_decomp_partition
blame: native_batch_norm_helper, in the decomposition of aten._native_batch_norm_legit.no_stats (_decomp/decompositions.py:2219)
cured_by: [decomposition aten._native_batch_norm_legit.no_stats]
related:
  - stride-batch_norm-87f62b.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten._native_batch_norm_legit]
    harm: result
    needs: [particular arguments, particular values, varied values]
    may_need: [correction=, correction=0, device=, dtype=, eps=, eps=0, extreme, keepdim=True, layout=,
      momentum=, other=, other=0, size 1, size=, training=True]
    entry: _native_batch_norm_legit_no_stats
    lines: {_native_batch_norm_legit_no_stats: [9, 10, 12], native_batch_norm_helper: [11, 12, 13, 14,
        15, 16, 17, 18, 19, 21, 23, 25, 26, 27, 31, 63, 68, 73, 74, 75, 76, 77, 78, 79, 80, 81]}
triggers:
  - {ops: [instance_norm], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      view = torch.ops.aten.view.default(arg0_1, [1, 4, 2])
      var_mean = torch.ops.aten.var_mean.correction(view, [0, 2], correction = 0, keepdim = True)
      getitem = var_mean[0]
      getitem_1 = var_mean[1]
      add = torch.ops.aten.add.Tensor(getitem, 0.0)
      rsqrt = torch.ops.aten.rsqrt.default(add)
      sub = torch.ops.aten.sub.Tensor(view, getitem_1)
      mul = torch.ops.aten.mul.Tensor(sub, rsqrt)
      view_1 = torch.ops.aten.view.default(mul, [2, 2, 2])
      return (view_1,)
upstream: null
