format: 3
title: bmm returns -0, not 0
kind: value
severity: minor
reason: sign of zero
signature: inductor/value/sign of zero
replay: python -m fuzz replay crashes/minor/value-bmm-7ee262.yaml
program:
  inputs:
    a: {dtype: float32, shape: [1, 1, 1], values: [0.0]}
    x: {dtype: float32, shape: [1, 1, 1], values: [-2.852277994155884]}
  body:
    - y = bmm(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 0, 0]
  eager: 0.0
  compiled: -0.0
  float64: 0.0
  wrong: 1 of 1
  dynamo_same: true
first_wrong_stage: aot_eager_decomp_partition
cured_by: [decomposition aten.bmm.default]
diagnoses:
  - stage: inductor
    harm: result
    words: sign of zero
triggers:
  - {ops: [bmm], traits: []}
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
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      args_list.clear()
      mul = torch.ops.aten.mul.Tensor(arg0_1, arg1_1)
      return (mul,)
also_named:
  - triton-interpreter/value/sign of zero
other_programs:
  - title: cumsum returns -0, not 0 (triton-interpreter, interpreted)
    kind: value
    severity: minor
    reason: sign of zero
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-0.0]}
      body:
        - y = cumsum(x, dim=0)
      outputs: [y]
    compile: {backend: triton-interpreter, device: cpu}
    divergence:
      where: y
      element: [0]
      eager: 0.0
      compiled: -0.0
      float64: 0.0
      wrong: 1 of 1
      dynamo_same: true
    first_wrong_stage: triton-interpreter
    generated: |-
      def triton_poi_fused_cumsum_0(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 1
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = tl.full([XBLOCK], True, tl.int1)[:]
          tmp0 = tl.load(in_ptr0 + (0))
          tmp1 = tl.broadcast_to(tmp0, [XBLOCK])
          tl.store(out_ptr0 + (tl.full([XBLOCK], 0, tl.int32).broadcast_to(XBLOCK)), tmp1, None)
upstream: null
