format: 3
title: 'view then squeeze_ of an expanded tensor with dynamic shapes raises RuntimeError: is not tracked with proxy for'
kind: error
severity: bug
reason: 'RuntimeError: N is not tracked with proxy for in proxy_tensor.get_proxy_slot < proxy_tensor.<genexpr>'
signature: 'inductor/error/RuntimeError: N is not tracked with proxy for in proxy_tensor'
replay: python -m fuzz replay crashes/error-fill_-reshape-50716a.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = view(x, float32)
    - squeeze_(y)
  outputs: [y]
  later_calls:
    - inputs:
        base2: {dtype: float32, shape: [3], values: [-6.0, 0.0, -7.0]}
      setup:
        - view = as_strided(base2, [2, 1], [2, 0])
        - x = expand(view, [2, 2])
compile: {backend: inductor, device: cpu}
divergence:
  message: 4*s83 (<class 'torch.SymInt'>, 140681573356752)is not tracked with proxy for <torch.fx.experimental.proxy_tensor.PythonKeyTracer
    object at 0x7ff2fb2698d0>
  frames: [proxy_tensor.get_proxy_slot, proxy_tensor.<genexpr>]
  exception: RuntimeError
  raised_in: get_proxy_slot (fx/experimental/proxy_tensor.py)
first_wrong_stage: aot_eager
blame: raised in get_proxy_slot (fx/experimental/proxy_tensor.py)
cured_by: [feature functionalization]
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: N is not tracked with proxy for in proxy_tensor'
    gist: N is not tracked with proxy for
    needs: [dynamic, strided]
    may_need: [dtype=]
triggers:
  - {ops: [squeeze, view], traits: [dynamic, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      view = torch.ops.aten.view.dtype(arg0_1, torch.float32)
      detach = torch.ops.aten.detach.default(view)
      squeeze = torch.ops.aten.squeeze.default(detach)
      return (squeeze,)
also_named:
  - 'inductor/aot-autograd/feature functionalization/error/RuntimeError: N is not tracked with proxy for
    in proxy_tensor'
  - 'inductor/error/RuntimeError: N is not tracked with proxy for in proxy_tensor.get_proxy_slot < proxy_tensor.inner'
other_programs:
  - title: 'fill_ then reshape on arguments that share storage with dynamic shapes raises RuntimeError:
      is not tracked with proxy for'
    kind: error
    severity: bug
    reason: 'RuntimeError: N is not tracked with proxy for in proxy_tensor.get_proxy_slot < proxy_tensor.inner'
    program:
      inputs:
        b: 3
        base: {dtype: float32, shape: [161], values: {recipe: small-integers, seed: 0}}
      setup:
        - x = as_strided(base, [3, 3, 3, 1, 3], [54, 18, 6, 6, 2], 0)
        - a = as_strided(base, [3, 3, 3, 1, 3], [27, 9, 3, 3, 1], 1)
      body:
        - fill_(x, -1)
        - y = reshape(a, [b, -1])
      outputs: [y]
    compile: {backend: inductor, device: cpu, dynamic: true}
    divergence:
      message: s34*s56**3 (<class 'torch.SymInt'>, 139976668132176)is not tracked with proxy for <torch.fx.experimental.proxy_tensor.PythonKeyTracer
        object at 0x7f4edb48f510>
      frames: [proxy_tensor.get_proxy_slot, proxy_tensor.inner]
      exception: RuntimeError
      raised_in: get_proxy_slot (fx/experimental/proxy_tensor.py)
    first_wrong_stage: aot_eager
    blame: raised in get_proxy_slot (fx/experimental/proxy_tensor.py)
    diagnoses:
      - release: 2.13.0+cpu
        stage: aot-autograd
        harm: error
        words: 'RuntimeError: N is not tracked with proxy for in proxy_tensor'
        gist: N is not tracked with proxy for
        needs: [aliased, dynamic]
        may_need: [particular sizes, size 1, size=, size=negative, sliced, strided, value=]
    triggers:
      - {ops: [fill, reshape], traits: [aliased, dynamic, strided]}
  - title: 'fill_ then reshape on arguments that share storage with dynamic shapes raises RuntimeError:
      is not tracked with proxy for'
    kind: error
    severity: bug
    reason: 'RuntimeError: N is not tracked with proxy for in proxy_tensor.get_proxy_slot < proxy_tensor.inner'
    program:
      inputs:
        base: {dtype: float32, shape: [5, 3, 3, 4, 6], values: {recipe: small-integers, seed: 153}}
        b: 3
      setup:
        - x = base[:, :, :, ::2]
        - view = view(base, [-1])
        - view2 = view[167:491]
        - a = view(view2, [3, 3, 3, 2, 6])
      body:
        - fill_(x, -1)
        - y = reshape(a, [b, -1])
      outputs: [y]
    compile: {backend: inductor, device: cpu, dynamic: true}
    divergence:
      message: s0*s1*s56**2 (<class 'torch.SymInt'>, 139976663268624)is not tracked with proxy for <torch.fx.experimental.proxy_tensor.PythonKeyTracer
        object at 0x7f4edb4ca390>
      frames: [proxy_tensor.get_proxy_slot, proxy_tensor.inner]
      exception: RuntimeError
      raised_in: get_proxy_slot (fx/experimental/proxy_tensor.py)
    first_wrong_stage: aot_eager
    blame: raised in get_proxy_slot (fx/experimental/proxy_tensor.py)
    diagnoses:
      - release: 2.13.0+cpu
        stage: aot-autograd
        harm: error
        words: 'RuntimeError: N is not tracked with proxy for in proxy_tensor'
        gist: N is not tracked with proxy for
        needs: [aliased, dynamic]
        may_need: [particular sizes, size=, size=negative, sliced, strided, value=]
    triggers:
      - {ops: [fill, reshape], traits: [aliased, dynamic, strided]}
upstream: null
