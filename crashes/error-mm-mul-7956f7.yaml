format: 3
title: 'sub then mm then mul of a float16 tensor with enable_linear_binary_folding with freezing in a module under no_grad raises RuntimeError: expected and to have the same dtype'
kind: error
severity: bug
reason: 'RuntimeError: expected X and X to have the same dtype, but got: X::T != float in runtime_wrappers.__torch_dispatch__ < _compile.inner'
signature: inductor/pattern folded_op
replay: python -m fuzz replay crashes/error-mm-mul-7956f7.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2], held: buffer, values: [-1.0, -2.0]}
    a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
    b: {dtype: float32, shape: [2, 2], held: parameter, values: [1.0, 2.0, 0.0, -1.0]}
    c: {dtype: float16, shape: [2, 2], values: [-3.0, -1.0, -2.0, 0.0]}
    d: {dtype: float16, shape: [2, 2], held: buffer, values: [-1.0, 1.0, -2.0, 0.0]}
  around:
    - no_grad()
  body:
    - y1 = addmm(x, a, b)
    - y2 = sub(y1, 1.5)
    - y3 = mm(c, d)
    - y4 = mul(y3, -1.0)
  outputs: [y2, y4]
compile: {backend: inductor, device: cpu, options: {freezing: true, enable_linear_binary_folding: true}}
divergence:
  message: 'expected m1 and m2 to have the same dtype, but got: c10::Half != float'
  frames: [runtime_wrappers.__torch_dispatch__, _compile.inner]
  exception: RuntimeError
  raised_in: __torch_dispatch__ (_functorch/_aot_autograd/runtime_wrappers.py)
first_wrong_stage: inductor
blame: binary_folding_init (_inductor/fx_passes/binary_folding.py:432)
cured_by: [pattern folded_op]
related:
  - value-mm-mul-fef34e.yaml
  - value-mm-div-974f9a.yaml
  - value-conv3d-add-b4e42f.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [folded_op]
    harm: error
    words: 'RuntimeError: expected N and N to have the same dtype, but got: in runtime_wrappers'
    gist: 'expected N and N to have the same dtype, but got: N::T != float'
    needs: [enable_linear_binary_folding, freezing, half, module, under-no_grad]
    may_need: [dtype=, other=]
  - release: 2.13.0+cpu
    stage: pattern
    parts: [folded_op]
    harm: error
    words: 'RuntimeError: expected N and N to have the same dtype, but got: in runtime_wrappers'
    gist: 'expected N and N to have the same dtype, but got: N::T != float'
    needs: [enable_linear_binary_folding, freezing, half, module, under-no_grad]
    may_need: [dtype=, other=]
triggers:
  - {ops: [addmm, mm, mul, sub], traits: [enable_linear_binary_folding, freezing, half, module, under-no_grad]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg3_1, arg4_1):
      sub_tensor = self._frozen_param3
      permute_default = self._frozen_param5
      _mkl_reorder_linear_weight = self._frozen_param6
      mul_tensor = self._frozen_param4
      _mkl_linear = torch.ops.mkl._mkl_linear(arg3_1, _mkl_reorder_linear_weight, permute_default, sub_tensor, 2)
      mm_default = torch.ops.aten.mm.default(arg4_1, mul_tensor)
      return (_mkl_linear, mm_default)
upstream: null
