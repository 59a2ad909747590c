format: 2
title: 'view then squeeze_ of an expanded tensor on a later call raises RuntimeError: is not tracked...'
kind: error
severity: bug
reason: 'RuntimeError: N is not tracked with proxy for in proxy_tensor.get_proxy_slot < proxy_tensor.<genexpr>'
signature: 'inductor/error/RuntimeError: N is not tracked with proxy for in proxy_tensor'
replay: python -m fuzz replay crashes/error-view-squeeze-07d865.yaml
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
  frames: [proxy_tensor.get_proxy_slot, proxy_tensor.<genexpr>]
  exception: RuntimeError
  message: 4*s83 (<class 'torch.SymInt'>, 139898464842000)is not tracked with proxy for <torch.fx.experimental.proxy_tensor.PythonKeyTracer
    object at 0x7f3ca87eacd0>
  raised_in: get_proxy_slot (fx/experimental/proxy_tensor.py)
first_wrong_stage: aot_eager
blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
cured_by: [feature functionalization]
triggers:
  - {ops: [squeeze_, view], traits: [fused, recalled, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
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
upstream: null
