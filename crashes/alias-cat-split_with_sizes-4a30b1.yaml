format: 3
title: cat then split_with_sizes returns its input, not a copy
kind: alias
severity: bug
signature: inductor/pattern/cat_splitwithsizes_replace/alias
replay: python -m fuzz replay crashes/alias-cat-split_with_sizes-4a30b1.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y1 = cat([x, a])
    - y2, y3 = split_with_sizes(y1, [1, 1])
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  with: a
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: cat_splitwithsizes_replace (_inductor/fx_passes/post_grad.py:2675)
cured_by: [pattern cat_splitwithsizes_replace]
related:
  - dtype-cat-split-4c9393.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [cat_splitwithsizes_replace]
    harm: alias
    may_need: [particular arguments, particular values, split_sizes=, varied values]
    entry: cat_splitwithsizes_replace
    lines: {cat_splitwithsizes_replace: [17]}
triggers:
  - {ops: [cat, split_with_sizes], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      cat = torch.ops.aten.cat.default([arg0_1, arg1_1])
      split_with_sizes = torch.ops.aten.split_with_sizes.default(cat, [1, 1])
      getitem_1 = split_with_sizes[1]
      return (getitem_1,)
also_named:
  - inductor/pattern/cat_splitwithsizes_replace/result
other_programs:
  - title: cat then add_ then split_with_sizes returns 0, not -1
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y1 = cat([x, a])
        - add_(x, 1)
        - y2, y3 = split_with_sizes(y1, [1, 1])
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0]
      eager: -1.0
      compiled: 0.0
      float64: -1.0
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: cat_splitwithsizes_replace (_inductor/fx_passes/post_grad.py:2675)
    cured_by: [pattern cat_splitwithsizes_replace]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [cat_splitwithsizes_replace]
        harm: result
        may_need: [other=, particular arguments, split_sizes=]
        entry: cat_splitwithsizes_replace
        lines: {cat_splitwithsizes_replace: [17]}
    triggers:
      - {ops: [add, cat, split_with_sizes], traits: []}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr1)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                      auto tmp1 = static_cast<float>(1.0);
                      auto tmp2 = float(tmp0 + tmp1);
                      out_ptr1[static_cast<int64_t>(0L)] = tmp2;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
# This join is model-labelled.
same_as: [inductor/pattern/cat_splitwithsizes_replace/result]
