format: 3
title: affine_grid under autocast returns dtype float32, not bfloat16
kind: dtype
severity: bug
signature: inductor/aot-autograd/dtype/affine_grid/under-autocast
replay: python -m fuzz replay crashes/dtype-affine_grid-f5d44b.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2, 3], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
  around:
    - autocast(dtype=bfloat16)
  body:
    - y = affine_grid(x, [1, 3, 6, 2])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: bfloat16
  compiled: float32
first_wrong_stage: aot_eager
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: result
    needs: [op affine_grid, under-autocast]
    may_need: [align_corners=False, bool, device=, dim=negative, dtype=, end=, fill_value=, fill_value=1,
      integer, layout=, length=, op add, op affine_grid_generator, op arange, op constant_pad_nd, op full,
      op iota, op linspace, op lt, op mT, op mul, op ones, op pad, op rsub, op sub, op sum, op to, op
        unsqueeze, op view, op where, other=, other=1, other=negative, pad=, particular arguments, particular
        sizes, particular values, pin_memory=False, requires_grad=False, self=, self=1, size 1, size=,
      size=negative, start=, start=0, start=negative, step=, step=1, steps=, strided, value=, value=0,
      varied values]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: result
    needs: [op affine_grid, under-autocast]
    may_need: [align_corners=False, bool, device=, dim=negative, dtype=, end=, fill_value=, fill_value=1,
      integer, layout=, length=, op add, op affine_grid_generator, op arange, op constant_pad_nd, op full,
      op iota, op linspace, op lt, op mT, op mul, op ones, op pad, op rsub, op sub, op sum, op to, op
        unsqueeze, op view, op where, other=, other=1, other=negative, pad=, particular arguments, particular
        sizes, particular values, pin_memory=False, requires_grad=False, self=, self=1, size 1, size=,
      size=negative, start=, start=0, start=negative, step=, step=1, steps=, strided, value=, value=0,
      varied values]
triggers:
  - {ops: [affine_grid], traits: [under-autocast]}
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
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      affine_grid_generator = torch.ops.aten.affine_grid_generator.default(arg0_1, [1, 3, 6, 2], False)
      return (affine_grid_generator,)
other_programs:
  - title: affine_grid with align_corners=False under autocast returns dtype float32, not bfloat16
    kind: dtype
    severity: bug
    program:
      inputs:
        x1: {dtype: float32, shape: [1, 2, 3], values: {recipe: small-integers, seed: 599}}
      around:
        - autocast(dtype=bfloat16)
      body:
        - v0 = affine_grid(x1, [1, 64, 1, 6], align_corners=False)
      outputs: [v0]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: v0
      eager: bfloat16
      compiled: float32
    first_wrong_stage: aot_eager
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: result
        needs: [op affine_grid, under-autocast]
        may_need: [0-d, align_corners=False, bool, device=, dim=negative, dtype=, end=, fill_value=, fill_value=1,
          integer, layout=, length=, op add, op affine_grid_generator, op arange, op constant_pad_nd,
          op detach, op full, op iota, op lift_fresh, op linspace, op lt, op mT, op mul, op ones, op pad,
          op rsub, op sub, op sum, op to, op unsqueeze, op view, op where, other=, other=negative, pad=,
          particular arguments, particular sizes, particular values, pin_memory=False, requires_grad=False,
          self=, size 1, size=, size=negative, start=, start=0, start=negative, step=, step=1, steps=,
          strided, value=, value=0, varied values]
    triggers:
      - {ops: [affine_grid], traits: [under-autocast]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          affine_grid_generator = torch.ops.aten.affine_grid_generator.default(arg0_1, [1, 64, 1, 6], False)
          return (affine_grid_generator,)
upstream: null
