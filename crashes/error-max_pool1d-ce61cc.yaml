format: 3
title: 'max_pool1d with padding=1 and dilation=2 on NaN, inf or huge values raises RuntimeError: kernel,:, index out of bounds: <='
kind: error
severity: bug
reason: 'RuntimeError: kernel, FILE:N, index out of bounds: N <= X in output_code.__call__ < utils.call_func_at_runtime_with_args'
signature: 'inductor/lowering prims._low_memory_max_pool_with_offsets.default/error/RuntimeError: kernel, FILE:N, index out of bounds: N <= X < N in output_code'
replay: python -m fuzz replay crashes/error-max_pool1d-ce61cc.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], requires_grad: true, values: [2.0, 2.5, 2.0, -.inf]}
  body:
    - y1, y2 = max_pool1d(x, [2], padding=1, dilation=2)
  outputs: [y1]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: 'kernel, cn7wxnpkju3a7zsxd2vfj4kiysz5kq6coxhc4zdagzgy5duwtqoy.main.cpp:40, index out of bounds:
    0 <= tmp10'
  frames: [output_code.__call__, utils.call_func_at_runtime_with_args]
  exception: RuntimeError
  raised_in: __call__ (_inductor/output_code.py)
first_wrong_stage: inductor
blame: raised in __call__ (_inductor/output_code.py)
cured_by: [lowering prims._low_memory_max_pool_with_offsets.default]
related:
  - value-max_pool1d-f215ff.yaml
  - error-take_along_dim-neg-a7b08c.yaml
  - value-max_pool3d-f5239d.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [prims._low_memory_max_pool_with_offsets]
    harm: error
    words: 'RuntimeError: kernel, FILE:N, index out of bounds: N <= N in output_code'
    gist: 'kernel, FILE:N, index out of bounds: N <= N'
    needs: [extreme, particular values, varied values]
    may_need: [ceil_mode=False, dilation=, kernel_size=, padding=, particular arguments, particular sizes,
      size 1, stride=]
  - release: 2.13.0+cpu
    stage: cpp
    parts: [prims._low_memory_max_pool_with_offsets]
    harm: error
    words: 'RuntimeError: kernel, FILE:N, index out of bounds: N <= N in output_code'
    gist: 'kernel, FILE:N, index out of bounds: N <= N'
    needs: [extreme, particular values, varied values]
    may_need: [ceil_mode=False, dilation=, kernel_size=, padding=, particular arguments, particular sizes,
      size 1, stride=]
