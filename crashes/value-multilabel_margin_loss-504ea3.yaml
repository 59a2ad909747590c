format: 3
title: multilabel_margin_loss returns 1.333, not 0.6667
kind: value
severity: bug
signature: inductor/decomposition aten.multilabel_margin_loss_forward.default/value
replay: python -m fuzz replay crashes/value-multilabel_margin_loss-504ea3.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3], values: [-2.0, 2.0, 0.0, -3.0, 3.0, -1.0, -4.0, 1.0, -5.0]}
    a: {dtype: int64, shape: [3, 3], values: [0, 1, -1, 0, 1, -1, 0, 1, -1]}
  body:
    - y = multilabel_margin_loss(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: []
  eager: 0.6666666865348816
  compiled: 1.3333333730697632
  float64: 0.6666666666666666
  wrong: 1 of 1
  dynamo_same: false
  proved_by: runs of its ATen ops
first_wrong_stage: aot_eager
blame: multilabel_margin_loss_forward, in the decomposition of aten.multilabel_margin_loss_forward.default (_decomp/decompositions.py:5759)
cured_by: [decomposition aten.multilabel_margin_loss_forward.default]
related:
  - shape-multilabel_margin_loss-198cd2.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.multilabel_margin_loss_forward]
    harm: result
    may_need: [integer, reduction=, reduction=1]
    entry: multilabel_margin_loss_forward
    lines: {multilabel_margin_loss_forward: [8, 9, 10, 11, 12, 13, 14, 15, 17, 18, 19, 22, 23, 24, 26,
        28, 29, 31, 32, 34, 35, 36, 38, 40, 41, 47, 48]}
