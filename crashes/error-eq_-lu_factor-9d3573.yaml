format: 3
title: eq_ then lu_factor on arguments that share storage raises StopIteration
kind: error
severity: bug
reason: 'StopIteration: return next(self.args_iter) in interpreter.placeholder'
signature: 'inductor/error/StopIteration: return next(self.args_iter) in interpreter'
replay: python -m fuzz replay crashes/error-eq_-lu_factor-9d3573.yaml
program:
  inputs:
    base: {dtype: float32, shape: [19], values: [5.0, -7.0, 2.0, -3.0, -5.0, -8.0, -2.0, 1.0, -6.0, -1.0,
        4.0, 3.0, -9.0, -4.0, 8.0, -10.0, 0.0, 6.0, 7.0]}
    b: {dtype: float32, shape: [1, 1], values: [-2.852277994155884]}
  setup:
    - x = as_strided(base, [4], [6], 0)
    - a = as_strided(base, [4], [1], 1)
  body:
    - eq_(x, a)
    - y1, y2 = lu_factor(b)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: ''
  frames: [interpreter.placeholder]
  exception: StopIteration
  raised_in: placeholder (fx/interpreter.py)
first_wrong_stage: inductor
blame: raised in placeholder (fx/interpreter.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'StopIteration: return next(self.args_iter) in interpreter'
    needs: [aliased]
    may_need: [0-d, api_name=torch.linalg.lu_factor, integer, is_matrix=True, particular sizes, size 1,
      sliced, strided, varied values]
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'StopIteration: return next(self.args_iter) in interpreter'
    needs: [aliased]
    may_need: [0-d, api_name=torch.linalg.lu_factor, integer, is_matrix=True, particular sizes, size 1,
      sliced, strided, varied values]
triggers:
  - {ops: [eq, lu_factor], traits: [aliased, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, tangents_token):
      as_strided = torch.ops.aten.as_strided.default(arg0_1, [4], [6], 0)
      as_strided_1 = torch.ops.aten.as_strided.default(arg0_1, [4], [1], 1)
      eq = torch.ops.aten.eq.Tensor(as_strided, as_strided_1)
      convert_element_type = torch.ops.prims.convert_element_type.default(eq, torch.float32)
      as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, convert_element_type, [4], [6], 0)
      linalg_lu_factor_ex = torch.ops.aten.linalg_lu_factor_ex.default(arg1_1)
      getitem_1 = linalg_lu_factor_ex[1]
      getitem_2 = linalg_lu_factor_ex[2]
      with_effects = torch.ops.higher_order.with_effects(tangents_token, torch.ops.aten._linalg_check_errors.default, getitem_2, 'torch.linalg.lu_factor', is_matrix = True)
      getitem_3 = with_effects[0]
      copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
      return (getitem_3, getitem_1)
upstream: null
