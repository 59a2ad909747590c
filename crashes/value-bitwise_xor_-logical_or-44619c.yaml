format: 3
title: bitwise_xor_ then logical_or on a later call on arguments that share storage returns True, not False
kind: value
severity: bug
signature: inductor/guards/arguments that now share storage
replay: python -m fuzz replay crashes/value-bitwise_xor_-logical_or-44619c.yaml
program:
  inputs:
    base: {dtype: int64, shape: [5], values: [-1, 2, 0, 1, -2]}
    b: {dtype: int64, shape: [1], values: [1]}
    a: {dtype: int64, shape: [1], values: [0]}
  setup:
    - x = base[2:4:2]
  body:
    - bitwise_xor_(x, a)
    - y = logical_or(b, x)
  outputs: [y]
  later_calls:
    - inputs:
        base2: {dtype: int64, shape: [3], values: [2, 0, 1]}
        a: {dtype: int64, shape: [1], values: [2]}
      setup:
        - b = as_strided(base2, [1], [1], 0)
        - x = as_strided(base2, [1], [2], 0)
compile: {backend: inductor, device: cpu}
divergence:
  call: 2
  where: y
  element: [0]
  eager: false
  compiled: true
  float64: false
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: aot_eager
cured_by: [feature functionalization]
related:
  - alias-jvp-8d1e4b.yaml
  - error-remainder-pad-261eb8.yaml
  - value-fill_diagonal-ed908e.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: guards
    harm: result
    needs: [a later call with other sharing]
  - release: 2.13.0+cpu
    stage: guards
    harm: result
    needs: [a later call with other sharing]
triggers:
  - {ops: [bitwise_xor, logical_or], traits: [a later call with other sharing, aliased, integer]}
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
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      arg2_1 = next(args_iter)
      args_list.clear()
      bitwise_xor = torch.ops.aten.bitwise_xor.Tensor(arg0_1, arg1_1)
      logical_or = torch.ops.aten.logical_or.default(arg2_1, bitwise_xor)
      copy_ = torch.ops.aten.copy_.default(arg0_1, bitwise_xor)
      return (logical_or,)
also_named:
  - inductor/aot-autograd/alias/a later call with other values,op getitem,sliced
  - inductor/aot-autograd/result/a later call with other values,op neg,op neg_,size 1,sliced
  - inductor/aot-autograd/value/neg+neg_/aliased,fused,recalled,strided
  - 'inductor/cpp/RuntimeError: inductor_cpu_throw_if_integer_div_error, cpp_prefix.h:N, ZeroDivisionError
    in output_code/a later call with other sharing,a write,aliased'
  - 'inductor/error/AssertionError: wrong number of dimensions1 for op: input in output_code'
  - 'inductor/error/AssertionError: wrong size or stride from input in output_code'
  - inductor/guards/arguments that no longer share storage
  - inductor/guards/arguments that share storage at other offsets
