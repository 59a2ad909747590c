format: 3
title: 'roll then replicate pad raises AssertionError: vr must not be None for symbol'
kind: error
severity: bug
reason: 'AssertionError: vr must not be None for symbol X in symbolic_shapes._maybe_evaluate_static_worker < symbolic_shapes._maybe_evaluate_static'
signature: 'inductor/cpp/feature index propagation/error/AssertionError: vr must not be None for symbol X in symbolic_shapes'
replay: python -m fuzz replay crashes/error-roll-pad-533027.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
  body:
    - y1 = roll(x, [-8, 5], [2, 1])
    - y2 = pad(y1, [1, -1], mode='replicate')
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: vr must not be None for symbol q2
  frames: [symbolic_shapes._maybe_evaluate_static_worker, symbolic_shapes._maybe_evaluate_static]
  exception: AssertionError
  raised_in: _maybe_evaluate_static_worker (fx/experimental/symbolic_shapes.py)
first_wrong_stage: inductor
blame: raised in _maybe_evaluate_static_worker (fx/experimental/symbolic_shapes.py)
cured_by: [feature index propagation]
diagnoses:
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'AssertionError: vr must not be None for symbol N in symbolic_shapes'
    gist: vr must not be None for symbol N
    may_need: [device=, dtype=, end=, integer, layout=, length=, max=, min=, min=0, other=, other=1, padding=,
      particular arguments, pin_memory=False, requires_grad=False, shifts=, shifts=negative, start=, start=0,
      start=negative, step=, step=1]
triggers:
  - {ops: [pad, roll], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      iota = torch.ops.prims.iota.default(2, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
      add = torch.ops.aten.add.Tensor(iota, 0)
      fmod = torch.ops.aten.fmod.Scalar(add, 2)
      index = torch.ops.aten.index.Tensor(arg0_1, [None, None, fmod])
      iota_1 = torch.ops.prims.iota.default(2, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
      add_1 = torch.ops.aten.add.Tensor(iota_1, 1)
      fmod_1 = torch.ops.aten.fmod.Scalar(add_1, 2)
      index_1 = torch.ops.aten.index.Tensor(index, [None, fmod_1])
      iota_2 = torch.ops.prims.iota.default(2, start = -1, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
      clamp_min = torch.ops.aten.clamp_min.default(iota_2, 0)
      clamp_max = torch.ops.aten.clamp_max.default(clamp_min, 1)
      _unsafe_index = torch.ops.aten._unsafe_index.Tensor(index_1, [None, None, clamp_max])
      return (_unsafe_index,)
also_named:
  - 'inductor/cpp/feature index propagation/lowering aten.clamp_max.default/error/pad:replicate+roll/AssertionError:
    vr must not be None for symbol X in symbolic_shapes'
  - 'inductor/error/AssertionError: vr must not be None for symbol X in symbolic_shapes._maybe_evaluate_static_worker
    < symbolic_shapes._maybe_evaluate_static'
upstream: null
