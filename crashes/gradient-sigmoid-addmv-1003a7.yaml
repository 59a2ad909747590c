format: 3
title: batch_norm with training then sigmoid then addmv in a module gives the wrong gradient
kind: gradient
severity: bug
signature: inductor/cpp/gradient/addmv+batch_norm+sigmoid/backward,fused,module
replay: python -m fuzz replay crashes/gradient-sigmoid-addmv-1003a7.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3], requires_grad: true, values: [-2.0, 2.0, 0.0, -3.0, 3.0, -1.0,
        -4.0, 1.0, -5.0]}
    a: {dtype: float32, shape: [3], values: [-1.0, 1.0, 0.0]}
    b: {dtype: float32, shape: [3], held: buffer, values: [2.0, 1.0, 0.0]}
    c: {dtype: float32, shape: [3], values: [-2.0, 0.0, -1.0]}
  body:
    - y1 = batch_norm(x, a, b, training=True)
    - y2 = sigmoid(y1)
    - y3 = addmv(c, y2, b)
  outputs: [y3]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [1, 2]
  eager: 0.008201448246836662
  compiled: 0.01558274682611227
  float64: 0.00820144358746996
  wrong: 6 of 9
  dynamo_same: false
  proved_by: runs of its ATen ops
first_wrong_stage: inductor
blame: native_batch_norm_backward, in the decomposition of aten.native_batch_norm_backward.default (_decomp/decompositions.py:2748)
cured_by: [decomposition aten.native_batch_norm_backward.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.native_batch_norm_backward]
    harm: result
    needs: [module, train=True]
    may_need: [eps=, output_mask=]
    entry: native_batch_norm_backward
    lines: {native_batch_norm_backward: [49, 87, 88]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.native_batch_norm_backward]
    harm: result
    needs: [module, train=True]
    may_need: [eps=, output_mask=]
    entry: native_batch_norm_backward
    lines: {native_batch_norm_backward: [49, 87, 88]}
