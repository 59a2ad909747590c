format: 3
title: cat then split of an int64 tensor returns dtype int64, not float32
kind: dtype
severity: bug
signature: inductor/pattern cat_splitwithsizes_replace
replay: python -m fuzz replay crashes/dtype-cat-split-4c9393.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: int64, shape: [1], values: [0]}
  body:
    - y1 = cat([x, a], 0)
    - y2, y3 = split(y1, [1, 1], 0)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  eager: float32
  compiled: int64
first_wrong_stage: inductor
blame: cat_splitwithsizes_replace (_inductor/fx_passes/post_grad.py:2675)
cured_by: [pattern cat_splitwithsizes_replace]
related:
  - alias-cat-split_with_sizes-4a30b1.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [cat_splitwithsizes_replace]
    harm: result
    needs: [integer]
    may_need: [particular arguments, particular values, split_sizes=, varied values]
    entry: cat_splitwithsizes_replace
    lines: {cat_splitwithsizes_replace: [17]}
triggers:
  - {ops: [cat, split], traits: [integer]}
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
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      cat = torch.ops.aten.cat.default([arg0_1, arg1_1])
      split_with_sizes = torch.ops.aten.split_with_sizes.default(cat, [1, 1])
      getitem_1 = split_with_sizes[1]
      return (getitem_1,)
also_named:
  - inductor/pattern/cat_splitwithsizes_replace/result/half
other_programs:
  - title: cat then split_with_sizes of a bfloat16 tensor returns dtype bfloat16, not float32
    kind: dtype
    severity: bug
    program:
      inputs:
        x0: {dtype: float32, shape: [33, 3, 10], values: {recipe: small-integers, seed: 170}}
        x1: {dtype: bfloat16, shape: [33, 3, 10], values: {recipe: small-integers, seed: 326}}
      body:
        - v0 = cat([x1, x0], 1)
        - v1, v2 = split_with_sizes(v0, [3, 3], 1)
      outputs: [v1]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: v1
      eager: float32
      compiled: bfloat16
    first_wrong_stage: inductor
    blame: cat_splitwithsizes_replace (_inductor/fx_passes/post_grad.py:2675)
    cured_by: [pattern cat_splitwithsizes_replace]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [cat_splitwithsizes_replace]
        harm: result
        needs: [half]
        may_need: [particular arguments, particular values, split_sizes=, varied values]
        entry: cat_splitwithsizes_replace
        lines: {cat_splitwithsizes_replace: [17]}
      - release: 2.13.0+cpu
        stage: pattern
        parts: [cat_splitwithsizes_replace]
        harm: result
        needs: [half]
        may_need: [particular arguments, particular values, split_sizes=, varied values]
        entry: cat_splitwithsizes_replace
        lines: {cat_splitwithsizes_replace: [16]}
    triggers:
      - {ops: [cat, split_with_sizes], traits: [half]}
    generated: |-
      extern "C"  void  kernel(const at::BFloat16* in_ptr0,
                             at::BFloat16* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(33L); x0+=static_cast<int64_t>(1L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(30L); x1+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0) && x1 < static_cast<int64_t>(16L)))
                          {
                              auto tmp0 = at::vec::Vectorized<at::BFloat16>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 30L*x0), static_cast<int64_t>(16));
                              tmp0.store(out_ptr0 + static_cast<int64_t>(x1 + 60L*x0), static_cast<int64_t>(16));
                          }
                          if(C10_UNLIKELY(x1 >= static_cast<int64_t>(16L) && x1 < static_cast<int64_t>(30L)))
                          {
                              auto tmp0 = at::vec::Vectorized<at::BFloat16>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 30L*x0), static_cast<int64_t>(14L));
                              tmp0.store(out_ptr0 + static_cast<int64_t>(x1 + 60L*x0), static_cast<int64_t>(14L));
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: cat then split_with_sizes of a bool tensor returns dtype bool, not float32
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1], values: [3.0]}
        a: {dtype: bool, shape: [1, 1], values: [false]}
      body:
        - y1 = cat([x, a], -2)
        - y2, y3 = split_with_sizes(y1, [1, 1], -2)
      outputs: [y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y3
      eager: float32
      compiled: bool
    first_wrong_stage: inductor
    blame: cat_splitwithsizes_replace (_inductor/fx_passes/post_grad.py:2675)
    cured_by: [pattern cat_splitwithsizes_replace]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [cat_splitwithsizes_replace]
        harm: result
        needs: [bool]
        may_need: [dim=negative, particular arguments, particular values, split_sizes=, varied values]
        entry: cat_splitwithsizes_replace
        lines: {cat_splitwithsizes_replace: [17]}
    triggers:
      - {ops: [cat, split_with_sizes], traits: [bool]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          cat = torch.ops.aten.cat.default([arg0_1, arg1_1], -2)
          split_with_sizes = torch.ops.aten.split_with_sizes.default(cat, [1, 1], -2)
          getitem_1 = split_with_sizes[1]
          return (getitem_1,)
upstream: null
# This join is model-labelled.
same_as:
  - inductor/pattern cat_splitwithsizes_replace
  - inductor/pattern/cat_splitwithsizes_replace/result/half