other_programs:
  - title: neg then neg_ on a later call on arguments that share storage returns 7, not -12
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [26], values: [-9.0, -12.0, 5.0, 12.0, -7.0, -1.0, -4.0, 6.0, 1.0,
            13.0, 0.0, 2.0, -2.0, -8.0, -3.0, 9.0, 10.0, 11.0, -10.0, 4.0, 8.0, -5.0, -11.0, -6.0, 3.0,
            7.0]}
      setup:
        - x = base[1:25:3]
        - view = view(base, [-1])
        - view2 = view[21:25]
        - a = view(view2, [4])
      body:
        - y = neg(x)
        - neg_(a)
      outputs: [y]
      later_calls:
        - inputs:
            base2: {dtype: float32, shape: [26], values: [-9.0, -12.0, 5.0, 12.0, -7.0, -1.0, -4.0, 6.0,
                1.0, 13.0, 0.0, 2.0, -2.0, -8.0, -3.0, 9.0, 10.0, 11.0, -10.0, 4.0, 8.0, -5.0, -11.0,
                -6.0, 3.0, 7.0]}
          setup:
            - x = as_strided(base2, [8], [3], 0)
            - a = as_strided(base2, [4], [1], 1)
    compile: {backend: inductor, device: cpu}
    divergence:
      call: 2
      where: y
      element: [1]
      eager: -12.0
      compiled: 7.0
      float64: -12.0
      wrong: 8 of 8
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager
    diagnoses:
      - release: 2.16.0+cu132
        stage: guards
        harm: result
        needs: [a later call with other sharing]
      - release: 2.13.0+cpu
        stage: guards
        harm: result
        needs: [a later call with other sharing]
    triggers:
      - {ops: [neg], traits: [a later call with other sharing, aliased, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [8], [3], 1)
          as_strided_1 = torch.ops.aten.as_strided.default(arg0_1, [4], [1], 21)
          neg = torch.ops.aten.neg.default(as_strided)
          neg_1 = torch.ops.aten.neg.default(as_strided_1)
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, neg_1, [4], [1], 21)
          copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
          return (neg,)
  - title: 'slice_scatter with start=2 and step=2 then copy_ on a later call on arguments that share storage
      raises AssertionError: wrong number of dimensions1 for op: input'
    kind: error
    severity: bug
    reason: 'AssertionError: wrong number of dimensions1 for op: input in output_code.__call__ < runtime_wrappers.__call__'
    program:
      inputs:
        base: {dtype: float32, shape: [7, 7, 6], values: {recipe: small-integers, seed: 54}}
        b: {dtype: float32, shape: [2, 5, 6], values: {recipe: small-integers, seed: 1}}
      setup:
        - view = base[2:6:2]
        - x = view[:, 1:6]
        - view2 = view(base, [-1])
        - view3 = view2[139:163]
        - a = view(view3, [2, 2, 6])
      body:
        - y = slice_scatter(x, a, dim=1, start=2, step=2)
        - copy_(x, b)
      outputs: [y]
      later_calls:
        - inputs:
            base2: {dtype: float32, shape: [205], values: {recipe: small-integers, seed: 54}}
            b: {dtype: float32, shape: [2, 5, 6], values: {recipe: small-integers, seed: 1}}
          setup:
            - a = as_strided(base2, [2, 2, 6], [12, 6, 1], 0)
            - x = as_strided(base2, [2, 5, 6], [84, 6, 1], 1)
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'wrong number of dimensions1 for op: input'
      frames: [output_code.__call__, runtime_wrappers.__call__]
      exception: AssertionError
      raised_in: __call__ (_inductor/output_code.py)
    first_wrong_stage: inductor
    diagnoses:
      - release: 2.16.0+cu132
        stage: guards
        harm: result
        needs: [a later call with other sharing]
      - release: 2.13.0+cpu
        stage: guards
        harm: result
        needs: [a later call with other sharing]
    triggers:
      - {ops: [slice_scatter], traits: [a later call with other sharing, aliased, strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0,
                             float* out_ptr1)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(5L); x1+=static_cast<int64_t>(1L))
                  {
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(6L); x2+=static_cast<int64_t>(16L))
                      {
                          {
                              if(C10_LIKELY(x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(6L)))
                              {
                                  auto tmp12 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(90L + x2 + 6L*x1 + 84L*x0), static_cast<int64_t>(6L));
                                  auto tmp0 = x1;
                                  auto tmp1 = c10::convert<int64_t>(tmp0);
                                  auto tmp2 = static_cast<int64_t>(2);
                                  auto tmp3 = tmp1 >= tmp2;
                                  auto tmp4 = (static_cast<int64_t>(x1) % static_cast<int64_t>(2L));
                                  auto tmp5 = c10::convert<int64_t>(tmp4);
                                  auto tmp6 = static_cast<int64_t>(0);
                                  auto tmp7 = tmp5 == tmp6;
                                  auto tmp8 = tmp3 & tmp7;
                                  auto tmp9 = [&]
                                  {
                                      auto tmp10 = at::vec::VecMask<float,1>::from(tmp8).template loadu<float,1>(in_ptr0 + static_cast<int64_t>(133L + x2 + 6L*(c10::div_floor_integer(static_cast<int64_t>(x1), static_cast<int64_t>(2L))) + 12L*x0));
                                      return tmp10;
                                  }
                                  ;
                                  auto tmp11 = tmp8 ? tmp9() : at::vec::Vectorized<float>(static_cast<float>(0.0));
                                  auto tmp13 = at::vec::VecMask<float,1>::from(tmp8);
                                  auto tmp14 = decltype(tmp11)::blendv(tmp12, tmp11, inductor_vec_mask_cast<float,1>(tmp13));
                                  tmp14.store(out_ptr0 + static_cast<int64_t>(x2 + 6L*x1 + 84L*x0), static_cast<int64_t>(6L));
                              }
      ...
  - title: 'ldexp then index_add_ on a later call on arguments that share storage raises AssertionError:
      wrong number of dimensions1 for op: input'
    kind: error
    severity: bug
    reason: 'AssertionError: wrong number of dimensions1 for op: input in output_code.__call__ < runtime_wrappers.__call__'
    program:
      inputs:
        x: {dtype: float32, shape: [3, 6], values: [8.0, 2.0, -2.0, 7.0, 1.0, 5.0, -4.0, -3.0, -7.0, -1.0,
            6.0, -8.0, 4.0, -6.0, -9.0, -5.0, 3.0, 0.0]}
        a: {dtype: float32, shape: [3, 6], values: [4.0, 0.0, -1.0, -9.0, 7.0, -6.0, 2.0, 5.0, -4.0, -5.0,
            -3.0, 6.0, 3.0, -7.0, -2.0, 1.0, -8.0, 8.0]}
        c: {dtype: int64, shape: [1], values: [1]}
        d: {dtype: float32, shape: [1, 6], values: [1.0, -4.0, -2.0, -3.0, -1.0, 0.0]}
      setup:
        - view = view(x, [-1])
        - view2 = view[0:18]
        - b = view(view2, [3, 6])
      body:
        - y = ldexp(x, a)
        - index_add_(b, 0, c, d)
      outputs: [y]
      later_calls:
        - inputs:
            base: {dtype: float32, shape: [3, 6], values: [8.0, 2.0, -2.0, 7.0, 1.0, 5.0, -4.0, -3.0,
                -7.0, -1.0, 6.0, -8.0, 4.0, -6.0, -9.0, -5.0, 3.0, 0.0]}
            base2: {dtype: float32, shape: [19], values: [-8.0, 4.0, -5.0, 8.0, 6.0, -1.0, 5.0, 7.0, -6.0,
                0.0, -4.0, 9.0, 1.0, -3.0, -7.0, -2.0, 2.0, -9.0, 3.0]}
            a: {dtype: float32, shape: [3, 6], values: [4.0, 0.0, -1.0, -9.0, 7.0, -6.0, 2.0, 5.0, -4.0,
                -5.0, -3.0, 6.0, 3.0, -7.0, -2.0, 1.0, -8.0, 8.0]}
            c: {dtype: int64, shape: [1], values: [1]}
            d: {dtype: float32, shape: [1, 6], values: [1.0, -4.0, -2.0, -3.0, -1.0, 0.0]}
          setup:
            - view = view(base, [-1])
            - view2 = view[0:18]
            - b = view(view2, [3, 6])
            - x = as_strided(base2, [3, 6], [6, 1], 1)
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'wrong number of dimensions1 for op: input'
      frames: [output_code.__call__, runtime_wrappers.__call__]
      exception: AssertionError
      raised_in: __call__ (_inductor/output_code.py)
    first_wrong_stage: inductor
    diagnoses:
      - release: 2.16.0+cu132
        stage: guards
        harm: result
        needs: [a later call with other sharing]
      - release: 2.13.0+cpu
        stage: guards
        harm: result
        needs: [a later call with other sharing]
    triggers:
      - {ops: [index_add, ldexp], traits: [a later call with other sharing, aliased, integer]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             const int64_t* in_ptr2,
                             const float* in_ptr3,
                             float* out_ptr0,
                             float* out_ptr1,
                             float* out_ptr2)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(18L); x0+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                          auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                          auto tmp2 = (tmp1);
                          auto tmp3 = static_cast<float>(2.0);
                          auto tmp4 = at::vec::Vectorized<float>(tmp3);
                          auto tmp5 = tmp4.pow(tmp2);
                          auto tmp6 = tmp0 * tmp5;
                          tmp6.store(out_ptr0 + static_cast<int64_t>(x0));
                          tmp0.store(out_ptr1 + static_cast<int64_t>(x0));
                      }
                      if(C10_UNLIKELY(x0 >= static_cast<int64_t>(16L) && x0 < static_cast<int64_t>(18L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp2 = (tmp1);
                          auto tmp3 = static_cast<float>(2.0);
                          auto tmp4 = at::vec::Vectorized<float>(tmp3);
                          auto tmp5 = tmp4.pow(tmp2);
                          auto tmp6 = tmp0 * tmp5;
                          tmp6.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          tmp0.store(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      }
                  }
              }
      ...
  - title: 'view_as_real then index_select then index_add_ on a later call on arguments that share storage
      raises AssertionError: wrong size or stride from input'
    kind: error
    severity: bug
    reason: 'AssertionError: wrong size or stride from input in output_code.__call__ < runtime_wrappers.__call__'
    program:
      inputs:
        x: {dtype: complex64, shape: [65], values: {recipe: small-integers, seed: 680}}
        c: {dtype: int64, shape: [1], values: [3]}
        b: {dtype: int64, shape: [2], values: [1, 0]}
        d: {dtype: float32, shape: [1, 2], values: [-2.0, -1.0]}
      setup:
        - view = view(x, [-1])
        - view2 = view[26:44]
        - a = view(view2, [18])
      body:
        - y1 = view_as_real(x)
        - y2 = index_select(a, 0, b)
        - index_add_(y1, 0, c, d)
      outputs: [y2]
      later_calls:
        - inputs:
            c: {dtype: int64, shape: [1], values: [3]}
            base: {dtype: complex64, shape: [109], values: {recipe: small-integers, seed: 680}}
            b: {dtype: int64, shape: [2], values: [1, 0]}
            d: {dtype: float32, shape: [1, 2], values: [-2.0, -1.0]}
          setup:
            - a = as_strided(base, [18], [1], 0)
            - x = as_strided(base, [65], [1], 44)
    compile: {backend: inductor, device: cpu}
    divergence:
      message: wrong size or stride from input
      frames: [output_code.__call__, runtime_wrappers.__call__]
      exception: AssertionError
      raised_in: __call__ (_inductor/output_code.py)
    first_wrong_stage: inductor
    diagnoses:
      - release: 2.16.0+cu132
        stage: guards
        harm: result
        needs: [a later call with other sharing]
      - release: 2.13.0+cpu
        stage: guards
        harm: result
        needs: [a later call with other sharing]
    triggers:
      - {ops: [index_add, index_select, view_as_real], traits: [a later call with other sharing, aliased,
          complex, integer]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const int64_t* in_ptr1,
                             const float* in_ptr2,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(130L); x0+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(128L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                          tmp0.store(out_ptr0 + static_cast<int64_t>(x0));
                      }
                      if(C10_UNLIKELY(x0 >= static_cast<int64_t>(128L) && x0 < static_cast<int64_t>(130L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          tmp0.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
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
                          auto tmp0 = in_ptr1[static_cast<int64_t>(0L)];
                          auto tmp9 = in_ptr2[static_cast<int64_t>(x0)];
                          auto tmp1 = 65L;
                          auto tmp2 = c10::convert<int64_t>(tmp1);
                          auto tmp3 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp0) + static_cast<std::make_unsigned_t<int64_t>>(tmp2));
                          auto tmp4 = tmp0 < 0;
                          auto tmp5 = tmp4 ? tmp3 : tmp0;
                          auto tmp6 = tmp5;
                          auto tmp7 = c10::convert<int64_t>(tmp6);
                          TORCH_CHECK((0 <= tmp7) & (tmp7 < 65L), "index out of bounds: 0 <= tmp7 < 65L");
      ...
  - title: 'cumsum_ then fmod on a later call on arguments that share storage raises RuntimeError: inductor_cpu_throw_if_integer_div_error'
    kind: error
    severity: bug
    reason: 'RuntimeError: inductor_cpu_throw_if_integer_div_error, cpp_prefix.h:N, ZeroDivisionError
      in output_code.__call__ < runtime_wrappers.__call__'
    program:
      inputs:
        x: {dtype: int64, shape: [129, 25], values: {recipe: small-integers, seed: 189}}
        base: {dtype: int64, shape: [129, 2, 26], values: {recipe: small-integers, seed: 733}}
      setup:
        - view = select(base, 1, 1)
        - a = view[:, 1:]
      body:
        - cumsum_(x, 0)
        - y = fmod(x, a)
      outputs: [y]
      later_calls:
        - inputs:
            base2: {dtype: int64, shape: [6709], values: {recipe: small-integers, seed: 189}}
          setup:
            - x = as_strided(base2, [129, 25], [25, 1], 0)
            - a = as_strided(base2, [129, 25], [52, 1], 1)
    compile: {backend: inductor, device: cpu}
    divergence:
      message: inductor_cpu_throw_if_integer_div_error, cpp_prefix.h:914, ZeroDivisionError
      frames: [output_code.__call__, runtime_wrappers.__call__]
      exception: RuntimeError
      raised_in: __call__ (_inductor/output_code.py)
    first_wrong_stage: inductor
    cured_by: [lowering aten.copy_.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        harm: error
        words: 'RuntimeError: inductor_cpu_throw_if_integer_div_error, cpp_prefix.h:N, ZeroDivisionError
          in output_code'
        gist: inductor_cpu_throw_if_integer_div_error, cpp_prefix.h:N, ZeroDivisionError
        needs: [a later call with other sharing, a write, aliased]
    triggers:
      - {ops: [fmod], traits: [a later call with other sharing, aliased, integer, strided]}
    generated: |-
      extern "C"  void  kernel(const int64_t* in_ptr0,
                             const int64_t* in_ptr1,
                             int64_t* out_ptr0,
                             int64_t* out_ptr1)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(129L); x0+=static_cast<int64_t>(1L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(25L); x1+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0) && x1 < static_cast<int64_t>(16L)))
                          {
                              auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 25L*x0), static_cast<int64_t>(16));
                              auto tmp1 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr1 + static_cast<int64_t>(x1 + 52L*x0), static_cast<int64_t>(16));
                              auto tmp2 =
                              [&]()
                              {
                                  __at_align__ std::array<int64_t, 16> tmpbuf0;
                                  tmp0.store(tmpbuf0.data(), static_cast<int64_t>(16));
                                  __at_align__ std::array<int64_t, 16> tmpbuf1;
                                  tmp1.store(tmpbuf1.data(), static_cast<int64_t>(16));
                                  __at_align__ std::array<int64_t, 16> tmpbuf_out;
                                  for (int i = 0; i < static_cast<int64_t>(16); i++)
                                  {
                                      tmpbuf_out[i] = mod(tmpbuf0[i], tmpbuf1[i]);
                                  }
                                  return  at::vec::VectorizedN<int64_t, 2>::loadu(tmpbuf_out.data(), static_cast<int64_t>(16));
                              }
                              ()
                              ;
                              tmp2.store(out_ptr0 + static_cast<int64_t>(x1 + 25L*x0), static_cast<int64_t>(16));
                              tmp0.store(out_ptr1 + static_cast<int64_t>(x1 + 25L*x0), static_cast<int64_t>(16));
                          }
                          if(C10_UNLIKELY(x1 >= static_cast<int64_t>(16L) && x1 < static_cast<int64_t>(25L)))
                          {
                              auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 25L*x0), static_cast<int64_t>(9L));
      ...
  - title: getitem then neg_ on a later call returns a copy, not a view
    kind: alias
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [33], values: [8.0, -2.0, -14.0, 15.0, -5.0, -10.0, 3.0, -12.0,
            -15.0, 9.0, 7.0, -9.0, 13.0, -6.0, -13.0, -8.0, 10.0, -3.0, 6.0, 4.0, -4.0, -16.0, -11.0,
            1.0, -17.0, 14.0, 5.0, 2.0, -7.0, -1.0, 11.0, 12.0, 0.0]}
      setup:
        - x = flip(base, [0])
        - view = view(base, [-1])
        - view2 = view[29:32]
        - a = view(view2, [3])
      body:
        - y = x[...]
        - neg_(a)
      outputs: [y]
      later_calls:
        - inputs:
            x: {dtype: float32, shape: [36], values: [0.4293518662452698, -2.1554524898529053, -0.995343029499054,
                0.7711431384086609, 0.010080886073410511, 1.3236041069030762, 0.009458321146667004, -1.7117059230804443,
                -0.3873741328716278, -2.5763895511627197, -0.5384194850921631, -1.8124605417251587, -0.4745855927467346,
                2.9883809089660645, -0.2502715289592743, 1.6898256540298462, 2.7206788063049316, -0.2845071852207184,
                1.3383079767227173, 0.6417001485824585, -2.8900201320648193, 2.7031283378601074, 2.0414955615997314,
                -1.9504761695861816, -0.7055800557136536, 1.005893588066101, -1.1713474988937378, -0.656425416469574,
                0.2029982954263687, 0.42501017451286316, 1.0441642999649048, -2.638439655303955, 1.2889467477798462,
                -1.909630298614502, -1.4802132844924927, -2.6292734146118164]}
          setup:
            - view = view(x, [-1])
            - view2 = view[4:7]
            - a = view(view2, [3])
        - inputs:
            base: {dtype: float32, shape: [33], values: [8.0, -2.0, -14.0, 15.0, -5.0, -10.0, 3.0, -12.0,
                -15.0, 9.0, 7.0, -9.0, 13.0, -6.0, -13.0, -8.0, 10.0, -3.0, 6.0, 4.0, -4.0, -16.0, -11.0,
                1.0, -17.0, 14.0, 5.0, 2.0, -7.0, -1.0, 11.0, 12.0, 0.0]}
          setup:
            - x = flip(base, [0])
            - view = view(base, [-1])
            - view2 = view[29:32]
            - a = view(view2, [3])
    compile: {backend: inductor, device: cpu}
    divergence:
      call: 3
      where: y
      with: x
      eager: true
      compiled: false
    first_wrong_stage: aot_eager
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: alias
        needs: [a later call with other values, op getitem, sliced]
        may_need: [op alias, op neg, particular sizes, particular values, varied values]
    triggers:
      - {ops: [getitem], traits: [a later call with other values]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          sym_size_int = torch.ops.aten.sym_size.int(arg0_1, 0)
          as_strided_1 = torch.ops.aten.as_strided.default(arg0_1, [3], [1], 4)
          neg = torch.ops.aten.neg.default(as_strided_1)
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, neg, [3], [1], 4)
          copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
          as_strided_3 = torch.ops.aten.as_strided.default(as_strided_scatter, [sym_size_int], [1], 0)
          alias_1 = torch.ops.aten.alias.default(as_strided_3)
          return (alias_1,)
  - title: neg then neg_ on a later call returns 12, not -12
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [33], values: [8.0, -2.0, -14.0, 15.0, -5.0, -10.0, 3.0, -12.0,
            -15.0, 9.0, 7.0, -9.0, 13.0, -6.0, -13.0, -8.0, 10.0, -3.0, 6.0, 4.0, -4.0, -16.0, -11.0,
            1.0, -17.0, 14.0, 5.0, 2.0, -7.0, -1.0, 11.0, 12.0, 0.0]}
      setup:
        - view = flip(base, [0])
        - view2 = view(base, [-1])
        - view3 = view2[29:32]
        - a = view(view3, [3])
        - x = unsqueeze(view, dim=-2)
      body:
        - y = neg(x)
        - neg_(a)
      outputs: [a, y]
      later_calls:
        - inputs:
            view: {dtype: float32, shape: [36], values: [0.4293518662452698, -2.1554524898529053, -0.995343029499054,
                0.7711431384086609, 0.010080886073410511, 1.3236041069030762, 0.009458321146667004, -1.7117059230804443,
                -0.3873741328716278, -2.5763895511627197, -0.5384194850921631, -1.8124605417251587, -0.4745855927467346,
                2.9883809089660645, -0.2502715289592743, 1.6898256540298462, 2.7206788063049316, -0.2845071852207184,
                1.3383079767227173, 0.6417001485824585, -2.8900201320648193, 2.7031283378601074, 2.0414955615997314,
                -1.9504761695861816, -0.7055800557136536, 1.005893588066101, -1.1713474988937378, -0.656425416469574,
                0.2029982954263687, 0.42501017451286316, 1.0441642999649048, -2.638439655303955, 1.2889467477798462,
                -1.909630298614502, -1.4802132844924927, -2.6292734146118164]}
          setup:
            - view2 = view(view, [-1])
            - view3 = view2[4:7]
            - a = view(view3, [3])
            - x = unsqueeze(view, dim=-2)
        - inputs:
            base: {dtype: float32, shape: [33], values: [8.0, -2.0, -14.0, 15.0, -5.0, -10.0, 3.0, -12.0,
                -15.0, 9.0, 7.0, -9.0, 13.0, -6.0, -13.0, -8.0, 10.0, -3.0, 6.0, 4.0, -4.0, -16.0, -11.0,
                1.0, -17.0, 14.0, 5.0, 2.0, -7.0, -1.0, 11.0, 12.0, 0.0]}
          setup:
            - view = flip(base, [0])
            - view2 = view(base, [-1])
            - view3 = view2[29:32]
            - a = view(view3, [3])
            - x = unsqueeze(view, dim=-2)
    compile: {backend: inductor, device: cpu}
    divergence:
      call: 3
      where: a
      element: [2]
      eager: -12.0
      compiled: 12.0
      float64: -12.0
      wrong: 3 of 3
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: result
        needs: [a later call with other values, op neg, op neg_, size 1, sliced]
        may_need: [particular sizes]
    triggers:
      - {ops: [neg], traits: [a later call with other values]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [1, arg1_1], [arg1_1, 1], 0)
          as_strided_1 = torch.ops.aten.as_strided.default(arg0_1, [3], [1], 4)
          neg = torch.ops.aten.neg.default(as_strided)
          neg_1 = torch.ops.aten.neg.default(as_strided_1)
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, neg_1, [3], [1], 4)
          copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
          return (neg,)
upstream: https://github.com/pytorch/pytorch/issues/139789
# This join is model-labelled.
same_as: ['inductor/aot-autograd/alias/a later call with other values,op getitem,sliced', 'inductor/aot-autograd/result/a
    later call with other values,op neg,op neg_,size 1,sliced', 'inductor/cpp/RuntimeError: inductor_cpu_throw_if_integer_div_error,
    cpp_prefix.h:N, ZeroDivisionError in output_code/a later call with other sharing,a write,aliased']
