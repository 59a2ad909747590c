format: 3
title: 'gather of a transposed tensor generates C++ that fails: was not declared in this scope'
kind: error
severity: bug
reason: 'CppCompileError: X was not declared in this scope in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/cpp/aten.gather/CppCompileError: N was not declared in this scope in cpp_builder/particular arguments,strided'
replay: python -m fuzz replay crashes/error-gather-e52915.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
    a: {dtype: int64, shape: [2, 2, 2], values: [0, 1, 0, 0, 1, 1, 0, 0]}
  setup:
    - x = permute(base, [0, 2, 1])
  body:
    - y = gather(x, 0, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: ‘tmp8’ was not declared in this scope
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
  exception: CppCompileError
first_wrong_stage: inductor
blame: tiling, in the code for aten.gather.default (_inductor/codegen/cpp.py)
cured_by: [feature tiling, lowering aten.gather.default]
diagnoses:
  - release: 2.11.0+cu130
    stage: cpp
    parts: [aten.gather]
    harm: error
    words: 'CppCompileError: N was not declared in this scope in cpp_builder'
    gist: N was not declared in this scope
    needs: [particular arguments, strided]
    may_need: [integer]
triggers:
  - {ops: [gather], traits: [integer, strided]}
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
                         float* out_ptr0)
  {
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
              {
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(2L); x2+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(2L)))
                          {
                              alignas(std::max(std::size_t(8), alignof(float))) float tmp12[8*8];
                              transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr1 + static_cast<int64_t>(x1 + 2L*x2 + 4L*tmp8), static_cast<int64_t>(2L), tmp12, static_cast<int64_t>(2L));
                              for (long x1_inner = 0; x1_inner < static_cast<int64_t>(2L); x1_inner++)
                              {
                                  auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr0 + static_cast<int64_t>(x2 + 2L*x1 + 2L*x1_inner + 4L*x0), static_cast<int64_t>(2L));
                                  auto tmp1 = 2L;
                                  auto tmp2 = c10::convert<int64_t>(tmp1);
                                  auto tmp3 = at::vec::VectorizedN<int64_t,2>(tmp2);
                                  auto tmp4 = tmp0 + tmp3;
                                  auto tmp5 = static_cast<int64_t>(0);
                                  auto tmp6 = at::vec::VectorizedN<int64_t,2>(tmp5);
                                  auto tmp7 = at::vec::VecMask<int64_t,2>(tmp0 < tmp6);
                                  auto tmp8 = decltype(tmp4)::blendv(tmp0, tmp4, tmp7.template cast<int64_t,2>());
                                  auto tmp9 =
                                  [&]
                                  {
                                      __at_align__ std::array<int64_t, 8> tmpbuf;
                                      tmp8.store(tmpbuf.data(), static_cast<int64_t>(2L));
                                      return tmpbuf;
                                  }
                                  ()
                                  ;
                                  auto tmp10 =
                                  [&]
                                  {
  ...
upstream: null
