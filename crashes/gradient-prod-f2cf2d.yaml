format: 3
title: prod on NaN, inf or huge values gives a NaN gradient
kind: gradient
severity: bug
signature: inductor/aot-autograd/gradient/prod/backward,extreme
replay: python -m fuzz replay crashes/gradient-prod-f2cf2d.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3, 3], requires_grad: true, values: [9.999999747378752e-05, 3.4028234663852886e+38,
        2.5, -3.4028234663852886e+38, 1.0, 0.0, -0.5, 3.4028234663852886e+38, 1.1754943508222875e-38,
        1.0, 2.0, 1.1754943508222875e-38, -.inf, 3.4028234663852886e+38, -3.4028234663852886e+38, -3.4028234663852886e+38,
        9.999999747378752e-05, 1.0, 9.999999747378752e-05, -1.0, 0.5, .nan, .inf, -0.0, .nan, 0.5, 3.4028234663852886e+38]}
  body:
    - y = prod(x)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0, 0, 0]
  eager: 0.0
  compiled: .nan
  float64: 0.0
  wrong: 25 of 27
  dynamo_same: false
  proved_by: the envelope alone
first_wrong_stage: aot_eager
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: result
    needs: [extreme, op prod, particular values, size=negative, varied values]
    may_need: [0-d, device=, dtype=, end=, fill_value=, fill_value=1, layout=, memory_format=, op alias,
      op cat, op cumprod, op detach, op expand, op flip, op full, op full_like, op mul, op ones, op ones_like,
      op rev, op slice, op sum, op view, particular arguments, pin_memory=False, size 1, size=, 'size=[]',
      sliced, start=, start=0, start=1]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: result
    needs: [extreme, op prod, particular values, size=negative, varied values]
    may_need: [0-d, device=, dtype=, end=, fill_value=, fill_value=1, layout=, memory_format=, op alias,
      op cat, op cumprod, op detach, op expand, op flip, op full, op full_like, op mul, op ones, op ones_like,
      op rev, op slice, op sum, op view, particular arguments, pin_memory=False, size 1, size=, 'size=[]',
      sliced, start=, start=0, start=1]
