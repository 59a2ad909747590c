format: 2
title: neg then neg_ on arguments that share storage on a later call returns 7, not -12
kind: value
severity: bug
signature: inductor/guards/arguments that share storage at other offsets
replay: python -m fuzz replay crashes/value-neg-neg-ed6ca6.yaml
program:
  inputs:
    base: {dtype: float32, shape: [26], values: [-9.0, -12.0, 5.0, 12.0, -7.0, -1.0, -4.0, 6.0, 1.0, 13.0,
        0.0, 2.0, -2.0, -8.0, -3.0, 9.0, 10.0, 11.0, -10.0, 4.0, 8.0, -5.0, -11.0, -6.0, 3.0, 7.0]}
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
        base2: {dtype: float32, shape: [26], values: [-9.0, -12.0, 5.0, 12.0, -7.0, -1.0, -4.0, 6.0, 1.0,
            13.0, 0.0, 2.0, -2.0, -8.0, -3.0, 9.0, 10.0, 11.0, -10.0, 4.0, 8.0, -5.0, -11.0, -6.0, 3.0,
            7.0]}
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
first_wrong_stage: aot_eager
triggers:
  - {ops: [cat], traits: [aliased, fused, recalled, strided]}
  - {ops: [neg, neg_], traits: [aliased, fused, recalled, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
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
also_named:
  - inductor/aot-autograd/value/neg+neg_/aliased,fused,recalled,strided
  - 'inductor/error/AssertionError: wrong size or stride from input in output_code'
other_programs:
  - title: 'view_as_real then index_select then index_add_ raises AssertionError: wrong size or stride
      from...'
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
      frames: [output_code.__call__, runtime_wrappers.__call__]
      exception: AssertionError
      message: wrong size or stride from input
      raised_in: __call__ (_inductor/output_code.py)
    first_wrong_stage: inductor
    blame: raised in __call__ (_inductor/output_code.py)
    triggers:
      - {ops: [index_add_, index_select, view_as_real], traits: [aliased, complex, fused, recalled]}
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
upstream: null
