format: 3
title: batch_norm with training of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition aten._native_batch_norm_legit.no_stats/stride
replay: python -m fuzz replay crashes/stride-batch_norm-87f62b.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = batch_norm(x, None, None, training=True)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager_decomp_partition
blame: native_batch_norm_helper, in the decomposition of aten._native_batch_norm_legit.no_stats (_decomp/decompositions.py:2219)
cured_by: [decomposition aten._native_batch_norm_legit.no_stats]
related:
  - value-instance_norm-2994a9.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten._native_batch_norm_legit]
    harm: stride
    needs: [strided]
    may_need: [correction=, correction=0, device=, dtype=, eps=, keepdim=True, layout=, momentum=, other=,
      particular values, size 1, size=, training=True, varied values]
    entry: _native_batch_norm_legit_no_stats
    lines: {_native_batch_norm_legit_no_stats: [9, 10, 12], native_batch_norm_helper: [11, 12, 13, 14,
        15, 16, 17, 18, 19, 21, 23, 25, 26, 27, 31, 63, 68, 73, 74, 75, 76, 77, 78, 79, 80, 81]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten._native_batch_norm_legit]
    harm: stride
    needs: [strided]
    may_need: [correction=, correction=0, device=, dtype=, eps=, keepdim=True, layout=, momentum=, other=,
      particular values, size 1, size=, training=True, varied values]
    entry: _native_batch_norm_legit_no_stats
    lines: {_native_batch_norm_legit_no_stats: [9, 10, 12], native_batch_norm_helper: [11, 12, 13, 14,
        15, 16, 17, 18, 19, 21, 23, 25, 26, 27, 31, 63, 68, 73, 74, 75, 76, 77, 78, 79, 80, 81]}
triggers:
  - {ops: [batch_norm], traits: [strided]}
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
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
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
      var_mean = torch.ops.aten.var_mean.correction(arg0_1, [0], correction = 0, keepdim = True)
      getitem = var_mean[0]
      getitem_1 = var_mean[1]
      add = torch.ops.aten.add.Tensor(getitem, 1e-05)
      rsqrt = torch.ops.aten.rsqrt.default(add)
      sub = torch.ops.aten.sub.Tensor(arg0_1, getitem_1)
      mul = torch.ops.aten.mul.Tensor(sub, rsqrt)
      return (mul,)
also_named:
  - inductor/decomposition aten._native_batch_norm_legit_no_training.default/stride
  - inductor/decomposition/aten._native_batch_norm_legit_functional/stride/strided
  - inductor/decomposition/stride/batch_norm
other_programs:
  - title: batch_norm with weight and bias and training and momentum=0.5 of a transposed tensor returns
      the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2], values: [-22.0, -7.0, 3.0, -27.0]}
        base2: {dtype: float32, shape: [4], values: [0.421875, 0.421875, 0.703125, 0.703125]}
        b: {dtype: float32, shape: [2], values: [0.171875, 0.234375]}
        base3: {dtype: float32, shape: [4], values: [-13.0, -13.0, 16.0, 16.0]}
      setup:
        - x = permute(base, [1, 0])
        - a = base2[..., ::2]
        - c = base3[..., ::2]
      body:
        - y = batch_norm(x, a, b, weight=c, bias=b, training=True, momentum=0.5)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager_decomp_partition
    blame: _native_batch_norm_legit_functional, in the decomposition of aten._native_batch_norm_legit_functional.default
      (_decomp/decompositions.py:2378)
    cured_by: [decomposition aten._native_batch_norm_legit_functional.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten._native_batch_norm_legit_functional]
        harm: stride
        needs: [strided]
        may_need: [device=, dtype=, eps=, layout=, momentum=, other=, particular values, size 1, size=,
          varied values]
        entry: _native_batch_norm_legit_functional
        lines: {_native_batch_norm_legit_functional: [11, 12, 13, 14, 15, 16, 17, 18, 20, 22, 24]}
    triggers:
      - {ops: [batch_norm], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          arg2_1 = next(args_iter)
          arg3_1 = next(args_iter)
          args_list.clear()
          var_mean = torch.ops.aten.var_mean.correction(arg0_1, [0], correction = 0, keepdim = True)
          getitem = var_mean[0]
          getitem_1 = var_mean[1]
          add = torch.ops.aten.add.Tensor(getitem, 1e-05)
          rsqrt = torch.ops.aten.rsqrt.default(add)
          sub = torch.ops.aten.sub.Tensor(arg0_1, getitem_1)
          mul = torch.ops.aten.mul.Tensor(sub, rsqrt)
          squeeze = torch.ops.aten.squeeze.dims(getitem_1, [0])
          mul_1 = torch.ops.aten.mul.Tensor(squeeze, 0.5)
          mul_2 = torch.ops.aten.mul.Tensor(arg1_1, 0.5)
          add_1 = torch.ops.aten.add.Tensor(mul_1, mul_2)
          squeeze_2 = torch.ops.aten.squeeze.dims(getitem, [0])
          mul_3 = torch.ops.aten.mul.Tensor(squeeze_2, 2.0)
          mul_4 = torch.ops.aten.mul.Tensor(mul_3, 0.5)
          mul_5 = torch.ops.aten.mul.Tensor(arg2_1, 0.5)
          add_2 = torch.ops.aten.add.Tensor(mul_4, mul_5)
          mul_6 = torch.ops.aten.mul.Tensor(mul, arg3_1)
          add_3 = torch.ops.aten.add.Tensor(mul_6, arg2_1)
          return (add_1, add_2, add_3)
upstream: null
# This join is model-labelled.
same_as: [inductor/decomposition/aten._native_batch_norm_legit_functional/stride/strided]