triggers:
  - {ops: [multilabel_margin_loss], traits: [integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      args_list.clear()
      arange = torch.ops.aten.arange.default(3, device = device(type='cpu'), pin_memory = False)
      eq = torch.ops.aten.eq.Scalar(arg1_1, -1)
      scalar_tensor = torch.ops.aten.scalar_tensor.default(3, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
      where = torch.ops.aten.where.self(eq, arange, scalar_tensor)
      amin = torch.ops.aten.amin.default(where, [-1], True)
      lt = torch.ops.aten.lt.Tensor(arange, amin)
      scalar_tensor_1 = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
      where_1 = torch.ops.aten.where.self(lt, arg1_1, scalar_tensor_1)
      gather = torch.ops.aten.gather.default(arg0_1, -1, where_1)
      scalar_tensor_2 = torch.ops.aten.scalar_tensor.default(-1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
      where_2 = torch.ops.aten.where.self(lt, arg1_1, scalar_tensor_2)
      unsqueeze = torch.ops.aten.unsqueeze.default(where_2, -1)
      eq_1 = torch.ops.aten.eq.Tensor(arange, unsqueeze)
      any_1 = torch.ops.aten.any.dim(eq_1, 1)
      permute = torch.ops.aten.permute.default(gather, [1, 0])
      unsqueeze_1 = torch.ops.aten.unsqueeze.default(permute, -1)
      rsub = torch.ops.aten.rsub.Scalar(unsqueeze_1, 1.0)
      add = torch.ops.aten.add.Tensor(rsub, arg0_1)
      clamp_min = torch.ops.aten.clamp_min.default(add, 0)
      div = torch.ops.aten.div.Tensor(clamp_min, 3)
      scalar_tensor_3 = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
      where_3 = torch.ops.aten.where.self(any_1, scalar_tensor_3, div)
      sum_1 = torch.ops.aten.sum.dim_IntList(where_3, [0, -1])
      mean = torch.ops.aten.mean.default(sum_1)
      return (mean,)
other_programs:
  - title: multilabel_margin_loss returns 1.563e+04, not 651.3
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [7, 129], values: {recipe: small-integers, seed: 855}}
        a: {dtype: int64, shape: [7, 129], values: [35, 26, 77, 99, 60, -1, 9, 110, 16, 64, 24, 14, 36,
            29, 105, 1, 101, 78, 51, 13, 117, 52, 7, 11, 5, 15, 104, 89, 48, 17, 12, 41, 115, 45, 27,
            84, 4, 40, 75, 32, 96, 22, 21, 18, 125, 34, 42, 113, 107, 86, 123, 98, 56, 63, 33, 122, 8,
            82, 54, 43, 108, 102, 68, 119, 100, 2, 93, 76, 31, 57, 72, 124, 109, 59, 74, 28, 120, 61,
            126, 83, 69, 73, 44, 3, 88, 97, 92, 0, 116, 55, 67, 95, 53, 62, 127, 111, 39, 30, 85, 65,
            25, 58, 90, 38, 103, 80, 6, 81, 20, 112, 106, 94, 70, 23, 121, 79, 66, 114, 87, 47, 46, 118,
            19, 71, 10, 49, 37, 91, 50, 35, 26, 77, 99, 60, -1, 9, 110, 16, 64, 24, 14, 36, 29, 105, 1,
            101, 78, 51, 13, 117, 52, 7, 11, 5, 15, 104, 89, 48, 17, 12, 41, 115, 45, 27, 84, 4, 40, 75,
            32, 96, 22, 21, 18, 125, 34, 42, 113, 107, 86, 123, 98, 56, 63, 33, 122, 8, 82, 54, 43, 108,
            102, 68, 119, 100, 2, 93, 76, 31, 57, 72, 124, 109, 59, 74, 28, 120, 61, 126, 83, 69, 73,
            44, 3, 88, 97, 92, 0, 116, 55, 67, 95, 53, 62, 127, 111, 39, 30, 85, 65, 25, 58, 90, 38, 103,
            80, 6, 81, 20, 112, 106, 94, 70, 23, 121, 79, 66, 114, 87, 47, 46, 118, 19, 71, 10, 49, 37,
            91, 50, 35, 26, 77, 99, 60, -1, 9, 110, 16, 64, 24, 14, 36, 29, 105, 1, 101, 78, 51, 13, 117,
            52, 7, 11, 5, 15, 104, 89, 48, 17, 12, 41, 115, 45, 27, 84, 4, 40, 75, 32, 96, 22, 21, 18,
            125, 34, 42, 113, 107, 86, 123, 98, 56, 63, 33, 122, 8, 82, 54, 43, 108, 102, 68, 119, 100,
            2, 93, 76, 31, 57, 72, 124, 109, 59, 74, 28, 120, 61, 126, 83, 69, 73, 44, 3, 88, 97, 92,
            0, 116, 55, 67, 95, 53, 62, 127, 111, 39, 30, 85, 65, 25, 58, 90, 38, 103, 80, 6, 81, 20,
            112, 106, 94, 70, 23, 121, 79, 66, 114, 87, 47, 46, 118, 19, 71, 10, 49, 37, 91, 50, 35, 26,
            77, 99, 60, -1, 9, 110, 16, 64, 24, 14, 36, 29, 105, 1, 101, 78, 51, 13, 117, 52, 7, 11, 5,
            15, 104, 89, 48, 17, 12, 41, 115, 45, 27, 84, 4, 40, 75, 32, 96, 22, 21, 18, 125, 34, 42,
            113, 107, 86, 123, 98, 56, 63, 33, 122, 8, 82, 54, 43, 108, 102, 68, 119, 100, 2, 93, 76,
            31, 57, 72, 124, 109, 59, 74, 28, 120, 61, 126, 83, 69, 73, 44, 3, 88, 97, 92, 0, 116, 55,
            67, 95, 53, 62, 127, 111, 39, 30, 85, 65, 25, 58, 90, 38, 103, 80, 6, 81, 20, 112, 106, 94,
            70, 23, 121, 79, 66, 114, 87, 47, 46, 118, 19, 71, 10, 49, 37, 91, 50, 35, 26, 77, 99, 60,
            -1, 9, 110, 16, 64, 24, 14, 36, 29, 105, 1, 101, 78, 51, 13, 117, 52, 7, 11, 5, 15, 104, 89,
            48, 17, 12, 41, 115, 45, 27, 84, 4, 40, 75, 32, 96, 22, 21, 18, 125, 34, 42, 113, 107, 86,
            123, 98, 56, 63, 33, 122, 8, 82, 54, 43, 108, 102, 68, 119, 100, 2, 93, 76, 31, 57, 72, 124,
            109, 59, 74, 28, 120, 61, 126, 83, 69, 73, 44, 3, 88, 97, 92, 0, 116, 55, 67, 95, 53, 62,
            127, 111, 39, 30, 85, 65, 25, 58, 90, 38, 103, 80, 6, 81, 20, 112, 106, 94, 70, 23, 121, 79,
            66, 114, 87, 47, 46, 118, 19, 71, 10, 49, 37, 91, 50, 35, 26, 77, 99, 60, -1, 9, 110, 16,
            64, 24, 14, 36, 29, 105, 1, 101, 78, 51, 13, 117, 52, 7, 11, 5, 15, 104, 89, 48, 17, 12, 41,
            115, 45, 27, 84, 4, 40, 75, 32, 96, 22, 21, 18, 125, 34, 42, 113, 107, 86, 123, 98, 56, 63,
            33, 122, 8, 82, 54, 43, 108, 102, 68, 119, 100, 2, 93, 76, 31, 57, 72, 124, 109, 59, 74, 28,
            120, 61, 126, 83, 69, 73, 44, 3, 88, 97, 92, 0, 116, 55, 67, 95, 53, 62, 127, 111, 39, 30,
            85, 65, 25, 58, 90, 38, 103, 80, 6, 81, 20, 112, 106, 94, 70, 23, 121, 79, 66, 114, 87, 47,
            46, 118, 19, 71, 10, 49, 37, 91, 50, 35, 26, 77, 99, 60, -1, 9, 110, 16, 64, 24, 14, 36, 29,
            105, 1, 101, 78, 51, 13, 117, 52, 7, 11, 5, 15, 104, 89, 48, 17, 12, 41, 115, 45, 27, 84,
            4, 40, 75, 32, 96, 22, 21, 18, 125, 34, 42, 113, 107, 86, 123, 98, 56, 63, 33, 122, 8, 82,
            54, 43, 108, 102, 68, 119, 100, 2, 93, 76, 31, 57, 72, 124, 109, 59, 74, 28, 120, 61, 126,
            83, 69, 73, 44, 3, 88, 97, 92, 0, 116, 55, 67, 95, 53, 62, 127, 111, 39, 30, 85, 65, 25, 58,
            90, 38, 103, 80, 6, 81, 20, 112, 106, 94, 70, 23, 121, 79, 66, 114, 87, 47, 46, 118, 19, 71,
            10, 49, 37, 91, 50]}
      body:
        - y = multilabel_margin_loss(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: []
      eager: 651.26025390625
      compiled: 15629.7138671875
      float64: 651.2602436323367
      wrong: 1 of 1
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: aot_eager
    blame: multilabel_margin_loss_forward, in the decomposition of aten.multilabel_margin_loss_forward.default
      (_decomp/decompositions.py:5759)
    cured_by: [decomposition aten.multilabel_margin_loss_forward.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.multilabel_margin_loss_forward]
        harm: result
        needs: [particular sizes]
        may_need: [integer, reduction=, reduction=1]
        entry: multilabel_margin_loss_forward
        lines: {multilabel_margin_loss_forward: [8, 9, 10, 11, 12, 13, 14, 15, 17, 18, 19, 22, 23, 24,
            26, 28, 29, 31, 32, 34, 35, 36, 38, 40, 41, 47, 48]}
    triggers:
      - {ops: [multilabel_margin_loss], traits: [integer]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          arange = torch.ops.aten.arange.default(129, device = device(type='cpu'), pin_memory = False)
          eq = torch.ops.aten.eq.Scalar(arg1_1, -1)
          scalar_tensor = torch.ops.aten.scalar_tensor.default(129, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
          where = torch.ops.aten.where.self(eq, arange, scalar_tensor)
          amin = torch.ops.aten.amin.default(where, [-1], True)
          lt = torch.ops.aten.lt.Tensor(arange, amin)
          scalar_tensor_1 = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
          where_1 = torch.ops.aten.where.self(lt, arg1_1, scalar_tensor_1)
          gather = torch.ops.aten.gather.default(arg0_1, -1, where_1)
          scalar_tensor_2 = torch.ops.aten.scalar_tensor.default(-1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
          where_2 = torch.ops.aten.where.self(lt, arg1_1, scalar_tensor_2)
          unsqueeze = torch.ops.aten.unsqueeze.default(where_2, -1)
          eq_1 = torch.ops.aten.eq.Tensor(arange, unsqueeze)
          any_1 = torch.ops.aten.any.dim(eq_1, 1)
          permute = torch.ops.aten.permute.default(gather, [1, 0])
          unsqueeze_1 = torch.ops.aten.unsqueeze.default(permute, -1)
          rsub = torch.ops.aten.rsub.Scalar(unsqueeze_1, 1.0)
          add = torch.ops.aten.add.Tensor(rsub, arg0_1)
          clamp_min = torch.ops.aten.clamp_min.default(add, 0)
          div = torch.ops.aten.div.Tensor(clamp_min, 129)
          scalar_tensor_3 = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
          where_3 = torch.ops.aten.where.self(any_1, scalar_tensor_3, div)
          sum_1 = torch.ops.aten.sum.dim_IntList(where_3, [0, -1])
          mean = torch.ops.aten.mean.default(sum_1)
          return (mean,)
upstream: null
