format: 2
title: logsigmoid of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/strides of composite pointwise ops
replay: python -m fuzz replay crashes/stride-logsigmoid-bb13ef.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = logsigmoid(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
first_wrong_stage: aot_eager_decomp_partition
blame: log_sigmoid_forward, the decomposition of aten.log_sigmoid_forward.default (_decomp/decompositions.py)
cured_by: [decomposition aten.log_sigmoid_forward.default]
triggers:
  - {ops: [logsigmoid], traits: [strided]}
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
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      full = torch.ops.aten.full.default([], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      minimum = torch.ops.aten.minimum.default(full, arg0_1)
      abs_1 = torch.ops.aten.abs.default(arg0_1)
      neg = torch.ops.aten.neg.default(abs_1)
      exp = torch.ops.aten.exp.default(neg)
      log1p = torch.ops.aten.log1p.default(exp)
      sub = torch.ops.aten.sub.Tensor(minimum, log1p)
      return (sub,)
also_named:
  - inductor/decomposition/stride/binary_cross_entropy
  - inductor/decomposition/stride/fmax
  - inductor/decomposition/stride/heaviside
  - inductor/decomposition/stride/lerp
  - inductor/decomposition/stride/logaddexp
  - inductor/decomposition/stride/logaddexp2
  - inductor/decomposition/stride/logsigmoid
  - inductor/decomposition/stride/xlog1py
  - inductor/decomposition/stride/xlogy
  - inductor/lowering/stride/add/half,integer,strided
  - inductor/lowering/stride/add/half,strided
  - inductor/lowering/stride/add/strided
  - inductor/lowering/stride/copysign
  - inductor/lowering/stride/floor_divide
  - inductor/lowering/stride/ldexp
  - inductor/lowering/stride/logical_and
  - inductor/lowering/stride/pow
  - inductor/lowering/stride/sub
  - 'inductor/meta aten.binary_cross_entropy.default/error/binary_cross_entropy+view/ValueError: Cannot
    view a tensor with shape torch.Size and strides as a in _refs'
  - triton-interpreter/decomposition/stride/fmax
  - triton-interpreter/lowering/stride/floor_divide
other_programs:
  - title: pow of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
      setup:
        - x = permute(base, [1, 0])
      body:
        - y = pow(1, x)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
    first_wrong_stage: inductor
    blame: pow, the meta function of aten.pow.Scalar (_refs/__init__.py)
    cured_by: [meta aten.pow.Scalar]
    triggers:
      - {ops: [pow], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                      {
                          auto tmp0 = static_cast<float>(1.0);
                          auto tmp1 = at::vec::Vectorized<float>(tmp0);
                          tmp1.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: floor_divide of a transposed tensor returns the wrong strides (interpreted)
    kind: stride
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [1, 1], values: [0.0]}
        base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - x = permute(base, [1, 0])
      body:
        - y = floor_divide(x, a)
      outputs: [y]
    compile: {backend: triton-interpreter, device: cpu}
    divergence:
      where: y
      eager: [1, 2]
      compiled: [2, 1]
    first_wrong_stage: triton-interpreter
    blame: div, the meta function of aten.div.Tensor_mode (_refs/__init__.py)
    cured_by: [meta aten.div.Tensor_mode]
    triggers:
      - {ops: [floor_divide], traits: [strided]}
    generated: |-
      def triton_poi_fused_floor_divide_0(in_ptr0, in_ptr1, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 4
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x0 = (xindex % 2)
          x1 = xindex // 2
          x2 = xindex
          tmp0 = tl.load(in_ptr0 + (x1 + 2*x0), xmask, eviction_policy='evict_last')
          tmp1 = tl.load(in_ptr1 + (0))
          tmp2 = tl.broadcast_to(tmp1, [XBLOCK])
          tmp3 = triton.language.div_rn(tmp0, tmp2)
          tmp4 = libdevice.floor(tmp3)
          tl.store(out_ptr0 + (x2), tmp4, xmask)
  - title: logical_and of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1], values: [-1.0]}
        base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - a = permute(base, [1, 0])
      body:
        - y = logical_and(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 2]
      compiled: [2, 1]
    first_wrong_stage: inductor
    blame: logical_and, the meta function of aten.logical_and.default (_refs/__init__.py)
    cured_by: [meta aten.logical_and.default]
    triggers:
      - {ops: [logical_and], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             bool* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                          {
                              alignas(std::max(std::size_t(8), alignof(float))) float tmp2[8*8];
                              transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr1 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L), tmp2, static_cast<int64_t>(2L));
                              for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                              {
                                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                                  auto tmp3 = at::vec::Vectorized<float>::loadu(tmp2 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp1 = c10::convert<bool>(tmp0);
                                  auto tmp4 = at::vec::VecMask<float,1>::from<float,1>(tmp3);
                                  auto tmp5 = at::vec::VecMask<float,1>::from(tmp1);
                                  auto tmp6 = tmp5.template cast<int32_t,1>();
                                  auto tmp7 = tmp4.template cast<int32_t,1>();
                                  auto tmp8 = tmp6 & tmp7;
                                  tmp8.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                              }
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: logaddexp2 of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [1.0]}
        base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - a = permute(base, [1, 0])
      body:
        - y = logaddexp2(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 2]
      compiled: [2, 1]
    first_wrong_stage: aot_eager_decomp_partition
    blame: logaddexp2, the decomposition of aten.logaddexp2.default (_refs/__init__.py)
    cured_by: [decomposition aten.logaddexp2.default]
    triggers:
      - {ops: [logaddexp2], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          expand = torch.ops.aten.expand.default(arg0_1, [2, 2])
          ge = torch.ops.aten.ge.Tensor(expand, arg1_1)
          where = torch.ops.aten.where.self(ge, expand, arg1_1)
          where_1 = torch.ops.aten.where.self(ge, arg1_1, expand)
          isinf = torch.ops.aten.isinf.default(expand)
          eq = torch.ops.aten.eq.Tensor(expand, arg1_1)
          logical_and = torch.ops.aten.logical_and.default(isinf, eq)
          sub = torch.ops.aten.sub.Tensor(where_1, where)
          exp2 = torch.ops.aten.exp2.default(sub)
          log1p = torch.ops.aten.log1p.default(exp2)
          mul = torch.ops.aten.mul.Tensor(log1p, 1.4426950408889634)
          add = torch.ops.aten.add.Tensor(where, mul)
          where_2 = torch.ops.aten.where.self(logical_and, expand, add)
          return (where_2,)
  - title: heaviside of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 2], values: [-1.0, -2.0]}
        base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - a = permute(base, [1, 0])
      body:
        - y = heaviside(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 2]
      compiled: [2, 1]
    first_wrong_stage: aot_eager_decomp_partition
    blame: heaviside, the decomposition of aten.heaviside.default (_refs/__init__.py)
    cured_by: [decomposition aten.heaviside.default]
    triggers:
      - {ops: [heaviside], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          expand = torch.ops.aten.expand.default(arg0_1, [2, 2])
          eq = torch.ops.aten.eq.Scalar(expand, 0)
          lt = torch.ops.aten.lt.Scalar(expand, 0)
          isnan = torch.ops.aten.isnan.default(expand)
          logical_or = torch.ops.aten.logical_or.default(lt, isnan)
          scalar_tensor = torch.ops.aten.scalar_tensor.default(1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
          scalar_tensor_1 = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
          where = torch.ops.aten.where.self(logical_or, scalar_tensor_1, scalar_tensor)
          where_1 = torch.ops.aten.where.self(eq, arg1_1, where)
          return (where_1,)
  - title: copysign of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - x = permute(base, [1, 0])
      body:
        - y = copysign(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 2]
      compiled: [2, 1]
    first_wrong_stage: inductor
    blame: copysign, the meta function of aten.copysign.Tensor (_refs/__init__.py)
    cured_by: [meta aten.copysign.Tensor]
    triggers:
      - {ops: [copysign], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                          {
                              alignas(std::max(std::size_t(8), alignof(float))) float tmp0[8*8];
                              transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr0 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L), tmp0, static_cast<int64_t>(2L));
                              for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                              {
                                  auto tmp1 = at::vec::Vectorized<float>::loadu(tmp0 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp2 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp3 = tmp1.copysign(tmp2);
                                  tmp3.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                              }
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: floor_divide of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - x = permute(base, [1, 0])
      body:
        - y = floor_divide(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 2]
      compiled: [2, 1]
    first_wrong_stage: inductor
    blame: div, the meta function of aten.div.Tensor_mode (_refs/__init__.py)
    cured_by: [meta aten.div.Tensor_mode]
    triggers:
      - {ops: [floor_divide], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                          {
                              alignas(std::max(std::size_t(8), alignof(float))) float tmp0[8*8];
                              transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr0 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L), tmp0, static_cast<int64_t>(2L));
                              for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                              {
                                  auto tmp1 = at::vec::Vectorized<float>::loadu(tmp0 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp2 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp3 = tmp1 / tmp2;
                                  auto tmp4 = tmp3.floor();
                                  tmp4.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                              }
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: fmax of a transposed tensor returns the wrong strides (interpreted)
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - x = permute(base, [1, 0])
      body:
        - y = fmax(x, a)
      outputs: [y]
    compile: {backend: triton-interpreter, device: cpu}
    divergence:
      where: y
      eager: [1, 2]
      compiled: [2, 1]
    first_wrong_stage: aot_eager_decomp_partition
    blame: fmax, the decomposition of aten.fmax.default (_inductor/decomposition.py)
    cured_by: [decomposition aten.fmax.default]
    triggers:
      - {ops: [fmax], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          isnan = torch.ops.aten.isnan.default(arg1_1)
          lt = torch.ops.aten.lt.Tensor(arg1_1, arg0_1)
          bitwise_or = torch.ops.aten.bitwise_or.Tensor(isnan, lt)
          where = torch.ops.aten.where.self(bitwise_or, arg0_1, arg1_1)
          return (where,)
  - title: fmax of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - a = permute(base, [1, 0])
      body:
        - y = fmax(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
    first_wrong_stage: aot_eager_decomp_partition
    blame: fmax, the decomposition of aten.fmax.default (_inductor/decomposition.py)
    cured_by: [decomposition aten.fmax.default]
    triggers:
      - {ops: [fmax], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          isnan = torch.ops.aten.isnan.default(arg1_1)
          lt = torch.ops.aten.lt.Tensor(arg1_1, arg0_1)
          bitwise_or = torch.ops.aten.bitwise_or.Tensor(isnan, lt)
          where = torch.ops.aten.where.self(bitwise_or, arg0_1, arg1_1)
          return (where,)
  - title: xlog1py of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - a = permute(base, [1, 0])
      body:
        - y = xlog1py(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
    first_wrong_stage: aot_eager_decomp_partition
    blame: xlog1py, the decomposition of aten.special_xlog1py.default (_refs/special/__init__.py)
    cured_by: [decomposition aten.special_xlog1py.default]
    triggers:
      - {ops: [xlog1py], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          eq = torch.ops.aten.eq.Scalar(arg0_1, 0)
          log1p = torch.ops.aten.log1p.default(arg1_1)
          mul = torch.ops.aten.mul.Tensor(arg0_1, log1p)
          scalar_tensor = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
          where = torch.ops.aten.where.self(eq, scalar_tensor, mul)
          isnan = torch.ops.aten.isnan.default(arg1_1)
          scalar_tensor_1 = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
          where_1 = torch.ops.aten.where.self(isnan, scalar_tensor_1, where)
          return (where_1,)
  - title: xlogy of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - a = permute(base, [1, 0])
      body:
        - y = xlogy(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
    first_wrong_stage: aot_eager_decomp_partition
    blame: xlogy, the decomposition of aten.xlogy.Tensor (_refs/__init__.py)
    cured_by: [decomposition aten.xlogy.Tensor]
    triggers:
      - {ops: [xlogy], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          eq = torch.ops.aten.eq.Scalar(arg0_1, 0)
          log = torch.ops.aten.log.default(arg1_1)
          mul = torch.ops.aten.mul.Tensor(arg0_1, log)
          scalar_tensor = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
          where = torch.ops.aten.where.self(eq, scalar_tensor, mul)
          isnan = torch.ops.aten.isnan.default(arg1_1)
          scalar_tensor_1 = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
          where_1 = torch.ops.aten.where.self(isnan, scalar_tensor_1, where)
          return (where_1,)
  - title: binary_cross_entropy of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.3775406777858734, 0.3775406777858734, 0.3775406777858734,
            0.3775406777858734]}
        base: {dtype: float32, shape: [2, 2], values: [0.859375, 0.28125, 0.234375, 0.5]}
      setup:
        - a = permute(base, [1, 0])
      body:
        - y = binary_cross_entropy(x, a, reduction='none')
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
    first_wrong_stage: aot_eager_decomp_partition
    blame: binary_cross_entropy, the decomposition of aten.binary_cross_entropy.default (_decomp/decompositions.py)
    cured_by: [decomposition aten.binary_cross_entropy.default]
    triggers:
      - {ops: [binary_cross_entropy], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          sub = torch.ops.aten.sub.Tensor(arg1_1, 1)
          neg = torch.ops.aten.neg.default(arg0_1)
          log1p = torch.ops.aten.log1p.default(neg)
          full = torch.ops.aten.full.default([], -100, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          maximum = torch.ops.aten.maximum.default(log1p, full)
          mul = torch.ops.aten.mul.Tensor(sub, maximum)
          log = torch.ops.aten.log.default(arg0_1)
          full_1 = torch.ops.aten.full.default([], -100, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          maximum_1 = torch.ops.aten.maximum.default(log, full_1)
          mul_1 = torch.ops.aten.mul.Tensor(arg1_1, maximum_1)
          sub_1 = torch.ops.aten.sub.Tensor(mul, mul_1)
          return (sub_1,)
  - title: logaddexp of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [1, 2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2, 2, 2], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
      setup:
        - x = permute(base, [2, 0, 1])
      body:
        - y = logaddexp(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [4, 2, 1]
      compiled: [1, 2, 4]
    first_wrong_stage: aot_eager_decomp_partition
    blame: logaddexp, the decomposition of aten.logaddexp.default (_refs/__init__.py)
    cured_by: [decomposition aten.logaddexp.default]
    triggers:
      - {ops: [logaddexp], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          expand = torch.ops.aten.expand.default(arg0_1, [2, 2, 2])
          ge = torch.ops.aten.ge.Tensor(expand, arg1_1)
          where = torch.ops.aten.where.self(ge, expand, arg1_1)
          where_1 = torch.ops.aten.where.self(ge, arg1_1, expand)
          abs_1 = torch.ops.aten.abs.default(expand)
          ne = torch.ops.aten.ne.Scalar(abs_1, inf)
          eq = torch.ops.aten.eq.Tensor(expand, expand)
          mul = torch.ops.aten.mul.Tensor(eq, ne)
          logical_not = torch.ops.aten.logical_not.default(mul)
          eq_1 = torch.ops.aten.eq.Tensor(expand, arg1_1)
          logical_and = torch.ops.aten.logical_and.default(logical_not, eq_1)
          sub = torch.ops.aten.sub.Tensor(where_1, where)
          exp = torch.ops.aten.exp.default(sub)
          log1p = torch.ops.aten.log1p.default(exp)
          add = torch.ops.aten.add.Tensor(where, log1p)
          where_2 = torch.ops.aten.where.self(logical_and, expand, add)
          return (where_2,)
  - title: add of an expanded float16 tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float16, shape: [1, 2], values: [-1.0, -2.0]}
        base2: {dtype: float16, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - x = expand(base, [2, 2])
        - a = permute(base2, [1, 0])
      body:
        - y = add(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 2]
      compiled: [2, 1]
    first_wrong_stage: inductor
    blame: add, the meta function of aten.add.Tensor (_refs/__init__.py)
    cured_by: [meta aten.add.Tensor]
    triggers:
      - {ops: [add], traits: [half, strided]}
      - {ops: [maximum], traits: [half, strided]}
      - {ops: [mul], traits: [half, strided]}
      - {ops: [sub], traits: [half, strided]}
    generated: |-
      extern "C"  void  kernel(const at::Half* in_ptr0,
                             const at::Half* in_ptr1,
                             at::Half* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                          {
                              alignas(std::max(std::size_t(8), alignof(at::Half))) at::Half tmp2[8*8];
                              transpose_mxn<at::Half,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr1 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L), tmp2, static_cast<int64_t>(2L));
                              for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                              {
                                  auto tmp0 = at::vec::Vectorized<at::Half>::loadu(in_ptr0 + static_cast<int64_t>(x1), static_cast<int64_t>(2L));
                                  auto tmp3 = at::vec::Vectorized<at::Half>::loadu(tmp2 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp1 = at::vec::convert<float>(tmp0);
                                  auto tmp4 = at::vec::convert<float>(tmp3);
                                  auto tmp5 = tmp1 + tmp4;
                                  auto tmp6 = at::vec::convert<at::Half>(tmp5);
                                  tmp6.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                              }
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: ldexp of an expanded tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 1], values: [-1.0, -2.0]}
        base2: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - x = expand(base, [2, 2])
        - a = permute(base2, [1, 0])
      body:
        - y = ldexp(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
    first_wrong_stage: inductor
    blame: ldexp, the meta function of aten.ldexp.Tensor (_decomp/decompositions.py)
    cured_by: [meta aten.ldexp.Tensor]
    triggers:
      - {ops: [ldexp], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                          {
                              auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1), static_cast<int64_t>(2L));
                              auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x1 + 2L*x0), static_cast<int64_t>(2L));
                              auto tmp2 = (tmp1);
                              auto tmp3 = static_cast<float>(2.0);
                              auto tmp4 = at::vec::Vectorized<float>(tmp3);
                              auto tmp5 = tmp4.pow(tmp2);
                              auto tmp6 = tmp0 * tmp5;
                              tmp6.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0), static_cast<int64_t>(2L));
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: add of a strided tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
        base: {dtype: float32, shape: [7], values: [-1.0, 1.0, -2.0, 0.0, -3.0, 2.0, -4.0]}
      setup:
        - view = as_strided(base, [2, 2, 1], [4, 2, 1])
        - a = permute(view, [1, 2, 0])
      body:
        - y = add(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 1, 2]
      compiled: [2, 2, 1]
    first_wrong_stage: inductor
    blame: add, the meta function of aten.add.Tensor (_refs/__init__.py)
    cured_by: [meta aten.add.Tensor]
    triggers:
      - {ops: [add], traits: [strided]}
      - {ops: [where], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
                  {
                      {
                          {
                              auto tmp0 = in_ptr0[static_cast<int64_t>(x1)];
                              auto tmp1 = in_ptr1[static_cast<int64_t>(2L*x0 + 4L*x1)];
                              auto tmp2 = float(tmp0 + tmp1);
                              out_ptr0[static_cast<int64_t>(x1 + 2L*x0)] = tmp2;
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: lerp of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
        base: {dtype: float32, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
      setup:
        - b = permute(base, [1, 0])
      body:
        - y = lerp(x, a, b)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
    first_wrong_stage: aot_eager_decomp_partition
    blame: _lerp_tensor, the decomposition of aten.lerp.Tensor (_inductor/decomposition.py)
    cured_by: [decomposition aten.lerp.Tensor]
    triggers:
      - {ops: [lerp], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          arg2_1 = next(args_iter)
          args_list.clear()
          sub = torch.ops.aten.sub.Tensor(arg1_1, arg0_1)
          abs_1 = torch.ops.aten.abs.default(arg2_1)
          ge = torch.ops.aten.ge.Scalar(abs_1, 0.5)
          sub_1 = torch.ops.aten.sub.Tensor(1.0, arg2_1)
          neg = torch.ops.aten.neg.default(sub_1)
          where = torch.ops.aten.where.self(ge, neg, arg2_1)
          where_1 = torch.ops.aten.where.self(ge, arg1_1, arg0_1)
          addcmul = torch.ops.aten.addcmul.default(where_1, where, sub)
          return (addcmul,)
  - title: add of an expanded float16 tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float16, shape: [3], values: [0.0, -1.0, -2.0]}
        base2: {dtype: int64, shape: [2, 2], values: [-2, 1, 0, -1]}
      setup:
        - view = as_strided(base, [2, 1], [2, 0])
        - x = expand(view, [2, 2])
        - a = permute(base2, [1, 0])
      body:
        - y = add(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 2]
      compiled: [2, 1]
    first_wrong_stage: inductor
    blame: add, the meta function of aten.add.Tensor (_refs/__init__.py)
    cured_by: [meta aten.add.Tensor]
    triggers:
      - {ops: [add], traits: [half, integer, strided]}
    generated: |-
      extern "C"  void  kernel(const at::Half* in_ptr0,
                             const int64_t* in_ptr1,
                             at::Half* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                          {
                              alignas(std::max(std::size_t(8), alignof(int64_t))) int64_t tmp2[8*8];
                              transpose_mxn<int64_t,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr1 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L), tmp2, static_cast<int64_t>(2L));
                              for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                              {
                                  auto tmp0 = in_ptr0[static_cast<int64_t>(2L*x0 + 2L*x0_inner)];
                                  auto tmp3 = at::vec::VectorizedN<int64_t,2>::loadu(tmp2 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp1 = c10::convert<float>(tmp0);
                                  auto tmp4 = at::vec::convert<float,1,int64_t,2>(tmp3);
                                  auto tmp5 = at::vec::Vectorized<float>(tmp1);
                                  auto tmp6 = tmp5 + tmp4;
                                  auto tmp7 = at::vec::convert<at::Half>(tmp6);
                                  tmp7.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                              }
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: sub of an expanded tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [7], values: [-1.0, 1.0, -2.0, 0.0, -3.0, 2.0, -4.0]}
        base2: {dtype: float32, shape: [2, 2, 1], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - view = as_strided(base, [2, 2, 1], [4, 2, 0])
        - x = expand(view, [2, 2, 2])
        - a = permute(base2, [1, 2, 0])
      body:
        - y = sub(x, a, alpha=3)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [4, 2, 1]
      compiled: [2, 1, 4]
    first_wrong_stage: inductor
    blame: sub, the meta function of aten.sub.Tensor (_refs/__init__.py)
    cured_by: [meta aten.sub.Tensor]
    triggers:
      - {ops: [sub], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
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
                                  for (long x1_inner = 0; x1_inner < static_cast<int64_t>(2L); x1_inner++)
                                  {
                                      auto tmp0 =
                                      [&]
                                      {
                                          __at_align__ std::array<float, 8> tmpbuf;
                                          #pragma GCC unroll 8
                                          for (long x2_inner = 0; x2_inner < static_cast<int64_t>(2L); x2_inner++)
                                          {
                                              tmpbuf[x2_inner] = in_ptr0[static_cast<int64_t>(2L*x2 + 2L*x2_inner + 4L*x1 + 4L*x1_inner)];
                                          }
                                          return at::vec::Vectorized<float>::loadu(tmpbuf.data(), static_cast<int64_t>(2L));
                                      }
                                      ()
                                      ;
                                      auto tmp1 = in_ptr1[static_cast<int64_t>(x1 + x1_inner + 2L*x0)];
                                      auto tmp2 = static_cast<float>(3.0);
                                      auto tmp3 = float(tmp1 * tmp2);
                                      auto tmp4 = at::vec::Vectorized<float>(tmp3);
                                      auto tmp5 = tmp0 - tmp4;
                                      tmp5.store(out_ptr0 + static_cast<int64_t>(x2 + 2L*x1 + 2L*x1_inner + 4L*x0), static_cast<int64_t>(2L));
                                  }
                              }
      ...
  - title: 'binary_cross_entropy then view of a transposed tensor raises ValueError: Cannot view a tensor...'
    kind: error
    severity: bug
    reason: 'ValueError: Cannot view a tensor with shape torch.Size and strides as a tensor with shape
      ! in _refs._reshape_view_helper_core_alg < _refs._reshape_view_helper'
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2], values: [0.0024726230185478926, 1.0, 1.0, 0.0, 2.862518609581133e-20,
            1.0, 0.006692850962281227, 1.0]}
        base: {dtype: float32, shape: [2, 2, 2], values: [0.640625, 0.296875, 0.03125, 0.390625, 0.21875,
            0.75, 0.703125, 0.859375]}
      setup:
        - a = permute(base, [0, 2, 1])
      body:
        - y1 = binary_cross_entropy(x, a, reduction='none')
        - y2 = view(y1, [-1, 2])
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      frames: [_refs._reshape_view_helper_core_alg, _refs._reshape_view_helper]
      exception: ValueError
      message: Cannot view a tensor with shape torch.Size([2, 2, 2]) and strides (4, 1, 2) as a tensor
        with shape (4, 2)!
      raised_in: _reshape_view_helper_core_alg (_refs/__init__.py)
    first_wrong_stage: eager
    blame: binary_cross_entropy, the meta function of aten.binary_cross_entropy.default (_decomp/decompositions.py)
    cured_by: [meta aten.binary_cross_entropy.default]
    triggers:
      - {ops: [binary_cross_entropy, view], traits: [fused, strided]}
upstream: null
