format: 3
title: 'jvp in vmap with einsum raises FakeTensorDeviceMismatchError: Expected all tensors to be on the same device'
kind: error
severity: bug
reason: 'FakeTensorDeviceMismatchError: Expected all tensors to be on the same device, but found at least two devices, cpu and meta! in fake_tensor._resolve_device_conflict < fake_tensor.merge_devices'
signature: 'inductor/dynamo/FakeTensorDeviceMismatchError: Expected all tensors to be on the same device, but found in fake_tensor'
replay: python -m fuzz replay crashes/error-jvp-einsum-545b6b.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
    b: {dtype: float32, shape: [2], values: [1.0, 0.0]}
    c: {dtype: float32, shape: [2, 1], values: [-2.0, -1.0]}
  body:
    - step: y7 = vmap(x, a)
      regions:
        - parameters: [y1, y2]
          body:
            - step: y5, y6 = jvp(y1, b)
              regions:
                - parameters: [y3]
                  body:
                    - y4 = einsum('a,az->z', y3, c)
                  outputs: [y4]
          outputs: [y6]
  outputs: [y7]
compile: {backend: inductor, device: cpu}
divergence:
  message: Expected all tensors to be on the same device, but found at least two devices, cpu and meta!
  frames: [fake_tensor._resolve_device_conflict, fake_tensor.merge_devices]
  exception: FakeTensorDeviceMismatchError
  raised_in: _resolve_device_conflict (_subclasses/fake_tensor.py)
first_wrong_stage: eager
blame: raised in _resolve_device_conflict (_subclasses/fake_tensor.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: error
    words: 'FakeTensorDeviceMismatchError: Expected all tensors to be on the same device, but found in
      fake_tensor'
    gist: Expected all tensors to be on the same device, but found at least two devices, cpu and meta!
triggers:
  - {ops: [einsum, jvp, vmap], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
