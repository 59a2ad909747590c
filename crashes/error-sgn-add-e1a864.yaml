format: 3
title: 'sgn then add of a complex64 tensor raises RuntimeError: self.stride must be to view ComplexFloat as T , but got'
kind: error
severity: bug
reason: 'RuntimeError: self.stride must be N to view ComplexFloat as T , but got N in fake_tensor._dispatch_impl_after_validation < fake_tensor._dispatch_impl'
signature: 'inductor/cpp/aten.eq/RuntimeError: self.stride must be N to view ComplexFloat as T , but in fake_tensor/size 1'
replay: python -m fuzz replay crashes/error-sgn-add-e1a864.yaml
program:
  inputs:
    x: {dtype: complex64, shape: [2, 1], values: [-1j, -2-3j]}
    a: {dtype: complex64, shape: [1], values: [-1+0j]}
  body:
    - y1 = sgn(x)
    - y2 = add(y1, a)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: self.stride(-1) must be 1 to view ComplexFloat as Float (different element sizes), but got
    2
  frames: [fake_tensor._dispatch_impl_after_validation, fake_tensor._dispatch_impl]
  exception: RuntimeError
  raised_in: _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
first_wrong_stage: inductor
blame: raised in _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
cured_by: [lowering aten.eq.Scalar]
related:
  - error-add-833be8.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [aten.eq]
    harm: error
    words: 'RuntimeError: self.stride must be N to view ComplexFloat as T , but in fake_tensor'
    gist: self.stride must be N to view ComplexFloat as T , but got N
    needs: [size 1]
    may_need: [other=, other=0]
triggers:
  - {ops: [sgn], traits: [complex]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      abs_1 = torch.ops.aten.abs.default(arg0_1)
      eq = torch.ops.aten.eq.Scalar(abs_1, 0)
      div = torch.ops.aten.div.Tensor(arg0_1, abs_1)
      full_default = torch.ops.aten.full.default([], complex(0.0, 0.0), dtype = torch.complex64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      where = torch.ops.aten.where.self(eq, full_default, div)
      view = torch.ops.aten.view.dtype(where, torch.float32)
      view_1 = torch.ops.aten.view.default(view, [2, 1, 2])
      view_2 = torch.ops.aten.view.dtype(arg1_1, torch.float32)
      view_3 = torch.ops.aten.view.default(view_2, [1, 2])
      add_2 = torch.ops.aten.add.Tensor(view_1, view_3)
      view_4 = torch.ops.aten.view.default(add_2, [2, 2])
      view_5 = torch.ops.aten.view.dtype(view_4, torch.complex64)
      return (view_5,)
also_named:
  - 'inductor/decomposition/aten.add/RuntimeError: self.stride must be N to view ComplexFloat as T , but
    in runtime_wrappers/complex,dynamic,other=,particular sizes'
other_programs:
  - title: 'sgn then eye to complex64 then solve_triangular with left and upper and unitriangular of a
      complex64 tensor with dynamic shapes raises RuntimeError: self.stride must be to view ComplexFloat
      as T , but got'
    kind: error
    severity: bug
    reason: 'RuntimeError: self.stride must be N to view ComplexFloat as T , but got N in runtime_wrappers.__torch_dispatch__
      < _compile.inner'
    program:
      inputs:
        x1_0: {dtype: complex64, shape: [1, 1, 2], values: {recipe: small-integers, seed: 460}}
        x2: {dtype: complex64, shape: [2, 1, 1], values: {recipe: small-integers, seed: 842}}
      setup:
        - x1_1 = expand(x1_0, [1, 1, 2])
        - x1 = transpose(x1_1, 0, 2)
      body:
        - v0 = sgn(x1)
        - v1 = eye(1, dtype=complex64)
        - v2 = add(v0, v1, alpha=2)
        - v3 = solve_triangular(v2, x2, left=True, upper=True, unitriangular=True)
      outputs: [v3]
    compile: {backend: inductor, device: cpu, dynamic: true}
    divergence:
      message: self.stride(-1) must be 1 to view ComplexFloat as Float (different element sizes), but
        got 2
      frames: [runtime_wrappers.__torch_dispatch__, _compile.inner]
      exception: RuntimeError
      raised_in: __torch_dispatch__ (_functorch/_aot_autograd/runtime_wrappers.py)
    first_wrong_stage: aot_eager_decomp_partition
    blame: add, in the decomposition of aten.add.Tensor (_inductor/decomposition.py:879)
    cured_by: [decomposition aten.add.Tensor]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.add]
        harm: error
        words: 'RuntimeError: self.stride must be N to view ComplexFloat as T , but in runtime_wrappers'
        gist: self.stride must be N to view ComplexFloat as T , but got N
        needs: [complex, dynamic, other=, particular sizes]
        may_need: [other=0, particular arguments, size 1]
    triggers:
      - {ops: [eye, sgn, solve_triangular], traits: [complex, dynamic]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          arg2_1 = next(args_iter)
          args_list.clear()
          abs_1 = torch.ops.aten.abs.default(arg1_1)
          eq = torch.ops.aten.eq.Scalar(abs_1, 0)
          div = torch.ops.aten.div.Tensor(arg1_1, abs_1)
          scalar_tensor = torch.ops.aten.scalar_tensor.default(0, dtype = torch.complex64, layout = torch.strided, device = device(type='cpu'))
          where = torch.ops.aten.where.self(eq, scalar_tensor, div)
          iota = torch.ops.prims.iota.default(1, start = 0, step = 1, dtype = torch.uint8, device = device(type='cpu'), requires_grad = False)
          iota_1 = torch.ops.prims.iota.default(1, start = 0, step = 1, dtype = torch.uint8, device = device(type='cpu'), requires_grad = False)
          unsqueeze = torch.ops.aten.unsqueeze.default(iota, -1)
          eq_1 = torch.ops.aten.eq.Tensor(unsqueeze, iota_1)
          convert_element_type = torch.ops.prims.convert_element_type.default(eq_1, torch.complex64)
          mul = torch.ops.aten.mul.Tensor(convert_element_type, 2)
          add = torch.ops.aten.add.Tensor(where, 0)
          add_1 = torch.ops.aten.add.Tensor(mul, 0)
          view = torch.ops.aten.view.dtype(add, torch.float32)
          view_1 = torch.ops.aten.view.default(view, [arg0_1, 1, 1, 2])
          view_2 = torch.ops.aten.view.dtype(add_1, torch.float32)
          view_3 = torch.ops.aten.view.default(view_2, [1, 1, 2])
          add_2 = torch.ops.aten.add.Tensor(view_1, view_3)
          view_4 = torch.ops.aten.view.default(add_2, [arg0_1, 1, 2])
          view_5 = torch.ops.aten.view.dtype(view_4, torch.complex64)
          linalg_solve_triangular = torch.ops.aten.linalg_solve_triangular.default(view_5, arg2_1, upper = True, unitriangular = True)
          return (linalg_solve_triangular,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/decomposition/aten.add/RuntimeError: self.stride must be N to view ComplexFloat as
    T , but in runtime_wrappers/complex,dynamic,other=,particular sizes']
