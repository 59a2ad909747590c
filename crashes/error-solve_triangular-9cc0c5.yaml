format: 3
title: 'solve_triangular with upper of a complex64 tensor raises AssertionError: wrong size or stride from aten.linalg_solve_triangular.default (triton-interpreter@sm90, simulated)'
kind: error
severity: bug
reason: 'AssertionError: wrong size or stride from aten.linalg_solve_triangular.default in runtime_utils.assert_tensor_metadata < output_code.__call__'
signature: 'inductor/triton/AssertionError: wrong size or stride from aten.linalg_solve_triangular.default in runtime_utils/complex'
replay: python -m fuzz replay crashes/error-solve_triangular-9cc0c5.yaml
program:
  inputs:
    x: {dtype: complex64, shape: [2, 2], requires_grad: true, values: [-2+2j, -3j, -1-4j, 1-5j]}
    a: {dtype: complex64, shape: [2, 2], requires_grad: true, values: [-4-1j, 1+0j, 2-2j, 3-3j]}
  body:
    - y = solve_triangular(x, a, upper=True)
  outputs: [y]
  backward: true
compile: {backend: triton-interpreter@sm90, device: cpu}
divergence:
  message: wrong size or stride from aten.linalg_solve_triangular.default
  frames: [runtime_utils.assert_tensor_metadata, output_code.__call__]
  exception: AssertionError
  raised_in: assert_tensor_metadata (_inductor/runtime/runtime_utils.py)
first_wrong_stage: triton-interpreter@sm90
blame: raised in assert_tensor_metadata (_inductor/runtime/runtime_utils.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    harm: error
    words: 'AssertionError: wrong size or stride from aten.linalg_solve_triangular.default in runtime_utils'
    gist: wrong size or stride from aten.linalg_solve_triangular.default
    needs: [complex]
    may_need: [0-d, bool, device=, dim0=negative, dim1=negative, dim=negative, dtype=, end=, fill_value=,
      fill_value=1, integer, layout=, length=, memory_format=, other=, other=0, pin_memory=False, requires_grad=False,
      s=, s=0, size 1, size=, 'size=[]', start=, start=0, step=, step=1, strided, upper=False, upper=True]
triggers:
  - {ops: [solve_triangular], traits: [backward, complex]}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, primals_1, primals_2):
      linalg_solve_triangular = torch.ops.aten.linalg_solve_triangular.default(primals_1, primals_2, upper = True)
      permute = torch.ops.aten.permute.default(primals_1, [1, 0])
      _conj = torch.ops.aten._conj.default(permute)
      permute_1 = torch.ops.aten.permute.default(linalg_solve_triangular, [1, 0])
      _conj_1 = torch.ops.aten._conj.default(permute_1)
      return (linalg_solve_triangular, _conj, _conj_1)
upstream: null