triggers:
  - {ops: [addmv, batch_norm, sigmoid], traits: [backward, module]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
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
  def forward(self, primals_1, primals_2, tangents_1):
      view = torch.ops.aten.reshape.default(tangents_1, [3, 1])
      var_mean = torch.ops.aten.var_mean.correction(primals_2, [0], correction = 0, keepdim = True)
      getitem = var_mean[0]
      getitem_1 = var_mean[1]
      squeeze_2 = torch.ops.aten.squeeze.dims(getitem, [0])
      mul_3 = torch.ops.aten.mul.Tensor(squeeze_2, 1.5)
      mul_4 = torch.ops.aten.mul.Tensor(mul_3, 0.1)
      mul_5 = torch.ops.aten.mul.Tensor(primals_1, 0.9)
      add_2 = torch.ops.aten.add.Tensor(mul_4, mul_5)
      mul_9 = torch.ops.aten.mul.Tensor(view, add_2)
      add = torch.ops.aten.add.Tensor(getitem, 1e-05)
      rsqrt = torch.ops.aten.rsqrt.default(add)
      sub = torch.ops.aten.sub.Tensor(primals_2, getitem_1)
      mul = torch.ops.aten.mul.Tensor(sub, rsqrt)
      sigmoid = torch.ops.aten.sigmoid.default(mul)
      sub_1 = torch.ops.aten.sub.Tensor(1, sigmoid)
      mul_10 = torch.ops.aten.mul.Tensor(sigmoid, sub_1)
      mul_11 = torch.ops.aten.mul.Tensor(mul_9, mul_10)
      squeeze = torch.ops.aten.squeeze.dims(getitem_1, [0])
      unsqueeze = torch.ops.aten.unsqueeze.default(squeeze, 0)
      sum_2 = torch.ops.aten.sum.dim_IntList(mul_11, [0])
      sub_2 = torch.ops.aten.sub.Tensor(primals_2, unsqueeze)
      mul_12 = torch.ops.aten.mul.Tensor(mul_11, sub_2)
      sum_3 = torch.ops.aten.sum.dim_IntList(mul_12, [0])
      mul_13 = torch.ops.aten.mul.Tensor(sum_2, 0.3333333333333333)
      unsqueeze_1 = torch.ops.aten.unsqueeze.default(mul_13, 0)
      mul_14 = torch.ops.aten.mul.Tensor(sum_3, 0.3333333333333333)
      squeeze_1 = torch.ops.aten.squeeze.dims(rsqrt, [0])
      mul_15 = torch.ops.aten.mul.Tensor(squeeze_1, squeeze_1)
      mul_16 = torch.ops.aten.mul.Tensor(mul_14, mul_15)
      unsqueeze_2 = torch.ops.aten.unsqueeze.default(mul_16, 0)
      unsqueeze_3 = torch.ops.aten.unsqueeze.default(squeeze_1, 0)
      mul_18 = torch.ops.aten.mul.Tensor(sub_2, unsqueeze_2)
      sub_4 = torch.ops.aten.sub.Tensor(mul_11, mul_18)
      sub_5 = torch.ops.aten.sub.Tensor(sub_4, unsqueeze_1)
      mul_19 = torch.ops.aten.mul.Tensor(sub_5, unsqueeze_3)
      return (None, mul_19, None, None)
also_named:
  - inductor/decomposition/aten.native_batch_norm_backward/result/module
other_programs:
  - title: detach then lerp_ then batch_norm in a module gives the wrong gradient (triton-interpreter@sm90,
      simulated)
    kind: gradient
    severity: bug
    program:
      inputs:
        b: {dtype: float32, shape: [1], values: [0.515625]}
        c: {dtype: float32, shape: [1], values: [0.75]}
        d: {dtype: float32, shape: [1], requires_grad: true, values: [-1.0]}
        e: {dtype: float32, shape: [1], requires_grad: true, values: [0.0]}
        x: {dtype: float32, shape: [2, 1, 2, 2], requires_grad: true, values: [0.0, -3.0, -1.0, -4.0,
            -2.0, 1.0, 3.0, 2.0]}
        a: {dtype: float32, shape: [2, 1, 2, 2], held: buffer, values: [3.0, 4.0, -3.0, 1.0, -2.0, -1.0,
            2.0, 0.0]}
      body:
        - y1 = detach(x)
        - lerp_(a, y1, 0.25)
        - y2 = add(x, a)
        - y3 = batch_norm(y2, b, c, d, e)
      outputs: [y3]
      backward: true
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      where: d
      element: [0]
      eager: -7.072494029998779
      compiled: -8.804533004760742
      float64: -7.072493647772429
      wrong: 1 of 1
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: triton-interpreter@sm90
    blame: native_batch_norm_backward, in the decomposition of aten.native_batch_norm_backward.default
      (_decomp/decompositions.py:2765)
    cured_by: [decomposition aten.native_batch_norm_backward.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.native_batch_norm_backward]
        harm: result
        needs: [module]
        may_need: [empty, eps=, output_mask=, strided, train=False]
        entry: native_batch_norm_backward
        lines: {native_batch_norm_backward: [13, 14, 15, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 29, 30,
            31, 32, 33, 34, 35, 36, 39, 40, 41, 44, 45, 46, 47, 48, 53, 57, 58, 60, 61, 63, 64, 65, 66,
            68, 69, 70, 71, 73, 74, 75, 76, 79, 82, 83, 86, 90, 92, 93, 97, 98, 102, 103, 104, 105], native_batch_norm_backward/<genexpr>: [
            0, 1, 2]}
    triggers:
      - {ops: [batch_norm, detach, lerp], traits: [backward, module]}
    generated: |-
      def forward(self, primals_1, primals_2, primals_3, primals_4, primals_5, tangents_1):
          sum_1 = torch.ops.aten.sum.dim_IntList(tangents_1, [0, 2, 3])
          sub = torch.ops.aten.sub.Tensor(primals_2, primals_1)
          add = torch.ops.aten.add.Tensor(primals_1, sub, alpha = 0.25)
          add_1 = torch.ops.aten.add.Tensor(primals_2, add)
          unsqueeze_8 = torch.ops.aten.unsqueeze.default(primals_3, 1)
          unsqueeze_9 = torch.ops.aten.unsqueeze.default(unsqueeze_8, 2)
          unsqueeze_10 = torch.ops.aten.unsqueeze.default(unsqueeze_9, 3)
          sub_2 = torch.ops.aten.sub.Tensor(add_1, unsqueeze_10)
          mul_2 = torch.ops.aten.mul.Tensor(tangents_1, sub_2)
          sum_2 = torch.ops.aten.sum.dim_IntList(mul_2, [0, 2, 3])
          add_4 = torch.ops.aten.add.Tensor(primals_4, 1e-05)
          rsqrt_1 = torch.ops.aten.rsqrt.default(add_4)
          mul_7 = torch.ops.aten.mul.Tensor(rsqrt_1, primals_5)
          unsqueeze_17 = torch.ops.aten.unsqueeze.default(mul_7, 1)
          unsqueeze_18 = torch.ops.aten.unsqueeze.default(unsqueeze_17, 2)
          unsqueeze_19 = torch.ops.aten.unsqueeze.default(unsqueeze_18, 3)
          mul_8 = torch.ops.aten.mul.Tensor(tangents_1, unsqueeze_19)
          mul_9 = torch.ops.aten.mul.Tensor(sum_2, rsqrt_1)
          return (None, mul_8, None, None, mul_9, sum_1)
upstream: null
# This join is model-labelled.
same_as: [inductor/decomposition/aten.native_batch_norm_backward/result/module]