triggers:
  - {ops: [max_pool1d], traits: [backward, extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         int8_t* out_ptr0,
                         float* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                  {
                      for (int64_t x0_tail = static_cast<int64_t>(0L);x0_tail < static_cast<int64_t>(2L); x0_tail++)
                      {
                          auto tmp0 = static_cast<int64_t>(0);
                          auto tmp1 = tmp0 >= tmp0;
                          auto tmp2 = static_cast<int64_t>(1);
                          auto tmp3 = tmp0 < tmp2;
                          auto tmp4 = tmp1 & tmp3;
                          auto tmp5 = static_cast<int64_t>(-1);
                          auto tmp6 = tmp5 >= tmp0;
                          auto tmp7 = static_cast<int64_t>(2);
                          auto tmp8 = tmp5 < tmp7;
                          auto tmp9 = tmp6 & tmp8;
                          auto tmp10 = tmp4 & tmp9;
                          auto tmp11 = [&]
                          {
                              auto tmp12 = in_ptr0[static_cast<int64_t>((-1L) + 2L*x0_tail)];
                              return tmp12;
                          }
                          ;
                          auto tmp13 = tmp10 ? tmp11() : -std::numeric_limits<decltype(tmp11())>::infinity();
                          auto tmp14 = tmp2 >= tmp0;
                          auto tmp15 = tmp2 < tmp7;
                          auto tmp16 = tmp14 & tmp15;
                          auto tmp17 = tmp4 & tmp16;
                          auto tmp18 = [&]
                          {
                              auto tmp19 = in_ptr0[static_cast<int64_t>(1L + 2L*x0_tail)];
                              return tmp19;
  ...
also_named:
  - 'inductor/cpp/prims._low_memory_max_pool_with_offsets/RuntimeError: kernel, FILE:N, index out of bounds:
    N <= N < N in output_code/extreme,particular arguments,particular sizes'
  - 'inductor/error/RuntimeError: kernel, FILE:N, index out of bounds: N <= X < N in output_code.__call__
    < utils.call_func_at_runtime_with_args'
  - 'inductor/error/RuntimeError: kernel, FILE:N, index out of bounds: N <= X in output_code.__call__
    < utils.call_func_at_runtime_with_args'
  - 'inductor/lowering prims._low_memory_max_pool_with_offsets.default/error/RuntimeError: kernel, FILE:N,
    index out of bounds: N <= X in output_code'
  - 'inductor/triton/prims._low_memory_max_pool_with_offsets/AssertionError: index out of bounds: N <=
    + N < N in interpreter/extreme'
other_programs:
  - title: 'max_pool1d with ceil_mode and padding=1 and dilation=2 and return_indices on NaN, inf or huge
      values raises RuntimeError: kernel,:, index out of bounds: <= <'
    kind: error
    severity: bug
    reason: 'RuntimeError: kernel, FILE:N, index out of bounds: N <= X < N in output_code.__call__ < utils.call_func_at_runtime_with_args'
    program:
      inputs:
        x: {dtype: float32, shape: [3, 3], requires_grad: true, values: [.nan, 0.00010001659393310547,
            1.0, 65504.0, -0.0, 0.0, 1.0, -.inf, 6.103515625e-05]}
      body:
        - y1, y2 = max_pool1d(x, [4], ceil_mode=True, padding=1, dilation=2, return_indices=True)
      outputs: [y1]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'kernel, c6n5zxyla4btq54g2gsh22turjhixugtt2f6c6d7q27my3eb5lst.main.cpp:40, index out of
        bounds: 0 <= tmp10 < 3L'
      frames: [output_code.__call__, utils.call_func_at_runtime_with_args]
      exception: RuntimeError
      raised_in: __call__ (_inductor/output_code.py)
    first_wrong_stage: inductor
    blame: raised in __call__ (_inductor/output_code.py)
    cured_by: [lowering prims._low_memory_max_pool_with_offsets.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [prims._low_memory_max_pool_with_offsets]
        harm: error
        words: 'RuntimeError: kernel, FILE:N, index out of bounds: N <= N < N in output_code'
        gist: 'kernel, FILE:N, index out of bounds: N <= N < N'
        needs: [extreme, particular arguments, particular sizes, particular values, varied values]
        may_need: [ceil_mode=True, dilation=, kernel_size=, padding=, size 1, stride=]
      - release: 2.13.0+cpu
        stage: cpp
        parts: [prims._low_memory_max_pool_with_offsets]
        harm: error
        words: 'RuntimeError: kernel, FILE:N, index out of bounds: N <= N < N in output_code'
        gist: 'kernel, FILE:N, index out of bounds: N <= N < N'
        needs: [extreme, particular arguments, particular sizes, particular values, varied values]
        may_need: [ceil_mode=True, dilation=, kernel_size=, padding=, size 1, stride=]
    triggers:
      - {ops: [max_pool1d], traits: [backward, extreme]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             int8_t* out_ptr0,
                             float* out_ptr1)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(3L)))
                      {
                          for (int64_t x0_tail = static_cast<int64_t>(0L);x0_tail < static_cast<int64_t>(3L); x0_tail++)
                          {
                              auto tmp0 = static_cast<int64_t>(0);
                              auto tmp1 = tmp0 >= tmp0;
                              auto tmp2 = static_cast<int64_t>(1);
                              auto tmp3 = tmp0 < tmp2;
                              auto tmp4 = tmp1 & tmp3;
                              auto tmp5 = static_cast<int64_t>(-1);
                              auto tmp6 = tmp5 >= tmp0;
                              auto tmp7 = static_cast<int64_t>(3);
                              auto tmp8 = tmp5 < tmp7;
                              auto tmp9 = tmp6 & tmp8;
                              auto tmp10 = tmp4 & tmp9;
                              auto tmp11 = [&]
                              {
                                  auto tmp12 = in_ptr0[static_cast<int64_t>((-1L) + 3L*x0_tail)];
                                  return tmp12;
                              }
                              ;
                              auto tmp13 = tmp10 ? tmp11() : -std::numeric_limits<decltype(tmp11())>::infinity();
                              auto tmp14 = tmp2 >= tmp0;
                              auto tmp15 = tmp2 < tmp7;
                              auto tmp16 = tmp14 & tmp15;
                              auto tmp17 = tmp4 & tmp16;
                              auto tmp18 = [&]
                              {
                                  auto tmp19 = in_ptr0[static_cast<int64_t>(1L + 3L*x0_tail)];
                                  return tmp19;
      ...
  - title: 'max_pool1d with ceil_mode and padding and dilation=2 and return_indices on NaN, inf or huge
      values raises RuntimeError: kernel,:, index out of bounds: <= <'
    kind: error
    severity: bug
    reason: 'RuntimeError: kernel, FILE:N, index out of bounds: N <= X < N in output_code.__call__ < utils.call_func_at_runtime_with_args'
    program:
      inputs:
        x: {dtype: float32, shape: [8, 2], requires_grad: true, values: [.inf, -3.4028234663852886e+38,
            2.5, .nan, .nan, .inf, 3.4028234663852886e+38, -.inf, .nan, -3.4028234663852886e+38, .nan,
            -1.0, -0.5, .nan, 1.0, 0.5]}
      body:
        - y1, y2 = max_pool1d(x, [3], ceil_mode=True, padding=[1], dilation=2, return_indices=True)
      outputs: [y1]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'kernel, cjtxpuutdwx5mv2h7cjbhx7z4ylwezzdjo2ayuepzoxjbqmeqfdh.main.cpp:40, index out of
        bounds: 0 <= tmp10 < 2L'
      frames: [output_code.__call__, utils.call_func_at_runtime_with_args]
      exception: RuntimeError
      raised_in: __call__ (_inductor/output_code.py)
    first_wrong_stage: inductor
    blame: raised in __call__ (_inductor/output_code.py)
    cured_by: [lowering prims._low_memory_max_pool_with_offsets.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [prims._low_memory_max_pool_with_offsets]
        harm: error
        words: 'RuntimeError: kernel, FILE:N, index out of bounds: N <= N < N in output_code'
        gist: 'kernel, FILE:N, index out of bounds: N <= N < N'
        needs: [extreme, particular values, varied values]
        may_need: [ceil_mode=True, dilation=, kernel_size=, padding=, particular arguments, size 1, stride=]
      - release: 2.13.0+cpu
        stage: cpp
        parts: [prims._low_memory_max_pool_with_offsets]
        harm: error
        words: 'RuntimeError: kernel, FILE:N, index out of bounds: N <= N < N in output_code'
        gist: 'kernel, FILE:N, index out of bounds: N <= N < N'
        needs: [extreme, particular values, varied values]
        may_need: [ceil_mode=True, dilation=, kernel_size=, padding=, particular arguments, size 1, stride=]
    triggers:
      - {ops: [max_pool1d], traits: [backward, extreme]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             int8_t* out_ptr0,
                             float* out_ptr1)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(8L); x0+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(8L)))
                      {
                          for (int64_t x0_tail = static_cast<int64_t>(0L);x0_tail < static_cast<int64_t>(8L); x0_tail++)
                          {
                              auto tmp0 = static_cast<int64_t>(0);
                              auto tmp1 = tmp0 >= tmp0;
                              auto tmp2 = static_cast<int64_t>(1);
                              auto tmp3 = tmp0 < tmp2;
                              auto tmp4 = tmp1 & tmp3;
                              auto tmp5 = static_cast<int64_t>(-1);
                              auto tmp6 = tmp5 >= tmp0;
                              auto tmp7 = static_cast<int64_t>(2);
                              auto tmp8 = tmp5 < tmp7;
                              auto tmp9 = tmp6 & tmp8;
                              auto tmp10 = tmp4 & tmp9;
                              auto tmp11 = [&]
                              {
                                  auto tmp12 = in_ptr0[static_cast<int64_t>((-1L) + 2L*x0_tail)];
                                  return tmp12;
                              }
                              ;
                              auto tmp13 = tmp10 ? tmp11() : -std::numeric_limits<decltype(tmp11())>::infinity();
                              auto tmp14 = tmp2 >= tmp0;
                              auto tmp15 = tmp2 < tmp7;
                              auto tmp16 = tmp14 & tmp15;
                              auto tmp17 = tmp4 & tmp16;
                              auto tmp18 = [&]
                              {
                                  auto tmp19 = in_ptr0[static_cast<int64_t>(1L + 2L*x0_tail)];
                                  return tmp19;
      ...
  - title: 'max_pool2d with padding and dilation=2 on NaN, inf or huge values raises AssertionError: index
      out of bounds: <= + < (triton-interpreter@sm90, simulated)'
    kind: error
    severity: bug
    reason: 'AssertionError: index out of bounds: N <= + N < N in interpreter.create_assert < semantic.device_assert'
    program:
      inputs:
        x: {dtype: float32, shape: [3, 3, 2], requires_grad: true, values: [-0.0, 1.1754943508222875e-38,
            -0.0, 1.1754943508222875e-38, -0.0, 1.1754943508222875e-38, -0.5, -0.0, -0.5, -0.0, -0.5,
            -0.0, 1.1754943508222875e-38, -.inf, 1.1754943508222875e-38, -.inf, 1.1754943508222875e-38,
            -.inf]}
      body:
        - y = max_pool2d(x, [3, 1], padding=[1, 0], dilation=2)
      outputs: [y]
      backward: true
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      message: 'index out of bounds: 0 <= (-2) + x0 + 4*tmp4 < 6'
      frames: [interpreter.create_assert, semantic.device_assert]
      exception: AssertionError
    first_wrong_stage: triton-interpreter@sm90
    blame: _low_memory_max_pool_with_offsets, in the code for prims._low_memory_max_pool_with_offsets.default
      (_inductor/lowering.py:6312)
    cured_by: [lowering prims._low_memory_max_pool_with_offsets.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: triton
        parts: [prims._low_memory_max_pool_with_offsets]
        harm: error
        words: 'AssertionError: index out of bounds: N <= + N < N in interpreter'
        gist: 'index out of bounds: N <= + N < N'
        needs: [extreme, particular values, varied values]
        may_need: [ceil_mode=False, dilation=, kernel_size=, padding=, particular arguments, stride=]
    triggers:
      - {ops: [max_pool2d], traits: [backward, extreme]}
    generated: |-
      def triton_poi_fused_max_pool2d_with_indices_0(in_ptr0, out_ptr0, out_ptr1, xnumel, XBLOCK : tl.constexpr):
          xnumel = 6
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x0 = (xindex % 2)
          x1 = xindex // 2
          x2 = xindex
          tmp0 = tl.full([1], -1, tl.int64)
          tmp1 = tl.full([1], 0, tl.int64)
          tmp2 = tmp0 >= tmp1
          tmp3 = tl.full([1], 3, tl.int64)
          tmp4 = tmp0 < tmp3
          tmp5 = tmp2 & tmp4
          tmp6 = (x0).to(tl.int32)
          tmp7 = tmp6 >= tmp1
          tmp8 = tl.full([1], 2, tl.int64)
          tmp9 = tmp6 < tmp8
          tmp10 = tmp7 & tmp9
          tmp11 = tmp5 & tmp10
          tmp12 = tl.load(in_ptr0 + ((-2) + x0 + 6*x1), tmp11 & xmask, other=float("-inf"))
          tmp13 = tl.full([1], 1, tl.int64)
          tmp14 = tmp13 >= tmp1
          tmp15 = tmp13 < tmp3
          tmp16 = tmp14 & tmp15
          tmp17 = tmp16 & tmp10
          tmp18 = tl.load(in_ptr0 + (2 + x0 + 6*x1), tmp17 & xmask, other=float("-inf"))
          tmp19 = tl.maximum(tmp12, tmp18, tl.PropagateNan.ALL)
          tmp20 = tmp3 >= tmp1
          tmp21 = tmp3 < tmp3
          tmp22 = tmp20 & tmp21
          tmp23 = tmp22 & tmp10
          tmp24 = tl.load(in_ptr0 + (6 + x0 + 6*x1), tmp23 & xmask, other=float("-inf"))
          tmp25 = tl.maximum(tmp19, tmp24, tl.PropagateNan.ALL)
          tmp26 = tmp12 > tmp18
          tmp27 = tmp12 == tmp18
          tmp28 = tmp12 != tmp12
          tmp29 = tmp18 != tmp18
          tmp30 = tmp28 > tmp29
          tmp31 = tmp26 | tmp30
      ...
upstream: null
# This join is model-labelled.
same_as: ['inductor/cpp/prims._low_memory_max_pool_with_offsets/RuntimeError: kernel, FILE:N, index out
    of bounds: N <= N < N in output_code/extreme,particular arguments,particular sizes', 'inductor/triton/prims._low_memory_max_pool_with_offsets/AssertionError:
    index out of bounds: N <= + N < N in interpreter/extreme']
