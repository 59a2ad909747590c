format: 3
title: 'cross_entropy with unroll_reductions_threshold raises AssertionError: expected rnumel1 == and rnumel2 !=, got and (triton-interpreter@sm90, simulated)'
kind: error
severity: bug
reason: 'AssertionError: expected rnumel1 == N and rnumel2 != N, got N and N in simd.can_fuse < simd.can_fuse'
signature: 'inductor/pattern/prepare_softmax_replacement/AssertionError: expected rnumel1 == N and rnumel2 != N, got N and in simd/unroll_reductions_threshold'
replay: python -m fuzz replay crashes/error-cross_entropy-8a84db.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: int64, shape: [], values: [0]}
  body:
    - y = cross_entropy(x, a)
  outputs: [y]
compile: {backend: triton-interpreter@sm90, device: cpu, options: {unroll_reductions_threshold: 1}}
divergence:
  message: expected rnumel1 == 1 and rnumel2 != 1, got 1 and 1
  frames: [simd.can_fuse, simd.can_fuse]
  exception: AssertionError
  raised_in: can_fuse (_inductor/codegen/simd.py)
first_wrong_stage: triton-interpreter@sm90
blame: prepare_softmax_replacement (_inductor/fx_passes/post_grad.py:763)
cured_by: [pattern prepare_softmax_replacement]
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [prepare_softmax_replacement]
    harm: error
    words: 'AssertionError: expected rnumel1 == N and rnumel2 != N, got N and in simd'
    gist: expected rnumel1 == N and rnumel2 != N, got N and N
    needs: [unroll_reductions_threshold]
    may_need: [0-d, bool, device=, dtype=, half_to_float=False, ignore_index=, ignore_index=negative,
      integer, keepdim=True, layout=, other=, other=0, other=negative, particular sizes, reduction=, reduction=1,
      s=, s=0, size 1]
triggers:
  - {ops: [cross_entropy], traits: [integer, unroll_reductions_threshold]}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      amax = torch.ops.aten.amax.default(arg0_1, [0], True)
      sub = torch.ops.aten.sub.Tensor(arg0_1, amax)
      exp = torch.ops.aten.exp.default(sub)
      sum_1 = torch.ops.aten.sum.dim_IntList(exp, [0], True)
      log = torch.ops.aten.log.default(sum_1)
      sub_1 = torch.ops.aten.sub.Tensor(sub, log)
      ne = torch.ops.aten.ne.Scalar(arg1_1, -100)
      full_default = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
      where = torch.ops.aten.where.self(ne, arg1_1, full_default)
      unsqueeze = torch.ops.aten.unsqueeze.default(where, 0)
      gather = torch.ops.aten.gather.default(sub_1, 0, unsqueeze)
      squeeze = torch.ops.aten.squeeze.dim(gather, 0)
      neg = torch.ops.aten.neg.default(squeeze)
      ne_1 = torch.ops.aten.ne.Scalar(arg1_1, -100)
      full_default_1 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
      where_1 = torch.ops.aten.where.self(ne_1, neg, full_default_1)
      ne_2 = torch.ops.aten.ne.Scalar(arg1_1, -100)
      sum_2 = torch.ops.aten.sum.default(ne_2)
      convert_element_type = torch.ops.prims.convert_element_type.default(sum_2, torch.float32)
      sum_3 = torch.ops.aten.sum.default(where_1)
      div = torch.ops.aten.div.Tensor(sum_3, convert_element_type)
      return (div,)
also_named:
  - 'inductor/pattern/prepare_softmax_replacement/AssertionError: expected inside_reduction in triton/unroll_reductions_threshold'
other_programs:
  - title: 'softmin then batch_norm with training with unroll_reductions_threshold raises AssertionError:
      expected inside_reduction (triton-interpreter@sm90, simulated)'
    kind: error
    severity: bug
    reason: 'AssertionError: expected inside_reduction in triton.reduction < common.reduction'
    program:
      inputs:
        x: {dtype: float32, shape: [2, 1], values: [-1.0, -2.0]}
      body:
        - y1 = softmin(x)
        - y2 = batch_norm(y1, None, None, training=True)
      outputs: [y2]
    compile: {backend: triton-interpreter@sm90, device: cpu, options: {unroll_reductions_threshold: 1}}
    divergence:
      message: expected inside_reduction
      frames: [triton.reduction, common.reduction]
      exception: AssertionError
      raised_in: reduction (_inductor/codegen/triton.py)
    first_wrong_stage: triton-interpreter@sm90
    blame: prepare_softmax_replacement (_inductor/fx_passes/post_grad.py:763)
    cured_by: [pattern prepare_softmax_replacement]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [prepare_softmax_replacement]
        harm: error
        words: 'AssertionError: expected inside_reduction in triton'
        gist: expected inside_reduction
        needs: [unroll_reductions_threshold]
        may_need: [correction=, correction=0, device=, dtype=, eps=, half_to_float=False, keepdim=True,
          layout=, momentum=, other=, size 1, size=, training=True]
    triggers:
      - {ops: [batch_norm, softmin], traits: [unroll_reductions_threshold]}
    generated: |-
      def forward(self, arg0_1):
          neg = torch.ops.aten.neg.default(arg0_1)
          amax = torch.ops.aten.amax.default(neg, [1], True)
          sub = torch.ops.aten.sub.Tensor(neg, amax)
          exp = torch.ops.aten.exp.default(sub)
          sum_1 = torch.ops.aten.sum.dim_IntList(exp, [1], True)
          div = torch.ops.aten.div.Tensor(exp, sum_1)
          var_mean = torch.ops.aten.var_mean.correction(div, [0], correction = 0, keepdim = True)
          getitem = var_mean[0]
          getitem_1 = var_mean[1]
          add = torch.ops.aten.add.Tensor(getitem, 1e-05)
          rsqrt = torch.ops.aten.rsqrt.default(add)
          sub_1 = torch.ops.aten.sub.Tensor(div, getitem_1)
          mul = torch.ops.aten.mul.Tensor(sub_1, rsqrt)
          return (mul,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/pattern/prepare_softmax_replacement/AssertionError: expected inside_reduction in triton/unroll_reductions_threshold']
