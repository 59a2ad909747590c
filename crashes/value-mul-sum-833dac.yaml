format: 3
title: 'flip then mul then sum of a transposed tensor crashes: SIGABRT'
kind: crash
severity: bug
signature: inductor/cpp/feature tiling/lowering aten.sum.dim_IntList/value/flip+mul+sum/fused,strided
replay: python -m fuzz replay crashes/value-mul-sum-833dac.yaml
program:
  inputs:
    base: {dtype: float32, shape: [18, 6, 18], values: {recipe: small-integers, seed: 0}}
  setup:
    - x = permute(base, [1, 0, 2])
  body:
    - y1 = flip(x, [2])
    - y2 = mul(x, y1)
    - y3 = sum(y2, 2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  cause: SIGABRT
  output: corrupted size vs. prev_size
first_wrong_stage: inductor
blame: tiling, in the code for aten.sum.dim_IntList (_inductor/codegen/cpp.py)
cured_by: [feature tiling, lowering aten.sum.dim_IntList]
related:
  - gradient-log_softmax-smooth_l1_loss-854b58.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [tiling]
    harm: result
    needs: [op flip, op mul, op sum, strided]
    may_need: [particular arguments]
    entry: sum_
    lines: {CppKernel.gen_body: [6, 7, 8, 13], CppKernel.scale_index_with_offset: [3, 4, 5, 6], CppTile2DKernel.__init__: [
        9, 10, 11, 12, 13, 14, 16, 17, 18, 19, 20, 21], CppTile2DKernel.codegen_inner_loops: [1, 2, 7,
        8], CppTile2DKernel.gen_transposed_tile_load_store: [4, 5, 6, 7, 8, 9, 10, 14, 15, 18, 19, 20,
        22, 23, 24, 31, 32, 33, 35, 37, 38, 43, 44, 48, 49, 50, 52, 53, 56, 58], CppTile2DKernel.need_vec_transpose: [
        1, 2, 5, 7, 8, 9, 10, 11, 12, 13, 14], CppVecKernel._load_or_store_non_contiguous: [25, 27, 30,
        31, 33, 39, 45, 70, 71, 72, 73, 74, 75, 76, 78, 79, 83, 84, 86, 87, 89, 99, 100, 102, 103, 112,
        113, 116, 117, 118, 119, 121, 122, 124, 130, 131, 134, 138, 139, 140, 141, 142, 143, 148, 149,
        151, 152], CppVecKernel._load_or_store_non_contiguous/<genexpr>: [0, 2, 3], CppVecKernel._load_or_store_non_contiguous/get_result_size: [
        1, 4], CppVecKernel._load_or_store_non_contiguous/get_tiling_size: [1, 4], CppVecKernel.reduction: [
        256, 257, 262], CppVecKernel.store_reduction: [18, 36], TilingSelect.select_tiling: [180, 181]}
  - release: 2.13.0+cpu
    stage: cpp
    parts: [tiling]
    harm: result
    needs: [op flip, op mul, op sum, strided]
    may_need: [op rev, particular arguments]
    entry: sum_
    lines: {CppKernel.gen_body: [5, 6, 7, 12], CppKernel.scale_index_with_offset: [3, 4, 5, 6], CppTile2DKernel.__init__: [
        9, 10, 11, 12, 13, 14, 16, 17, 18, 19, 20, 21], CppTile2DKernel.codegen_inner_loops: [1, 2, 7,
        8], CppTile2DKernel.gen_transposed_tile_load_store: [4, 5, 6, 7, 8, 9, 10, 14, 15, 18, 19, 20,
        22, 23, 24, 31, 32, 33, 35, 37, 38, 43, 44, 48, 49, 50, 52, 53, 56, 58], CppTile2DKernel.need_vec_transpose: [
        1, 2, 5, 7, 8, 9, 10, 11, 12, 13, 14], CppVecKernel._load_or_store_non_contiguous: [25, 26, 28,
        29, 31, 37, 43, 65, 66, 67, 68, 69, 70, 71, 73, 74, 78, 79, 81, 82, 84, 91, 92, 94, 95, 102, 103,
        106, 107, 108, 109, 111, 112, 114, 120, 121, 124, 128, 129, 130, 131, 132, 133, 138, 139, 140,
        141], CppVecKernel._load_or_store_non_contiguous/<genexpr>: [0, 2, 3], CppVecKernel._load_or_store_non_contiguous/get_result_size: [
        1, 4], CppVecKernel._load_or_store_non_contiguous/get_tiling_size: [1, 4], CppVecKernel.reduction: [
        242, 243, 248], CppVecKernel.store_reduction: [18, 36], TilingSelect.select_tiling: [179, 180]}
triggers:
  - {ops: [flip, mul, sum], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 5 of 5
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(18L); x0+=static_cast<int64_t>(16L))
          {
              #pragma GCC ivdep
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(6L); x1+=static_cast<int64_t>(1L))
              {
                  {
                      float tmp_acc0 = 0;
                      at::vec::Vectorized<float> tmp_acc0_vec = at::vec::Vectorized<float>(0);
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(18L); x2+=static_cast<int64_t>(16L))
                      {
                          {
                              if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L) && x2 >= static_cast<int64_t>(0) && x2 < static_cast<int64_t>(16L)))
                              {
                                  alignas(std::max(std::size_t(16), alignof(float))) float tmp0[16*16];
                                  transpose_mxn<float,static_cast<int64_t>(16),static_cast<int64_t>(16),false>(in_ptr0 + static_cast<int64_t>(x2 + 18L*x1 + 108L*x0), static_cast<int64_t>(108L), tmp0, static_cast<int64_t>(16));
                                  for (long x2_inner = 0; x2_inner < static_cast<int64_t>(16); x2_inner++)
                                  {
                                      auto tmp1 = at::vec::Vectorized<float>::loadu(tmp0 + static_cast<int64_t>(16L*x2_inner), static_cast<int64_t>(16));
                                      auto tmp2 =
                                      [&]
                                      {
                                          __at_align__ std::array<float, 16> tmpbuf;
                                          #pragma GCC unroll 16
                                          for (long x0_inner = 0; x0_inner < static_cast<int64_t>(16); x0_inner++)
                                          {
                                              tmpbuf[x0_inner] = in_ptr0[static_cast<int64_t>(17L + ((-1L)*x2) + ((-1L)*x2_inner) + 18L*x1 + 108L*x0 + 108L*x0_inner)];
                                          }
                                          return at::vec::Vectorized<float>::loadu(tmpbuf.data(), static_cast<int64_t>(16));
                                      }
                                      ()
                                      ;
                                      auto tmp3 = tmp1 * tmp2;
                                      tmp_acc0_vec = tmp_acc0_vec + tmp3;
                                  }
  ...
also_named:
  - inductor/cpp/crash/flip+index_fill+mul+sum/fused,strided
  - inductor/cpp/feature tiling/lowering aten.sum.dim_IntList/crash/flip+mul+sum/fused,strided
  - inductor/cpp/tiling/result/op flip,op sum,particular sizes,strided
other_programs:
  - title: 'flip then add then sum of a transposed tensor crashes: SIGABRT'
    kind: crash
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [8, 2, 8], values: [-153.0, -7.0, 32.0, 117.0, 73.0, -24.0, -158.0,
            181.0, 55.0, -68.0, -61.0, -76.0, 167.0, -69.0, -52.0, 178.0, 137.0, -65.0, 49.0, 143.0, -83.0,
            168.0, 150.0, 185.0, 74.0, 147.0, 9.0, 184.0, 81.0, -44.0, -34.0, 90.0, -161.0, 127.0, 45.0,
            -108.0, 54.0, 39.0, -20.0, -181.0, -16.0, 83.0, -124.0, 86.0, 105.0, -186.0, -173.0, -29.0,
            118.0, 84.0, 43.0, 138.0, -156.0, 27.0, 2.0, 93.0, -188.0, 151.0, -32.0, 1.0, -9.0, 95.0,
            4.0, -191.0, -182.0, 188.0, -139.0, -30.0, -189.0, 119.0, 50.0, 91.0, 10.0, 34.0, -78.0, 70.0,
            -132.0, -111.0, 146.0, -134.0, 23.0, -13.0, -75.0, -3.0, 112.0, 68.0, -56.0, 37.0, 51.0, -8.0,
            65.0, 186.0, -120.0, -100.0, 5.0, -154.0, -180.0, -117.0, -192.0, 128.0, -187.0, 170.0, 76.0,
            47.0, -97.0, -87.0, -63.0, -143.0, -160.0, 174.0, 18.0, -175.0, -105.0, -113.0, -171.0, 165.0,
            189.0, -174.0, 67.0, 134.0, -183.0, 97.0, -177.0, 61.0, -79.0, -165.0, -98.0, 155.0]}
      setup:
        - x = permute(base, [1, 0, 2])
      body:
        - y1 = flip(x, [2])
        - y2 = add(x, y1)
        - y3 = sum(y2, 2)
      outputs: [y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      cause: SIGABRT
      output: 'malloc_consolidate(): invalid chunk size'
    first_wrong_stage: inductor
    blame: tiling, in the code for aten.sum.dim_IntList (_inductor/codegen/cpp.py)
    cured_by: [feature tiling, lowering aten.sum.dim_IntList]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [tiling]
        harm: result
        needs: [op flip, op sum, strided]
        may_need: [op add, particular arguments]
        entry: sum_
        lines: {CppKernel.gen_body: [6, 7, 8, 13], CppKernel.scale_index_with_offset: [3, 4, 5, 6], CppTile2DKernel.__init__: [
            9, 10, 11, 12, 13, 14, 16, 17, 18, 19, 20, 21], CppTile2DKernel.codegen_inner_loops: [1, 2,
            7, 8], CppTile2DKernel.gen_transposed_tile_load_store: [4, 5, 6, 7, 8, 9, 10, 14, 15, 18,
            19, 20, 22, 23, 24, 31, 32, 33, 35, 37, 38, 43, 44, 48, 49, 50, 52, 53, 56, 58], CppTile2DKernel.need_vec_transpose: [
            1, 2, 5, 7, 8, 9, 10, 11, 12, 13, 14], CppVecKernel._load_or_store_non_contiguous: [25, 27,
            30, 31, 33, 39, 45, 70, 71, 72, 73, 74, 75, 76, 78, 79, 83, 84, 86, 87, 89, 99, 100, 102,
            103, 112, 113, 116, 117, 118, 119, 121, 122, 124, 130, 131, 134, 138, 139, 140, 141, 142,
            143, 148, 149, 151, 152], CppVecKernel._load_or_store_non_contiguous/<genexpr>: [0, 2, 3],
          CppVecKernel._load_or_store_non_contiguous/get_result_size: [1, 4], CppVecKernel._load_or_store_non_contiguous/get_tiling_size: [
            1, 4], CppVecKernel.reduction: [256, 257, 262], CppVecKernel.store_reduction: [18, 36], TilingSelect.select_tiling: [
            180, 181]}
      - release: 2.13.0+cpu
        stage: cpp
        parts: [tiling]
        harm: result
        needs: [op flip, op sum, particular sizes, strided]
        may_need: [op add, particular arguments]
        entry: sum_
        lines: {CppKernel.gen_body: [5, 6, 7, 12], CppKernel.scale_index_with_offset: [3, 4, 5, 6], CppTile2DKernel.__init__: [
            9, 10, 11, 12, 13, 14, 16, 17, 18, 19, 20, 21], CppTile2DKernel.codegen_inner_loops: [1, 2,
            7, 8], CppTile2DKernel.gen_transposed_tile_load_store: [4, 5, 6, 7, 8, 9, 10, 14, 15, 18,
            19, 20, 22, 23, 24, 31, 32, 33, 35, 37, 38, 43, 44, 48, 49, 50, 52, 53, 56, 58], CppTile2DKernel.need_vec_transpose: [
            1, 2, 5, 7, 8, 9, 10, 11, 12, 13, 14], CppVecKernel._load_or_store_non_contiguous: [25, 26,
            28, 29, 31, 37, 43, 65, 66, 67, 68, 69, 70, 71, 73, 74, 78, 79, 81, 82, 84, 91, 92, 94, 95,
            102, 103, 106, 107, 108, 109, 111, 112, 114, 120, 121, 124, 128, 129, 130, 131, 132, 133,
            138, 139, 140, 141], CppVecKernel._load_or_store_non_contiguous/<genexpr>: [0, 2, 3], CppVecKernel._load_or_store_non_contiguous/get_result_size: [
            1, 4], CppVecKernel._load_or_store_non_contiguous/get_tiling_size: [1, 4], CppVecKernel.reduction: [
            242, 243, 248], CppVecKernel.store_reduction: [18, 36], TilingSelect.select_tiling: [179,
            180]}
    triggers:
      - {ops: [flip, sum], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(8L); x0+=static_cast<int64_t>(16L))
              {
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
                  {
                      {
                          float tmp_acc0 = 0;
                          at::vec::Vectorized<float> tmp_acc0_vec = at::vec::Vectorized<float>(0);
                          for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(8L); x2+=static_cast<int64_t>(16L))
                          {
                              {
                                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(8L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(8L)))
                                  {
                                      alignas(std::max(std::size_t(16), alignof(float))) float tmp0[16*16];
                                      transpose_mxn<float,static_cast<int64_t>(8L),static_cast<int64_t>(8L),false>(in_ptr0 + static_cast<int64_t>(x2 + 8L*x1 + 16L*x0), static_cast<int64_t>(16L), tmp0, static_cast<int64_t>(8L));
                                      for (long x2_inner = 0; x2_inner < static_cast<int64_t>(8L); x2_inner++)
                                      {
                                          auto tmp1 = at::vec::Vectorized<float>::loadu(tmp0 + static_cast<int64_t>(8L*x2_inner), static_cast<int64_t>(8L));
                                          auto tmp2 =
                                          [&]
                                          {
                                              __at_align__ std::array<float, 16> tmpbuf;
                                              #pragma GCC unroll 16
                                              for (long x0_inner = 0; x0_inner < static_cast<int64_t>(8L); x0_inner++)
                                              {
                                                  tmpbuf[x0_inner] = in_ptr0[static_cast<int64_t>(7L + ((-1L)*x2) + ((-1L)*x2_inner) + 8L*x1 + 16L*x0 + 16L*x0_inner)];
                                              }
                                              return at::vec::Vectorized<float>::loadu(tmpbuf.data(), static_cast<int64_t>(8L));
                                          }
                                          ()
                                          ;
                                          auto tmp3 = tmp1 + tmp2;
                                          tmp_acc0_vec = sum_masked_reduce(tmp_acc0_vec, tmp3, static_cast<int64_t>(8L));
                                      }
      ...
  - title: 'flip then mul then sum of a transposed tensor crashes: SIGABRT'
    kind: crash
    severity: bug
    program:
      inputs:
        a: {dtype: int64, shape: [1], values: [1]}
        base: {dtype: float32, shape: [2, 10, 10], values: {recipe: small-integers, seed: 1}}
      setup:
        - x = permute(base, [0, 2, 1])
      body:
        - y1 = index_fill(x, 1, a, 2.0)
        - y2 = flip(y1, [2])
        - y3 = mul(y1, y2)
        - y4 = sum(y3, 2)
      outputs: [y4]
    compile: {backend: inductor, device: cpu}
    divergence:
      cause: SIGABRT
      output: 'free(): invalid pointer'
    first_wrong_stage: inductor
    blame: CppVecKernel._load_or_store_non_contiguous, in the code for aten.sum.dim_IntList (_inductor/codegen/cpp.py:3125)
    cured_by: [feature tiling, lowering aten.sum.dim_IntList]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [tiling]
        harm: result
        needs: [op flip, op index_fill, op mul, op sum, strided]
        may_need: [particular arguments]
        entry: sum_
        lines: {CppTile2DKernel.codegen_inner_loops: [7, 8], CppTile2DKernel.gen_transposed_tile_load_store: [
            18, 19, 20], CppVecKernel._load_or_store_non_contiguous: [25, 27, 30, 31, 33, 39, 45, 70,
            71, 72, 73, 74, 75, 76, 78, 79, 83, 84, 86, 87, 89, 99, 100, 102, 103, 112, 113, 116, 117,
            118, 119, 121, 122, 124, 130, 131, 134, 138, 139, 140, 141, 142, 143, 148, 149, 151, 152],
          CppVecKernel._load_or_store_non_contiguous/<genexpr>: [0, 2, 3], CppVecKernel._load_or_store_non_contiguous/get_result_size: [
            1, 4], CppVecKernel._load_or_store_non_contiguous/get_tiling_size: [1, 4]}
      - release: 2.13.0+cpu
        stage: cpp
        parts: [tiling]
        harm: result
        needs: [op flip, op index_fill, op mul, op sum, strided]
        may_need: [op contiguous, op copy_strided, op expand, op index_copy, op index_put, op rev, op
            scalar_tensor, particular arguments]
        entry: sum_
        lines: {CppTile2DKernel.codegen_inner_loops: [7, 8], CppTile2DKernel.gen_transposed_tile_load_store: [
            18, 19, 20], CppVecKernel._load_or_store_non_contiguous: [25, 26, 28, 29, 31, 37, 43, 65,
            66, 67, 68, 69, 70, 71, 73, 74, 78, 79, 81, 82, 84, 91, 92, 94, 95, 102, 103, 106, 107, 108,
            109, 111, 112, 114, 120, 121, 124, 128, 129, 130, 131, 132, 133, 138, 139, 140, 141], CppVecKernel._load_or_store_non_contiguous/<genexpr>: [
            0, 2, 3], CppVecKernel._load_or_store_non_contiguous/get_result_size: [1, 4], CppVecKernel._load_or_store_non_contiguous/get_tiling_size: [
            1, 4]}
    triggers:
      - {ops: [flip, index_fill, mul, sum], traits: [integer, strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const int64_t* in_ptr1,
                             float* out_ptr0,
                             float* out_ptr1,
                             float* out_ptr2)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(200L); x0+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(192L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                          tmp0.store(out_ptr0 + static_cast<int64_t>(x0));
                      }
                      if(C10_UNLIKELY(x0 >= static_cast<int64_t>(192L) && x0 < static_cast<int64_t>(200L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8L));
                          tmp0.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8L));
                      }
                  }
              }
          }
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(20L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = in_ptr1[static_cast<int64_t>(0L)];
                          auto tmp1 = 10L;
                          auto tmp2 = c10::convert<int64_t>(tmp1);
                          auto tmp3 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp0) + static_cast<std::make_unsigned_t<int64_t>>(tmp2));
                          auto tmp4 = tmp0 < 0;
                          auto tmp5 = tmp4 ? tmp3 : tmp0;
                          auto tmp6 = tmp5;
                          auto tmp7 = c10::convert<int64_t>(tmp6);
                          TORCH_CHECK((0 <= tmp7) & (tmp7 < 10L), "index out of bounds: 0 <= tmp7 < 10L");
      ...
upstream: null
# This join is model-labelled.
same_as:
  - 'inductor/cpp/feature tiling/lowering aten.sum.dim_IntList/value/flip+mul+sum/fused,strided'
  - 'inductor/cpp/tiling/result/op flip,op sum,particular sizes,strided'