triggers:
  - {ops: [prod], traits: [backward, extreme]}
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
      primals_1 = next(args_iter)
      tangents_1 = next(args_iter)
      args_list.clear()
      view = torch.ops.aten.view.default(primals_1, [-1])
      ones = torch.ops.aten.ones.default([1], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
      slice_1 = torch.ops.aten.slice.Tensor(view, 0, 0, 26)
      cat = torch.ops.aten.cat.default([ones, slice_1])
      cumprod = torch.ops.aten.cumprod.default(cat, 0)
      slice_2 = torch.ops.aten.slice.Tensor(view, 0, 1, 27)
      flip = torch.ops.aten.flip.default(slice_2, [0])
      cat_1 = torch.ops.aten.cat.default([ones, flip])
      cumprod_1 = torch.ops.aten.cumprod.default(cat_1, 0)
      flip_1 = torch.ops.aten.flip.default(cumprod_1, [0])
      mul = torch.ops.aten.mul.Tensor(cumprod, flip_1)
      mul_1 = torch.ops.aten.mul.Tensor(tangents_1, mul)
      view_1 = torch.ops.aten.view.default(mul_1, [3, 3, 3])
      return (view_1,)
also_named:
  - inductor/aot-autograd/result/op prod,particular values,size=negative
other_programs:
  - title: prod of a complex64 tensor gives the wrong gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        x0: {dtype: complex64, shape: [3, 6, 8], requires_grad: true, values: {recipe: special, seed: 216}}
      body:
        - v0 = prod(x0)
      outputs: [v0]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x0
      element: [0, 0, 0]
      eager: 0j
      compiled: (nan+nanj)
      float64: 0j
      wrong: 143 of 144
      dynamo_same: false
      proved_by: the envelope alone
    first_wrong_stage: aot_eager
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: result
        needs: [op prod, particular values, size=negative, varied values]
        may_need: [0-d, device=, dtype=, end=, fill_value=, fill_value=1, layout=, memory_format=, op
            _conj, op alias, op cat, op clone, op cumprod, op detach, op expand, op flip, op full, op
            full_like, op mul, op ones, op ones_like, op rev, op slice, op sum, op view, particular arguments,
          pin_memory=False, size 1, size=, 'size=[]', sliced, start=, start=0, start=1]
      - release: 2.13.0+cpu
        stage: aot-autograd
        harm: result
        needs: [op prod, particular values, size=negative, varied values]
        may_need: [0-d, device=, dtype=, end=, fill_value=, fill_value=1, layout=, memory_format=, op
            _conj, op alias, op cat, op clone, op cumprod, op detach, op expand, op flip, op full, op
            full_like, op mul, op ones, op ones_like, op rev, op slice, op sum, op view, particular arguments,
          pin_memory=False, size 1, size=, 'size=[]', sliced, start=, start=0, start=1]
    triggers:
      - {ops: [prod], traits: [backward, complex]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          _conj = next(args_iter)
          tangents_1 = next(args_iter)
          args_list.clear()
          clone = torch.ops.aten.clone.default(_conj)
          mul_1 = torch.ops.aten.mul.Tensor(tangents_1, clone)
          view_1 = torch.ops.aten.view.default(mul_1, [3, 6, 8])
          return (view_1,)
  - title: prod on NaN, inf or huge values gives a NaN gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [3, 3, 3], requires_grad: true, values: [9.999999747378752e-05, 3.4028234663852886e+38,
            2.5, -3.4028234663852886e+38, 1.0, 0.0, -0.5, 3.4028234663852886e+38, 1.1754943508222875e-38,
            1.0, 2.0, 1.1754943508222875e-38, -.inf, 3.4028234663852886e+38, -3.4028234663852886e+38,
            -3.4028234663852886e+38, 9.999999747378752e-05, 1.0, 9.999999747378752e-05, -1.0, 0.5, .nan,
            .inf, -0.0, .nan, 0.5, 3.4028234663852886e+38]}
      body:
        - y = prod(x)
      outputs: [y]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x
      element: [0, 0, 0]
      eager: 0.0
      compiled: .nan
      float64: 0.0
      wrong: 25 of 27
      dynamo_same: false
      proved_by: the envelope alone
    first_wrong_stage: aot_eager
    diagnoses:
      - release: 2.13.0+cpu
        stage: aot-autograd
        harm: result
        needs: [extreme, op prod, particular values, size=negative, varied values]
        may_need: [0-d, device=, dtype=, end=, fill_value=, fill_value=1, layout=, memory_format=, op
            alias, op cat, op cumprod, op detach, op expand, op flip, op full, op full_like, op mul, op
            ones, op ones_like, op rev, op slice, op sum, op view, particular arguments, pin_memory=False,
          size 1, size=, 'size=[]', sliced, start=, start=0, start=1]
    triggers:
      - {ops: [prod], traits: [backward, extreme]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          primals_1 = next(args_iter)
          tangents_1 = next(args_iter)
          args_list.clear()
          view = torch.ops.aten.view.default(primals_1, [-1])
          ones = torch.ops.aten.ones.default([1], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
          slice_1 = torch.ops.aten.slice.Tensor(view, 0, 0, 26)
          cat = torch.ops.aten.cat.default([ones, slice_1])
          cumprod = torch.ops.aten.cumprod.default(cat, 0)
          slice_2 = torch.ops.aten.slice.Tensor(view, 0, 1, 27)
          flip = torch.ops.aten.flip.default(slice_2, [0])
          cat_1 = torch.ops.aten.cat.default([ones, flip])
          cumprod_1 = torch.ops.aten.cumprod.default(cat_1, 0)
          flip_1 = torch.ops.aten.flip.default(cumprod_1, [0])
          mul = torch.ops.aten.mul.Tensor(cumprod, flip_1)
          mul_1 = torch.ops.aten.mul.Tensor(tangents_1, mul)
          view_1 = torch.ops.aten.view.default(mul_1, [3, 3, 3])
          return (view_1,)
upstream: null
# This join is model-labelled.
same_as:
  - 'inductor/aot-autograd/gradient/prod/backward,extreme'
  - 'inductor/aot-autograd/result/op prod,particular values,size=negative'
