format: 3
title: instance_norm then mul of a transposed tensor gives the wrong gradient (native, against contiguous CPU tensors)
kind: gradient
severity: bug
signature: native/cpu/gradient/instance_norm+mul/backward,fused,strided
replay: python -m fuzz replay crashes/gradient-instance_norm-mul-7420b1.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 1, 2, 1], requires_grad: true, values: [0.0, -1.0, -2.0, -3.0]}
    base: {dtype: float32, shape: [2, 1, 2, 1], requires_grad: true, values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - a = permute(base, [2, 3, 0, 1])
  body:
    - y1 = instance_norm(x)
    - y2 = mul(y1, a)
  outputs: [y2]
  backward: true
compile: {backend: native, device: cpu}
divergence:
  where: x
  element: [0, 0, 0, 0]
  eager: -8.010704186744988e-05
  compiled: -0.0001201605555252172
  float64: -7.999520024015093e-05
  wrong: 2 of 4
  dynamo_same: true
  proved_by: runs of its ATen ops
first_wrong_stage: native
diagnoses:
  - release: 2.16.0+cu132
    stage: native/cpu
    harm: result
    needs: [op instance_norm, op mul]
    may_need: [0-d, device=, dtype=, eps=, layout=, momentum=, op copy, op detach, op empty, op expand,
      op native_batch_norm, op native_batch_norm_backward, op new_empty_strided, op ones_like, op permute,
      op sum, op view, output_mask=, pin_memory=False, size 1, size=, stride=, strided, train=True, training=True]
  - release: 2.13.0+cpu
    stage: native/cpu
    harm: result
    needs: [op instance_norm, op mul]
    may_need: [0-d, device=, dtype=, eps=, layout=, momentum=, op copy, op detach, op empty, op expand,
      op native_batch_norm, op native_batch_norm_backward, op new_empty_strided, op ones_like, op permute,
      op sum, op view, output_mask=, pin_memory=False, size 1, size=, stride=, strided, train=True, training=True]
triggers:
  - {ops: [instance_norm, mul], traits: [backward, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
also_named:
  - inductor/decomposition/result/op native_batch_norm,strided
other_programs:
  - title: native_batch_norm of a transposed tensor gives the wrong gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [1, 2, 2, 2], requires_grad: true, values: [1.471299648284912, 0.6982894539833069,
            -1.9501652717590332, -0.9830804467201233, 0.9177474975585938, -1.4034802913665771, 0.6617183685302734,
            0.21122553944587708]}
        a: {dtype: float32, shape: [2], requires_grad: true, values: [-2.517641544342041, 2.3694589138031006]}
        b: {dtype: float32, shape: [2], requires_grad: true, values: [1.0, 0.0]}
      setup:
        - x = permute(base, [1, 3, 0, 2])
      body:
        - y1, y2, y3 = native_batch_norm(x, a, b, None, None, True, 0.1, 1e-05)
      outputs: [y1]
      backward: true
      cotangents: [386]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: base
      element: [0, 0, 0, 1]
      eager: 2.075610399246216
      compiled: -0.14700624346733093
      float64: 2.0756112957609663
      wrong: 1 of 8
      dynamo_same: false
      proved_by: the envelope alone
    first_wrong_stage: aot_eager_decomp_partition
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        harm: result
        needs: [op native_batch_norm, strided]
        may_need: [correction=, correction=0, dim=negative, dtype=, eps=, keepdim=True, momentum=, op
            add, op alias, op clone, op detach, op flatten, op mul, op native_batch_norm_backward, op
            permute, op rsqrt, op squeeze, op sub, op sum, op to, op unsqueeze, op var_mean, op view,
          other=, output_mask=, size 1, size=, train=True, training=True]
    triggers:
      - {ops: [native_batch_norm], traits: [backward, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          primals_1 = next(args_iter)
          primals_2 = next(args_iter)
          tangents_1 = next(args_iter)
          args_list.clear()
          sum_1 = torch.ops.aten.sum.dim_IntList(tangents_1, [0, 2, 3])
          var_mean = torch.ops.aten.var_mean.correction(primals_1, [0, 2, 3], correction = 0, keepdim = True)
          getitem_1 = var_mean[1]
          getitem = var_mean[0]
          squeeze = torch.ops.aten.squeeze.dims(getitem_1, [0, 2, 3])
          unsqueeze_4 = torch.ops.aten.unsqueeze.default(squeeze, 0)
          unsqueeze_5 = torch.ops.aten.unsqueeze.default(unsqueeze_4, 2)
          unsqueeze_6 = torch.ops.aten.unsqueeze.default(unsqueeze_5, 3)
          sub_1 = torch.ops.aten.sub.Tensor(primals_1, unsqueeze_6)
          mul_2 = torch.ops.aten.mul.Tensor(tangents_1, sub_1)
          sum_2 = torch.ops.aten.sum.dim_IntList(mul_2, [0, 2, 3])
          mul_3 = torch.ops.aten.mul.Tensor(sum_1, 0.25)
          unsqueeze_7 = torch.ops.aten.unsqueeze.default(mul_3, 0)
          unsqueeze_8 = torch.ops.aten.unsqueeze.default(unsqueeze_7, 2)
          unsqueeze_9 = torch.ops.aten.unsqueeze.default(unsqueeze_8, 3)
          mul_4 = torch.ops.aten.mul.Tensor(sum_2, 0.25)
          add = torch.ops.aten.add.Tensor(getitem, 1e-05)
          rsqrt = torch.ops.aten.rsqrt.default(add)
          squeeze_1 = torch.ops.aten.squeeze.dims(rsqrt, [0, 2, 3])
          mul_5 = torch.ops.aten.mul.Tensor(squeeze_1, squeeze_1)
          mul_6 = torch.ops.aten.mul.Tensor(mul_4, mul_5)
          unsqueeze_10 = torch.ops.aten.unsqueeze.default(mul_6, 0)
          unsqueeze_11 = torch.ops.aten.unsqueeze.default(unsqueeze_10, 2)
          unsqueeze_12 = torch.ops.aten.unsqueeze.default(unsqueeze_11, 3)
          mul_7 = torch.ops.aten.mul.Tensor(squeeze_1, primals_2)
          unsqueeze_13 = torch.ops.aten.unsqueeze.default(mul_7, 0)
          unsqueeze_14 = torch.ops.aten.unsqueeze.default(unsqueeze_13, 2)
          unsqueeze_15 = torch.ops.aten.unsqueeze.default(unsqueeze_14, 3)
          mul_8 = torch.ops.aten.mul.Tensor(sub_1, unsqueeze_12)
          sub_3 = torch.ops.aten.sub.Tensor(tangents_1, mul_8)
          sub_4 = torch.ops.aten.sub.Tensor(sub_3, unsqueeze_9)
          mul_9 = torch.ops.aten.mul.Tensor(sub_4, unsqueeze_15)
          mul_10 = torch.ops.aten.mul.Tensor(sum_2, squeeze_1)
          return (mul_9, mul_10, sum_1)
upstream: null
# This join is model-labelled.
same_as: ['inductor/decomposition/result/op native_batch_norm,strided']
