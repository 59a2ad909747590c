format: 3
title: cross_entropy then mul on NaN, inf or huge values gives a NaN gradient
kind: gradient
severity: bug
signature: inductor/decomposition/aten.nll_loss2d_backward/result/extreme
replay: python -m fuzz replay crashes/gradient-cross_entropy-mul-870542.yaml
program:
  inputs:
    x: {dtype: float32, shape: [5, 5, 5], requires_grad: true, values: {recipe: small-integers, seed: 0}}
    a: {dtype: int64, shape: [5, 5], values: [3, 1, 4, 2, 3, 2, 2, 1, 0, 3, 3, 3, 1, 3, 3, 0, 1, 4, 1,
        3, 4, 0, 4, 2, 0]}
    b: {dtype: float32, shape: [5, 5], requires_grad: true, values: [1.0, -1.0, 0.0, 2.0, 0.5, 1.0, 1.1754943508222875e-38,
        -1.0, -3.4028234663852886e+38, -1.0, 1.1754943508222875e-38, 2.5, -0.0, 0.0, 2.0, 1.0, 0.0, -0.0,
        -1.0, 1.0, -.inf, -0.0, 1.0, -0.0, 2.5]}
  body:
    - y1 = cross_entropy(x, a)
    - y2 = mul(y1, b)
  outputs: [y2]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0, 0, 0]
  eager: -.inf
  compiled: .nan
  float64: -.inf
  wrong: 94 of 125
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: aot_eager_decomp_partition
blame: nll_loss2d_backward, in the decomposition of aten.nll_loss2d_backward.default (_decomp/decompositions.py:675)
cured_by: [decomposition aten.nll_loss2d_backward.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.nll_loss2d_backward]
    harm: result
    needs: [extreme, particular values, varied values]
    may_need: [0-d, ignore_index=, ignore_index=negative, integer, reduction=, reduction=1, size 1]
    entry: nll_loss2d_backward
    lines: {_nll_loss_backward: [9, 10, 11, 16, 19, 20, 21, 22, 24, 27, 33, 35], nll_loss2d_backward: [
        11, 16, 22, 23, 24, 30, 36, 37]}
triggers:
  - {ops: [cross_entropy, mul], traits: [backward, extreme, integer]}
seen:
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
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      primals_2 = next(args_iter)
      primals_3 = next(args_iter)
      convert_element_type = next(args_iter)
      div = next(args_iter)
      exp_1 = next(args_iter)
      tangents_1 = next(args_iter)
      args_list.clear()
      mul_1 = torch.ops.aten.mul.Tensor(tangents_1, div)
      mul_2 = torch.ops.aten.mul.Tensor(tangents_1, primals_3)
      sum_4 = torch.ops.aten.sum.default(mul_2)
      div_1 = torch.ops.aten.div.Tensor(sum_4, convert_element_type)
      view_1 = torch.ops.aten.view.default(primals_2, [5, 1, -1])
      unsqueeze_1 = torch.ops.aten.unsqueeze.default(view_1, 1)
      ne_3 = torch.ops.aten.ne.Scalar(unsqueeze_1, -100)
      scalar_tensor = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
      where_2 = torch.ops.aten.where.self(ne_3, unsqueeze_1, scalar_tensor)
      full = torch.ops.aten.full.default([5, 5, 1, 5], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      scatter = torch.ops.aten.scatter.value(full, 1, where_2, -1.0)
      scalar_tensor_1 = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
      where_3 = torch.ops.aten.where.self(ne_3, div_1, scalar_tensor_1)
      mul_3 = torch.ops.aten.mul.Tensor(scatter, where_3)
      view_2 = torch.ops.aten.view.default(mul_3, [5, 5, 5])
      sum_5 = torch.ops.aten.sum.dim_IntList(view_2, [1], True)
      mul_4 = torch.ops.aten.mul.Tensor(exp_1, sum_5)
      sub_2 = torch.ops.aten.sub.Tensor(view_2, mul_4)
      return (sub_2, None, mul_1)
other_programs:
  - title: nll_loss then acosh gives a NaN gradient (triton-interpreter@sm90, simulated)
    kind: gradient
    severity: bug
    program:
      inputs:
        a: {dtype: int64, shape: [], values: [1]}
        x: {dtype: float32, shape: [2], requires_grad: true, values: [-1.0, 0.0]}
      body:
        - y1 = nll_loss(x, a)
        - y2 = acosh(y1)
      outputs: [y2]
      backward: true
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      where: x
      element: [0]
      eager: 0.0
      compiled: .nan
      float64: 0.0
      wrong: 1 of 2
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager_decomp_partition
    blame: nll_loss_backward, in the decomposition of aten.nll_loss_backward.default (_decomp/decompositions.py:634)
    cured_by: [decomposition aten.nll_loss_backward.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.nll_loss_backward]
        harm: result
        may_need: [0-d, extreme, ignore_index=, ignore_index=negative, integer, reduction=, reduction=1]
        entry: nll_loss_backward
        lines: {_nll_loss_backward: [9, 10, 11, 16, 19, 20, 21, 22, 24, 27, 33, 35], nll_loss_backward: [
            11, 13, 18, 19, 23, 29, 34, 41, 46, 47]}
    triggers:
      - {ops: [acosh, nll_loss], traits: [backward, integer]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          primals_2 = next(args_iter)
          ne = next(args_iter)
          rsqrt = next(args_iter)
          tangents_1 = next(args_iter)
          args_list.clear()
          mul_1 = torch.ops.aten.mul.Tensor(tangents_1, rsqrt)
          sum_1 = torch.ops.aten.sum.default(ne)
          convert_element_type = torch.ops.prims.convert_element_type.default(sum_1, torch.float32)
          div_1 = torch.ops.aten.div.Tensor(mul_1, convert_element_type)
          unsqueeze_1 = torch.ops.aten.unsqueeze.default(primals_2, 0)
          ne_3 = torch.ops.aten.ne.Scalar(unsqueeze_1, -100)
          scalar_tensor = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
          where_2 = torch.ops.aten.where.self(ne_3, unsqueeze_1, scalar_tensor)
          full = torch.ops.aten.full.default([2], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          scatter = torch.ops.aten.scatter.value(full, 0, where_2, -1.0)
          scalar_tensor_1 = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
          where_3 = torch.ops.aten.where.self(ne_3, div_1, scalar_tensor_1)
          mul_2 = torch.ops.aten.mul.Tensor(scatter, where_3)
          return (mul_2, None)
upstream: null
