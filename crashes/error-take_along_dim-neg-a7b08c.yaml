format: 3
title: 'add with alpha=3 then take_along_dim then neg of a 0-d tensor raises RuntimeError: kernel,:, index out of bounds: <= <'
kind: error
severity: bug
reason: 'RuntimeError: kernel, FILE:N, index out of bounds: N <= X < N in output_code.__call__ < runtime_wrappers.inner_fn'
signature: 'inductor/cpp/aten.neg/RuntimeError: kernel, FILE:N, index out of bounds: N <= N < N in output_code'
replay: python -m fuzz replay crashes/error-take_along_dim-neg-a7b08c.yaml
program:
  inputs:
    x: {dtype: float32, shape: [], values: [1.0]}
    a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
    b: {dtype: int64, shape: [2, 1], values: [1, 0]}
  body:
    - y1 = add(x, a, alpha=3)
    - y2 = take_along_dim(y1, b, dim=1)
    - y3 = neg(y2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  message: 'kernel, cvmp2tdj7g6rpxbgjetm5r3suehyccbszps5zqf4khygckp2awou.main.cpp:49, index out of bounds:
    0 <= tmp13 < 2L'
  frames: [output_code.__call__, runtime_wrappers.inner_fn]
  exception: RuntimeError
  raised_in: __call__ (_inductor/output_code.py)
first_wrong_stage: inductor
blame: raised in __call__ (_inductor/output_code.py)
cured_by: [feature vectorisation, lowering aten.neg.default]
related:
  - mutation-custom_op-add-00454d.yaml
  - error-max_pool1d-ce61cc.yaml
diagnoses:
  - release: 2.11.0+cu130
    stage: cpp
    parts: [aten.neg]
    harm: error
    words: 'RuntimeError: kernel, FILE:N, index out of bounds: N <= N < N in output_code'
    gist: 'kernel, FILE:N, index out of bounds: N <= N < N'
    may_need: [particular arguments]
triggers:
  - {ops: [take_along_dim], traits: [integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    fixed: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const int64_t* in_ptr0,
                         const float* in_ptr1,
                         const float* in_ptr2,
                         float* out_ptr0)
  {
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                  {
                      auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      auto tmp15 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp1 = static_cast<int64_t>(2);
                      auto tmp2 = at::vec::VectorizedN<int64_t,2>(tmp1);
                      auto tmp3 = tmp0 - (decltype(tmp0)::blendv(tmp0 / tmp2, tmp0 / tmp2 - decltype(tmp0)(1), (tmp0 % tmp2 != decltype(tmp0)(0)) & ((tmp0 < decltype(tmp0)(0)) != (tmp2 < decltype(tmp0)(0))))) * tmp2;
                      auto tmp4 = 2L;
                      auto tmp5 = c10::convert<int64_t>(tmp4);
                      auto tmp6 = at::vec::VectorizedN<int64_t,2>(tmp5);
                      auto tmp7 = tmp3 + tmp6;
                      auto tmp8 = static_cast<int64_t>(0);
                      auto tmp9 = at::vec::VectorizedN<int64_t,2>(tmp8);
                      auto tmp10 = at::vec::VecMask<int64_t,2>(tmp3 < tmp9);
                      auto tmp11 = decltype(tmp7)::blendv(tmp3, tmp7, tmp10.template cast<int64_t,2>());
                      auto tmp12 =
                      [&]
                      {
                          __at_align__ std::array<int64_t, 8> tmpbuf;
                          tmp11.store(tmpbuf.data(), static_cast<int64_t>(2L));
                          return tmpbuf;
                      }
                      ()
                      ;
                      auto tmp13 =
                      [&]
                      {
                          __at_align__ std::array<int64_t, 8> tmpbuf;
                          #pragma GCC unroll 8
                          for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                          {
  ...
upstream: null
