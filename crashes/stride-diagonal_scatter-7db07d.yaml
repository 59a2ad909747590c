format: 3
title: diagonal_scatter of an expanded tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/cpp/feature restriding of outputs/value/diagonal_scatter/strided
replay: python -m fuzz replay crashes/stride-diagonal_scatter-7db07d.yaml
program:
  inputs:
    base: {dtype: float32, shape: [5], values: [0.0, -1.0, 1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
  setup:
    - view = as_strided(base, [2, 1], [4, 0])
    - x = expand(view, [2, 2])
  body:
    - y = diagonal_scatter(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [4, 0]
  breaks: a later add_(1) raises
first_wrong_stage: inductor
blame: diagonal, in the meta function of aten.diagonal_scatter.default (_refs/__init__.py:4671)
cured_by: [meta aten.diagonal_scatter.default]
diagnoses:
  - release: 2.11.0+cu130
    stage: meta
    parts: [aten.diagonal_scatter]
    harm: stride
    needs: [strided]
    may_need: [particular values, varied values]
    entry: diagonal_scatter
    lines: {diagonal: [10, 11, 12, 14, 15, 18, 21, 22, 23, 28, 29, 31, 32, 34, 36], diagonal/<listcomp>: [
        0], diagonal_scatter: [9, 11, 12, 14, 15, 16, 17, 19, 22, 23], diagonal_scatter/<genexpr>: [0],
      empty_like: [12, 13, 14, 16, 28, 29, 32, 33, 34, 35, 36, 37, 38, 39]}
triggers:
  - {ops: [diagonal_scatter], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    fixed: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         const float* in_ptr1,
                         float* out_ptr0)
  {
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(4L*x0)];
                      out_ptr0[static_cast<int64_t>(4L*x0)] = tmp0;
                  }
              }
          }
      }
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              {
                  {
                      auto tmp0 = in_ptr1[static_cast<int64_t>(x0)];
                      out_ptr0[static_cast<int64_t>(4L*x0)] = tmp0;
                  }
              }
          }
      }
  }
also_named:
  - inductor/cpp/feature restriding of outputs/value/select_scatter/strided
  - inductor/cpp/restriding of outputs/result/op diagonal_scatter,strided
  - inductor/cpp/restriding of outputs/result/op select_scatter,strided
  - inductor/meta aten.diagonal_scatter.default/stride
  - inductor/meta aten.select_scatter.default/stride
  - inductor/meta aten.slice_scatter.default/stride
  - inductor/meta/aten.select_scatter/stride/strided
  - inductor/meta/aten.slice_scatter/stride/strided
