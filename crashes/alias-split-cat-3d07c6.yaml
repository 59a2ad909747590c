format: 3
title: split then cat returns its input, not a copy
kind: alias
severity: bug
signature: inductor/pattern splitwithsizes_cat_replace
replay: python -m fuzz replay crashes/alias-split-cat-3d07c6.yaml
program:
  inputs:
    x: {dtype: float32, shape: [31, 1], values: [14.0, 13.0, -2.0, 11.0, 12.0, 2.0, 7.0, 9.0, 5.0, -1.0,
        10.0, -14.0, 16.0, 6.0, -10.0, -8.0, 15.0, -9.0, -13.0, -7.0, 1.0, 3.0, -12.0, -6.0, -4.0, 4.0,
        -3.0, 0.0, -11.0, 8.0, -5.0]}
  body:
    - y1, y2 = split(x, [26, 5], -2)
    - y3 = cat([y1, y2], -2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: splitwithsizes_cat_replace (_inductor/fx_passes/post_grad.py:2605)
cured_by: [pattern splitwithsizes_cat_replace]
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [splitwithsizes_cat_replace]
    harm: alias
    may_need: [dim=negative, particular arguments, particular sizes, particular values, sliced, split_sizes=,
      varied values]
    entry: splitwithsizes_cat_replace
    lines: {splitwithsizes_cat_replace: [23]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [splitwithsizes_cat_replace]
    harm: alias
    needs: [particular arguments]
    may_need: [dim=negative, particular sizes, particular values, sliced, split_sizes=, varied values]
    entry: splitwithsizes_cat_replace
    lines: {splitwithsizes_cat_replace: [22]}
triggers:
  - {ops: [cat, split], traits: []}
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
  def forward(self, arg0_1):
      split_with_sizes = torch.ops.aten.split_with_sizes.default(arg0_1, [26, 5], -2)
      getitem = split_with_sizes[0]
      getitem_1 = split_with_sizes[1]
      cat = torch.ops.aten.cat.default([getitem, getitem_1], -2)
      return (cat,)
also_named:
  - inductor/pattern/splitwithsizes_cat_replace/result/particular arguments
  - inductor/pattern/splitwithsizes_cat_replace/result/pre_grad_fusion_options
other_programs:
  - title: split then cat returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [12], values: [-4.0, 0.0, -2.0, -5.0, 1.0, 4.0, -3.0, 2.0, -6.0, -1.0,
            -7.0, 3.0]}
      body:
        - y1, y2, y3 = split(x, [4, 4, 4], 0)
        - y4 = cat([y1, y2, y3])
      outputs: [y4]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y4
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: splitwithsizes_cat_replace (_inductor/fx_passes/post_grad.py:2605)
    cured_by: [pattern splitwithsizes_cat_replace]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [splitwithsizes_cat_replace]
        harm: alias
        may_need: [particular arguments, particular sizes, particular values, sliced, split_sizes=, varied
            values]
        entry: splitwithsizes_cat_replace
        lines: {splitwithsizes_cat_replace: [23]}
    triggers:
      - {ops: [cat, split], traits: []}
    generated: |-
      def forward(self, arg0_1):
          split_with_sizes = torch.ops.aten.split_with_sizes.default(arg0_1, [4, 4, 4])
          getitem = split_with_sizes[0]
          getitem_1 = split_with_sizes[1]
          getitem_2 = split_with_sizes[2]
          cat = torch.ops.aten.cat.default([getitem, getitem_1, getitem_2])
          return (cat,)
  - title: split_with_sizes then cat then zero_ returns 0, not -3
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [5], values: [0.0, -1.0, 1.0, -2.0, -3.0]}
      body:
        - y1, y2 = split_with_sizes(x, [3, 2], -1)
        - y3 = cat([y1, y2], -1)
        - zero_(y2)
      outputs: [y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y3
      element: [4]
      eager: -3.0
      compiled: 0.0
      float64: -3.0
      wrong: 2 of 5
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: splitwithsizes_cat_replace (_inductor/fx_passes/post_grad.py:2605)
    cured_by: [pattern splitwithsizes_cat_replace]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [splitwithsizes_cat_replace]
        harm: result
        may_need: [dim=negative, particular arguments, particular sizes, sliced, split_sizes=]
        entry: splitwithsizes_cat_replace
        lines: {splitwithsizes_cat_replace: [23]}
      - release: 2.13.0+cpu
        stage: pattern
        parts: [splitwithsizes_cat_replace]
        harm: result
        needs: [particular arguments]
        may_need: [dim=negative, particular sizes, sliced, split_sizes=]
        entry: splitwithsizes_cat_replace
        lines: {splitwithsizes_cat_replace: [22]}
    triggers:
      - {ops: [cat, split_with_sizes, zero_], traits: []}
    generated: |-
      extern "C"  void  kernel(float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = static_cast<float>(0.0);
                          out_ptr0[static_cast<int64_t>(3L + x0)] = tmp0;
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: split then cat then zero_ with pre_grad_fusion_options returns 0, not -6
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [10], values: [-1.0, -4.0, -3.0, -6.0, 3.0, 2.0, -2.0, 1.0, -5.0, 0.0]}
      body:
        - y1, y2 = split(x, 9)
        - y3 = cat([y1, y2])
        - zero_(y1)
      outputs: [y3]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          merge_getitem_cat_pass: {}}}}
    divergence:
      where: y3
      element: [3]
      eager: -6.0
      compiled: 0.0
      float64: -6.0
      wrong: 9 of 10
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: splitwithsizes_cat_replace (_inductor/fx_passes/post_grad.py:2605)
    cured_by: [pattern splitwithsizes_cat_replace]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [splitwithsizes_cat_replace]
        harm: result
        needs: [pre_grad_fusion_options]
        may_need: [sliced, split_size=]
        entry: splitwithsizes_cat_replace
        lines: {splitwithsizes_cat_replace: [23]}
    triggers:
      - {ops: [cat, split, zero_], traits: [pre_grad_fusion_options]}
    generated: |-
      extern "C"  void  kernel(float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(9L); x0+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(9L)))
                      {
                          auto tmp0 = static_cast<float>(0.0);
                          auto tmp1 = at::vec::Vectorized<float>(tmp0);
                          tmp1.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(9L));
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: split_with_sizes then cat returns its input, not a copy (triton-interpreter@gfx942, simulated)
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [4, 1, 1], values: [0.0, -1.0, -2.0, -3.0]}
      body:
        - y1, y2 = split_with_sizes(x, [2, 2], -3)
        - y3 = cat([y1, y2])
      outputs: [y3]
    compile: {backend: triton-interpreter@gfx942, device: cpu}
    divergence:
      where: y3
      with: x
      eager: false
      compiled: true
    first_wrong_stage: triton-interpreter@gfx942
    blame: splitwithsizes_cat_replace (_inductor/fx_passes/post_grad.py:2605)
    cured_by: [pattern splitwithsizes_cat_replace]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [splitwithsizes_cat_replace]
        harm: alias
        may_need: [particular arguments, particular sizes, particular values, sliced, split_sizes=, varied
            values]
        entry: splitwithsizes_cat_replace
        lines: {splitwithsizes_cat_replace: [23]}
    triggers:
      - {ops: [cat, split_with_sizes], traits: []}
    generated: |-
      def forward(self, arg0_1):
          split_with_sizes = torch.ops.aten.split_with_sizes.default(arg0_1, [2, 2], -3)
          getitem = split_with_sizes[0]
          getitem_1 = split_with_sizes[1]
          cat = torch.ops.aten.cat.default([getitem, getitem_1])
          return (cat,)
upstream: null
# This join is model-labelled.
same_as: [inductor/pattern splitwithsizes_cat_replace, inductor/pattern/splitwithsizes_cat_replace/result/particular
    arguments, inductor/pattern/splitwithsizes_cat_replace/result/pre_grad_fusion_options]
