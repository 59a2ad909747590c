format: 3
title: ldexp of a float64 tensor returns dtype float32, not float64
kind: dtype
severity: bug
signature: inductor/lowering/aten.ldexp/result/float64
replay: python -m fuzz replay crashes/dtype-ldexp-71d7a9.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float64, shape: [1], values: [0.0]}
  body:
    - y = ldexp(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: float64
  compiled: float32
first_wrong_stage: inductor
blame: ldexp_lowering, in the lowering of aten.ldexp.Tensor (_inductor/lowering.py:1366)
cured_by: [lowering aten.ldexp.Tensor]
diagnoses:
  - release: 2.16.0+cu132
    stage: lowering
    parts: [aten.ldexp]
    harm: result
    needs: [float64]
    may_need: [particular values, varied values]
    entry: ldexp_lowering
    lines: {ldexp_lowering: [2, 4, 5, 7, 8, 10, 18, 20, 26, 27, 28, 29], ldexp_lowering/compute_fallback: [
        1, 2, 3, 4]}
triggers:
  - {ops: [ldexp], traits: [float64]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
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
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         const double* in_ptr1,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = in_ptr1[static_cast<int64_t>(0L)];
                  auto tmp2 = c10::convert<float>(tmp1);
                  auto tmp3 = static_cast<float>(2.0);
                  auto tmp4 = std::pow(tmp3, tmp2);
                  auto tmp5 = float(tmp0 * tmp4);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp5;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/aten.ldexp/result/half
other_programs:
  - title: ldexp of a float16 tensor returns dtype float16, not float32
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: float16, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y = ldexp(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: float32
      compiled: float16
    first_wrong_stage: inductor
    blame: ldexp_lowering, in the lowering of aten.ldexp.Tensor (_inductor/lowering.py:1366)
    cured_by: [lowering aten.ldexp.Tensor]
    diagnoses:
      - release: 2.16.0+cu132
        stage: lowering
        parts: [aten.ldexp]
        harm: result
        needs: [half]
        may_need: [particular values, varied values]
        entry: ldexp_lowering
        lines: {_has_saved_lowp_output_use: [1, 4, 5, 6, 10, 11], ldexp_lowering: [2, 4, 5, 7, 8, 10,
            18, 20, 26, 27, 28, 29], ldexp_lowering/compute_fallback: [1, 2, 3, 4]}
    triggers:
      - {ops: [ldexp], traits: [half]}
    generated: |-
      extern "C"  void  kernel(const at::Half* in_ptr0,
                             const float* in_ptr1,
                             at::Half* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                      auto tmp2 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp1 = c10::convert<float>(tmp0);
                      auto tmp3 = c10::convert<float>(tmp2);
                      auto tmp4 = static_cast<float>(2.0);
                      auto tmp5 = std::pow(tmp4, tmp3);
                      auto tmp6 = float(tmp1 * tmp5);
                      auto tmp7 = c10::convert<at::Half>(tmp6);
                      out_ptr0[static_cast<int64_t>(0L)] = tmp7;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: ldexp of a float16 tensor gives the wrong gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        x: {dtype: float16, shape: [1], requires_grad: true, values: [-1.0]}
        a: {dtype: float32, shape: [1], requires_grad: true, values: [0.0]}
      body:
        - y = ldexp(x, a)
      outputs: [y]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x
      element: [0]
      eager: 1.0
      compiled: 0.0
      float64: 1.0
      wrong: 1 of 1
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: inductor
    blame: the cpp stage, in the code for aten.ldexp.Tensor
    cured_by: [lowering aten.ldexp.Tensor]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [aten.ldexp]
        harm: result
        needs: [half]
        entry: ldexp_lowering
        lines: {CppKernelProxy.is_lowp_fp_scheduler: [7], CppKernelProxy.legalize_lowp_fp_dtype_loopbody/add_to_dtype: [
            68, 70, 71, 72, 73, 75, 76, 79, 84, 86, 87, 88, 89, 90, 91, 93, 95, 128, 129, 131, 134, 135,
            136, 149, 150], CppKernelProxy.legalize_lowp_fp_dtype_loopbody/add_to_dtype/<genexpr>: [0],
          CppKernelProxy.legalize_lowp_fp_dtype_loopbody/add_to_dtype/<lambda>: [0], CppKernelProxy.legalize_lowp_fp_dtype_loopbody/add_to_dtype/get_input_dtype: [
            4, 6, 12], CppKernelProxy.legalize_lowp_fp_dtype_loopbody/add_to_dtype/get_output_dtype: [
            6, 12, 13, 16], CppKernelProxy.legalize_lowp_fp_dtype_loopbody/add_to_dtype/is_lowp_fp_sink: [
            2, 4, 5, 6, 10], CppKernelProxy.legalize_lowp_fp_dtype_loopbody/add_to_dtype/is_lowp_fp_source: [
            2, 4], CppKernelProxy.legalize_lowp_fp_dtype_loopbody/add_to_dtype/is_lowp_fp_source_no_promote: [
            4, 5], CppKernelProxy.legalize_lowp_fp_dtype_loopbody/add_to_dtype/is_lowp_fp_source_no_promote/<genexpr>: [
            0, 1], _has_saved_lowp_output_use: [1, 4, 5, 6, 10, 11]}
    triggers:
      - {ops: [ldexp], traits: [backward, half]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             const float* in_ptr2,
                             float* out_ptr0,
                             at::Half* out_ptr1)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                      auto tmp1 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp2 = float(tmp0 * tmp1);
                      auto tmp3 = static_cast<float>(0.6931471805599453);
                      auto tmp4 = float(tmp2 * tmp3);
                      out_ptr0[static_cast<int64_t>(0L)] = tmp4;
                  }
              }
          }
          {
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                      auto tmp1 = in_ptr2[static_cast<int64_t>(0L)];
                      auto tmp2 = std::exp2(tmp1);
                      auto tmp3 = float(tmp0 * tmp2);
                      auto tmp4 = c10::convert<at::Half>(tmp3);
                      out_ptr1[static_cast<int64_t>(0L)] = tmp4;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: ldexp of a float16 tensor returns dtype float32, not float16
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: int64, shape: [1], values: [-1]}
        a: {dtype: float16, shape: [1], values: [0.0]}
      body:
        - y = ldexp(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: float16
      compiled: float32
    first_wrong_stage: inductor
    blame: ldexp_lowering, in the lowering of aten.ldexp.Tensor (_inductor/lowering.py:1366)
    cured_by: [lowering aten.ldexp.Tensor]
    diagnoses:
      - release: 2.16.0+cu132
        stage: lowering
        parts: [aten.ldexp]
        harm: result
        needs: [half, integer]
        may_need: [particular values, varied values]
        entry: ldexp_lowering
        lines: {ldexp_lowering: [2, 4, 5, 7, 8, 10, 18, 20, 26, 27, 28, 29], ldexp_lowering/compute_fallback: [
            1, 2, 3, 4]}
    triggers:
      - {ops: [ldexp], traits: [half, integer]}
    generated: |-
      extern "C"  void  kernel(const int64_t* in_ptr0,
                             const at::Half* in_ptr1,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                      auto tmp1 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp2 = c10::convert<float>(tmp1);
                      auto tmp3 = static_cast<float>(2.0);
                      auto tmp4 = std::pow(tmp3, tmp2);
                      auto tmp5 = float(tmp0 * tmp4);
                      out_ptr0[static_cast<int64_t>(0L)] = tmp5;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
# This join is model-labelled.
same_as: [inductor/cpp/aten.ldexp/result/half]