other_programs:
  - title: select_scatter of an expanded tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [5], values: [0.0, -1.0, 1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
      setup:
        - view = as_strided(base, [2, 1], [4, 0])
        - x = expand(view, [2, 2])
      body:
        - y = select_scatter(x, a, 0, 0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [4, 0]
      breaks: a later add_(1) raises
    first_wrong_stage: inductor
    blame: compute_elementwise_output_logical_to_physical_perm, in the meta function of aten.select_scatter.default
      (_prims_common/__init__.py:662)
    cured_by: [meta aten.select_scatter.default]
    diagnoses:
      - release: 2.11.0+cu130
        stage: meta
        parts: [aten.select_scatter]
        harm: stride
        needs: [strided]
        may_need: [index=, particular values, varied values]
        entry: meta_select_scatter
        lines: {compute_elementwise_output_logical_to_physical_perm: [50, 53, 55, 93, 96, 97, 98, 99,
            100, 103, 107, 108, 115], compute_elementwise_output_logical_to_physical_perm/should_swap: [
            1, 11, 12, 13, 15, 16, 31], meta_select_scatter: [2]}
    triggers:
      - {ops: [select_scatter], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp4 = in_ptr0[static_cast<int64_t>(0L)];
                          auto tmp5 = in_ptr1[static_cast<int64_t>(4L*x0)];
                          auto tmp0 = x0;
                          auto tmp1 = c10::convert<int32_t>(tmp0);
                          auto tmp2 = static_cast<int32_t>(0);
                          auto tmp3 = tmp1 == tmp2;
                          auto tmp6 = tmp3 ? tmp4 : tmp5;
                          out_ptr0[static_cast<int64_t>(4L*x0)] = tmp6;
                      }
                  }
              }
          }
      }
  - title: slice_scatter with step=3 of an expanded tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [1], values: [0.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      setup:
        - x = expand(base, [2])
      body:
        - y = slice_scatter(x, a, step=3)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1]
      compiled: [0]
      breaks: a later add_(1) raises
    first_wrong_stage: inductor
    blame: meta_slice_scatter, in the meta function of aten.slice_scatter.default (_meta_registrations.py:5587)
    cured_by: [meta aten.slice_scatter.default]
    diagnoses:
      - release: 2.11.0+cu130
        stage: meta
        parts: [aten.slice_scatter]
        harm: stride
        needs: [strided]
        may_need: [particular values, size 1, step=, varied values]
        entry: meta_slice_scatter
        lines: {meta_slice_scatter: [2]}
    triggers:
      - {ops: [slice_scatter], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          {
              {
                  {
                      auto tmp5 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp0 = static_cast<int64_t>(0);
                      auto tmp1 = tmp0 == tmp0;
                      auto tmp2 = [&]
                      {
                          auto tmp3 = in_ptr0[static_cast<int64_t>(0L)];
                          return tmp3;
                      }
                      ;
                      auto tmp4 = tmp1 ? tmp2() : static_cast<decltype(tmp2())>(0.0);
                      auto tmp6 = tmp1 ? tmp4 : tmp5;
                      out_ptr0[static_cast<int64_t>(0L)] = tmp6;
                  }
              }
          }
      }
  - title: diagonal_scatter of an expanded tensor returns 0, not -3
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [5], values: [0.0, -1.0, 1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
      setup:
        - view = as_strided(base, [2, 1], [4, 0])
        - x = expand(view, [2, 2])
      body:
        - y = diagonal_scatter(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [1, 0]
      eager: -3.0
      compiled: 0.0
      float64: -3.0
      wrong: 2 of 4
      dynamo_same: false
    first_wrong_stage: inductor
    blame: GraphLowering.mark_buffer_mutated (_inductor/graph.py:1083)
    cured_by: [feature restriding of outputs]
    diagnoses:
      - release: 2.11.0+cu130
        stage: cpp
        parts: [restriding of outputs]
        harm: result
        needs: [op diagonal_scatter, strided]
        entry: restriding of outputs
        lines: {GraphLowering.mark_buffer_mutated: [5, 6, 8, 9]}
    triggers:
      - {ops: [diagonal_scatter], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = in_ptr0[static_cast<int64_t>(4L*x0)];
                          out_ptr0[static_cast<int64_t>(4L*x0)] = tmp0;
                      }
                  }
              }
          }
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = in_ptr1[static_cast<int64_t>(x0)];
                          out_ptr0[static_cast<int64_t>(4L*x0)] = tmp0;
                      }
                  }
              }
          }
      }
  - title: select_scatter of an expanded tensor returns -1, not 0
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [5], values: [0.0, -1.0, 1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
      setup:
        - view = as_strided(base, [2, 1], [4, 0])
        - x = expand(view, [2, 2])
      body:
        - y = select_scatter(x, a, 0, 0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0, 1]
      eager: 0.0
      compiled: -1.0
      float64: 0.0
      wrong: 1 of 4
      dynamo_same: false
    first_wrong_stage: inductor
    blame: restriding of outputs (_inductor/graph.py)
    cured_by: [feature restriding of outputs]
    diagnoses:
      - release: 2.11.0+cu130
        stage: cpp
        parts: [restriding of outputs]
        harm: result
        needs: [op select_scatter, strided]
        may_need: [index=]
    triggers:
      - {ops: [select_scatter], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp4 = in_ptr0[static_cast<int64_t>(0L)];
                          auto tmp5 = in_ptr1[static_cast<int64_t>(4L*x0)];
                          auto tmp0 = x0;
                          auto tmp1 = c10::convert<int32_t>(tmp0);
                          auto tmp2 = static_cast<int32_t>(0);
                          auto tmp3 = tmp1 == tmp2;
                          auto tmp6 = tmp3 ? tmp4 : tmp5;
                          out_ptr0[static_cast<int64_t>(4L*x0)] = tmp6;
                      }
                  }
              }
          }
      }
upstream: null
# This join is model-labelled.
same_as: ['inductor/cpp/restriding of outputs/result/op diagonal_scatter,strided', 'inductor/cpp/restriding
    of outputs/result/op select_scatter,strided', inductor/meta/aten.select_scatter/stride/strided, inductor/meta/aten.slice_scatter/stride/strided]
