format: 3
title: 'fmax then var_mean of a float16 tensor raises AssertionError: Welford reduction does not support VectorizedN'
kind: error
severity: bug
reason: 'AssertionError: Welford reduction does not support VectorizedN in cpp.reduction < common.reduction'
signature: 'inductor/cpp/feature vectorisation/error/AssertionError: Welford reduction does not support VectorizedN in cpp'
replay: python -m fuzz replay crashes/error-fmax-var_mean-9a34af.yaml
program:
  inputs:
    x: {dtype: float16, shape: [48], values: [15.0, 10.0, 0.0, 21.0, 18.0, -10.0, -22.0, 7.0, -13.0, -18.0,
        -5.0, 19.0, 12.0, -20.0, -23.0, 1.0, -1.0, -17.0, 5.0, 16.0, -14.0, -21.0, 9.0, 22.0, -16.0, 2.0,
        -11.0, 14.0, -2.0, 11.0, -4.0, -12.0, -24.0, -19.0, 8.0, -7.0, 13.0, -25.0, 6.0, 17.0, 20.0, -3.0,
        -6.0, -15.0, -9.0, 3.0, 4.0, -8.0]}
    a: {dtype: float64, shape: [48], values: [-11.0, 11.0, -4.0, -15.0, 2.0, -5.0, -16.0, 18.0, -24.0,
        15.0, 0.0, 8.0, 3.0, -8.0, 7.0, 6.0, -21.0, 10.0, 19.0, -1.0, 23.0, 1.0, -13.0, 4.0, -10.0, -19.0,
        9.0, -20.0, 5.0, -3.0, 13.0, 14.0, -18.0, 21.0, 20.0, -9.0, -12.0, -22.0, -17.0, -14.0, 12.0,
        -23.0, 17.0, -6.0, 22.0, -2.0, -7.0, 16.0]}
  body:
    - y1 = fmax(x, a)
    - y2, y3 = var_mean(y1)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  message: Welford reduction does not support VectorizedN (N>2)
  frames: [cpp.reduction, common.reduction]
  exception: AssertionError
  raised_in: reduction (_inductor/codegen/cpp.py)
first_wrong_stage: inductor
blame: raised in reduction (_inductor/codegen/cpp.py)
cured_by: [feature vectorisation]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'AssertionError: Welford reduction does not support VectorizedN in cpp'
    gist: Welford reduction does not support VectorizedN
    needs: [float64, half]
    may_need: [bool]
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'AssertionError: Welford reduction does not support VectorizedN in cpp'
    gist: Welford reduction does not support VectorizedN
    needs: [float64, half]
    may_need: [bool]
triggers:
  - {ops: [fmax, var_mean], traits: [float64, half]}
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
  def forward(self, arg0_1, arg1_1):
      isnan = torch.ops.aten.isnan.default(arg1_1)
      lt = torch.ops.aten.lt.Tensor(arg1_1, arg0_1)
      bitwise_or = torch.ops.aten.bitwise_or.Tensor(isnan, lt)
      where = torch.ops.aten.where.self(bitwise_or, arg0_1, arg1_1)
      var_mean = torch.ops.aten.var_mean.correction(where)
      getitem_1 = var_mean[1]
      return (getitem_1,)
upstream: null
