format: 2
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
first_wrong_stage: inductor
blame: diagonal_scatter, the meta function of aten.diagonal_scatter.default (_refs/__init__.py)
cured_by: [meta aten.diagonal_scatter.default]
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
  - inductor/meta aten.diagonal_scatter.default/stride
  - inductor/meta aten.select_scatter.default/stride
  - inductor/meta aten.slice_scatter.default/stride
other_programs:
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
    blame: restriding of outputs (_inductor/graph.py)
    cured_by: [feature restriding of outputs]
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
    first_wrong_stage: inductor
    blame: meta_select_scatter, the meta function of aten.select_scatter.default (_meta_registrations.py)
    cured_by: [meta aten.select_scatter.default]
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
  - title: slice_scatter of an expanded tensor returns the wrong strides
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
    first_wrong_stage: inductor
    blame: meta_slice_scatter, the meta function of aten.slice_scatter.default (_meta_registrations.py)
    cured_by: [meta aten.slice_scatter.default]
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
upstream: null
