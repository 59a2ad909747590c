format: 3
title: full then div returns its input, not a copy
kind: alias
severity: bug
signature: inductor/pass remove_no_ops/alias
replay: python -m fuzz replay crashes/alias-mul-adda92.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1], values: [-1.0]}
  body:
    - y1 = full([1, 1], 1)
    - y2 = div(x, y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: remove_no_ops (_inductor/fx_passes/joint_graph.py:183)
cured_by: [pass remove_no_ops]
related:
  - error-neg-neg-1155a9.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pass
    parts: [remove_no_ops]
    harm: alias
    needs: [fill_value=1, op div]
    may_need: [device=, dtype=, fill_value=, integer, op full, particular arguments, particular values,
      pin_memory=False, size 1, size=, varied values]
    entry: remove_no_ops
    lines: {remove_no_ops: [92], remove_no_ops/fake_tensors_eq: [1, 3, 4, 6], remove_no_ops/fake_tensors_eq/<genexpr>: [
        0], remove_no_ops/is_mutated: [2, 3, 5, 6, 7, 8, 10], remove_no_ops/replace_no_op: [1, 6, 13,
        16, 30, 31, 32], remove_no_ops/replace_no_op/<genexpr>: [0]}
  - release: 2.16.0+cu132
    stage: pass
    parts: [remove_no_ops]
    harm: alias
    needs: [fill_value=1, op div]
    may_need: [device=, dtype=, fill_value=, integer, op full, particular arguments, particular values,
      pin_memory=False, size 1, size=, varied values]
    entry: remove_no_ops
    lines: {remove_no_ops: [139], remove_no_ops/fake_tensors_eq: [1, 3, 4, 5, 6, 9, 11, 13], remove_no_ops/fake_tensors_eq/<genexpr>: [
        0], remove_no_ops/is_mutated: [2, 3, 5, 6, 7, 8, 10], remove_no_ops/replace_no_op: [1, 6, 16,
        19, 33, 36, 37, 38], remove_no_ops/replace_no_op/<genexpr>: [0]}
triggers:
  - {ops: [div], traits: [integer]}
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
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, arg0_1):
      full_default = torch.ops.aten.full.default([1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      return (arg0_1,)
also_named:
  - inductor/lowering/alias/addcdiv
  - inductor/lowering/alias/mul
  - inductor/lowering/alias/mul/fused
  - inductor/lowering/alias/zero_/fused
  - 'inductor/pass/remove_no_ops/AssertionError: wrong size or stride from input in output_code/value='
  - inductor/pass/remove_no_ops/alias
  - inductor/pass/remove_no_ops/alias/fill_value=1,op mul
  - inductor/pass/remove_no_ops/alias/integer,op addmv,particular arguments
  - inductor/pass/remove_no_ops/alias/op zero_
  - inductor/pass/remove_no_ops/alias/other=0
  - triton-interpreter/lowering/alias/add
  - triton-interpreter/lowering/alias/mul/fused
other_programs:
  - title: full then mul returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1], values: [-1.0]}
      body:
        - y1 = full([1, 1], 1.0)
        - y2 = mul(y1, x)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_no_ops (_inductor/fx_passes/joint_graph.py:179)
    cured_by: [pass remove_no_ops]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [remove_no_ops]
        harm: alias
        needs: [fill_value=1, op mul]
        may_need: [device=, dtype=, fill_value=, op full, particular arguments, particular values, pin_memory=False,
          size 1, size=, varied values]
        entry: remove_no_ops
        lines: {remove_no_ops: [87, 88], remove_no_ops/fake_tensors_eq: [1, 3, 4, 6], remove_no_ops/fake_tensors_eq/<genexpr>: [
            0], remove_no_ops/is_mutated: [2, 3, 5, 6, 7, 8, 10], remove_no_ops/replace_no_op: [1, 6,
            13, 16, 30, 31, 32], remove_no_ops/replace_no_op/<genexpr>: [0]}
      - release: 2.16.0+cu132
        stage: pass
        parts: [remove_no_ops]
        harm: alias
        needs: [fill_value=1, op mul]
        may_need: [device=, dtype=, fill_value=, op full, particular arguments, particular values, pin_memory=False,
          size 1, size=, varied values]
        entry: remove_no_ops
        lines: {remove_no_ops: [126, 127, 128, 132], remove_no_ops/fake_tensors_eq: [1, 3, 4, 5, 6, 9,
            11, 13], remove_no_ops/fake_tensors_eq/<genexpr>: [0], remove_no_ops/is_mutated: [2, 3, 5,
            6, 7, 8, 10], remove_no_ops/replace_no_op: [1, 6, 16, 19, 33, 36, 37, 38], remove_no_ops/replace_no_op/<genexpr>: [
            0]}
    triggers:
      - {ops: [mul], traits: []}
    generated: |-
      def forward(self, arg0_1):
          full_default = torch.ops.aten.full.default([1, 1], 1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          return (arg0_1,)
  - title: full then add returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1], values: [-1.0]}
      body:
        - y1 = full([1, 1], False)
        - y2 = add(y1, x)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_no_ops (_inductor/fx_passes/joint_graph.py:164)
    cured_by: [pass remove_no_ops]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [remove_no_ops]
        harm: alias
        may_need: [bool, device=, dtype=, fill_value=False, op add, op full, particular arguments, particular
            values, pin_memory=False, size 1, size=, varied values]
        entry: remove_no_ops
        lines: {remove_no_ops: [68, 72, 73], remove_no_ops/fake_tensors_eq: [1, 3, 4, 6], remove_no_ops/fake_tensors_eq/<genexpr>: [
            0], remove_no_ops/is_mutated: [2, 3, 5, 6, 7, 8, 10], remove_no_ops/replace_no_op: [1, 6,
            13, 16, 30, 31, 32], remove_no_ops/replace_no_op/<genexpr>: [0]}
      - release: 2.16.0+cu132
        stage: pass
        parts: [remove_no_ops]
        harm: alias
        may_need: [bool, device=, dtype=, fill_value=False, op add, op full, particular arguments, particular
            values, pin_memory=False, size 1, size=, varied values]
        entry: remove_no_ops
        lines: {remove_no_ops: [89, 93, 94, 95, 99, 100, 101, 102, 104], remove_no_ops/fake_tensors_eq: [
            1, 3, 4, 5, 6, 9, 11, 13], remove_no_ops/fake_tensors_eq/<genexpr>: [0], remove_no_ops/is_mutated: [
            2, 3, 5, 6, 7, 8, 10], remove_no_ops/replace_no_op: [1, 6, 16, 19, 33, 36, 37, 38], remove_no_ops/replace_no_op/<genexpr>: [
            0]}
    triggers:
      - {ops: [add, full], traits: [bool]}
    generated: |-
      def forward(self, arg0_1):
          full_default = torch.ops.aten.full.default([1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          return (arg0_1,)
  - title: full then add returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
      body:
        - y1 = full([1], 0)
        - y2 = add(x, y1)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_no_ops (_inductor/fx_passes/joint_graph.py:164)
    cured_by: [pass remove_no_ops]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [remove_no_ops]
        harm: alias
        needs: [fill_value=0]
        may_need: [device=, dtype=, fill_value=, integer, op add, op full, particular arguments, particular
            values, pin_memory=False, size 1, size=, varied values]
        entry: remove_no_ops
        lines: {remove_no_ops: [68, 72, 73], remove_no_ops/fake_tensors_eq: [1, 3, 4, 6], remove_no_ops/fake_tensors_eq/<genexpr>: [
            0], remove_no_ops/is_mutated: [2, 3, 5, 6, 7, 8, 10], remove_no_ops/replace_no_op: [1, 6,
            13, 16, 30, 31, 32], remove_no_ops/replace_no_op/<genexpr>: [0]}
      - release: 2.16.0+cu132
        stage: pass
        parts: [remove_no_ops]
        harm: alias
        needs: [fill_value=0]
        may_need: [device=, dtype=, fill_value=, integer, op add, op full, particular arguments, particular
            values, pin_memory=False, size 1, size=, varied values]
        entry: remove_no_ops
        lines: {remove_no_ops: [89, 93, 95, 96, 97, 99, 100, 101, 102, 104], remove_no_ops/fake_tensors_eq: [
            1, 3, 4, 5, 6, 9, 11, 13], remove_no_ops/fake_tensors_eq/<genexpr>: [0], remove_no_ops/is_mutated: [
            2, 3, 5, 6, 7, 8, 10], remove_no_ops/replace_no_op: [1, 6, 16, 19, 33, 36, 37, 38], remove_no_ops/replace_no_op/<genexpr>: [
            0]}
    triggers:
      - {ops: [add, full], traits: [integer]}
    generated: |-
      def forward(self, arg0_1):
          full_default = torch.ops.aten.full.default([1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          return (arg0_1,)
  - title: full then mul returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
      body:
        - y1 = full([1], 1.0)
        - y2 = mul(x, y1)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_no_ops (_inductor/fx_passes/joint_graph.py:179)
    cured_by: [pass remove_no_ops]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [remove_no_ops]
        harm: alias
        needs: [fill_value=1, op mul]
        may_need: [device=, dtype=, fill_value=, op full, particular arguments, particular values, pin_memory=False,
          size 1, size=, varied values]
        entry: remove_no_ops
        lines: {remove_no_ops: [87, 88], remove_no_ops/fake_tensors_eq: [1, 3, 4, 6], remove_no_ops/fake_tensors_eq/<genexpr>: [
            0], remove_no_ops/is_mutated: [2, 3, 5, 6, 7, 8, 10], remove_no_ops/replace_no_op: [1, 6,
            13, 16, 30, 31, 32], remove_no_ops/replace_no_op/<genexpr>: [0]}
      - release: 2.16.0+cu132
        stage: pass
        parts: [remove_no_ops]
        harm: alias
        needs: [fill_value=1, op mul]
        may_need: [device=, dtype=, fill_value=, op full, particular arguments, particular values, pin_memory=False,
          size 1, size=, varied values]
        entry: remove_no_ops
        lines: {remove_no_ops: [126, 128, 129, 130, 132], remove_no_ops/fake_tensors_eq: [1, 3, 4, 5,
            6, 9, 11, 13], remove_no_ops/fake_tensors_eq/<genexpr>: [0], remove_no_ops/is_mutated: [2,
            3, 5, 6, 7, 8, 10], remove_no_ops/replace_no_op: [1, 6, 16, 19, 33, 36, 37, 38], remove_no_ops/replace_no_op/<genexpr>: [
            0]}
    triggers:
      - {ops: [mul], traits: []}
    generated: |-
      def forward(self, arg0_1):
          full_default = torch.ops.aten.full.default([1], 1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          return (arg0_1,)
  - title: zero_ then add returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - zero_(x)
        - y = add(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: a
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_no_ops (_inductor/fx_passes/joint_graph.py:164)
    cured_by: [pass remove_no_ops]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [remove_no_ops]
        harm: alias
        needs: [a write, op zero_]
        may_need: [op add, op zero, particular values, varied values]
        entry: remove_no_ops
        lines: {remove_no_ops: [68, 72, 73], remove_no_ops/fake_tensors_eq: [1, 3, 4, 6], remove_no_ops/fake_tensors_eq/<genexpr>: [
            0], remove_no_ops/is_mutated: [2, 3, 5, 6, 7, 8, 10], remove_no_ops/replace_no_op: [1, 6,
            13, 16, 30, 31, 32], remove_no_ops/replace_no_op/<genexpr>: [0]}
      - release: 2.16.0+cu132
        stage: pass
        parts: [remove_no_ops]
        harm: alias
        needs: [a write, op zero_]
        may_need: [op add, op zero, particular values, varied values]
        entry: remove_no_ops
        lines: {remove_no_ops: [89, 93, 94, 95, 99, 100, 101, 102, 104], remove_no_ops/fake_tensors_eq: [
            1, 3, 4, 5, 6, 9, 11, 13], remove_no_ops/fake_tensors_eq/<genexpr>: [0], remove_no_ops/is_mutated: [
            2, 3, 5, 6, 7, 8, 10], remove_no_ops/replace_no_op: [1, 6, 16, 19, 33, 36, 37, 38], remove_no_ops/replace_no_op/<genexpr>: [
            0]}
    triggers:
      - {ops: [zero_], traits: []}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          full_default = torch.ops.aten.full.default([1], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          copy_ = torch.ops.aten.copy_.default(arg0_1, full_default)
          return (arg1_1,)
  - title: addcdiv with value=0 returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [1], values: [-1.0]}
        x: {dtype: float32, shape: [1], values: [0.0]}
        b: {dtype: float32, shape: [1], values: [1.0]}
      body:
        - y = addcdiv(x, a, b, value=0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_no_ops (_inductor/fx_passes/joint_graph.py:164)
    cured_by: [pass remove_no_ops]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [remove_no_ops]
        harm: alias
        needs: [op addcdiv, value=]
        may_need: [particular arguments, particular values, value=0, varied values]
        entry: remove_no_ops
        lines: {remove_no_ops: [68, 72, 73], remove_no_ops/fake_tensors_eq: [1, 3, 4, 6], remove_no_ops/fake_tensors_eq/<genexpr>: [
            0], remove_no_ops/is_mutated: [2, 3, 5, 6, 7, 8, 10], remove_no_ops/replace_no_op: [1, 6,
            13, 16, 30, 31, 32], remove_no_ops/replace_no_op/<genexpr>: [0]}
    triggers:
      - {ops: [addcdiv], traits: []}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          div = torch.ops.aten.div.Tensor(arg1_1, arg2_1)
          full_default = torch.ops.aten.full.default([1], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          return (arg0_1,)
  - title: mul with 1 returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y = mul(x, 1.0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_no_ops (_inductor/fx_passes/joint_graph.py:240)
    cured_by: [pass remove_no_ops]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [remove_no_ops]
        harm: alias
        needs: [op mul, other=1]
        may_need: [other=, particular arguments, particular values, varied values]
        entry: remove_no_ops
        lines: {remove_no_ops: [126, 128, 129, 130, 132], remove_no_ops/fake_tensors_eq: [1, 3, 4, 5,
            6, 9, 11, 13], remove_no_ops/fake_tensors_eq/<genexpr>: [0], remove_no_ops/is_mutated: [2,
            3, 5, 6, 7, 8, 10], remove_no_ops/replace_no_op: [1, 6, 7, 8, 16, 19, 33, 36, 37, 38], remove_no_ops/replace_no_op/<genexpr>: [
            0]}
    triggers:
      - {ops: [mul], traits: []}
  - title: add with 0 returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
      body:
        - y = add(x, 0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_no_ops (_inductor/fx_passes/joint_graph.py:212)
    cured_by: [pass remove_no_ops]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [remove_no_ops]
        harm: alias
        needs: [other=0]
        may_need: [op add, other=, particular arguments, particular values, varied values]
        entry: remove_no_ops
        lines: {remove_no_ops: [89, 93, 95, 96, 97, 99, 100, 101, 102, 104], remove_no_ops/fake_tensors_eq: [
            1, 3, 4, 5, 6, 9, 11, 13], remove_no_ops/fake_tensors_eq/<genexpr>: [0], remove_no_ops/is_mutated: [
            2, 3, 5, 6, 7, 8, 10], remove_no_ops/replace_no_op: [1, 6, 7, 8, 16, 19, 33, 36, 37, 38],
          remove_no_ops/replace_no_op/<genexpr>: [0]}
    triggers:
      - {ops: [add], traits: []}
  - title: sub with 0 returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
      body:
        - y = sub(x, 0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_no_ops (_inductor/fx_passes/joint_graph.py:225)
    cured_by: [pass remove_no_ops]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [remove_no_ops]
        harm: alias
        needs: [op sub, other=0]
        may_need: [other=, particular arguments, particular values, varied values]
        entry: remove_no_ops
        lines: {remove_no_ops: [113, 117], remove_no_ops/fake_tensors_eq: [1, 3, 4, 5, 6, 9, 11, 13],
          remove_no_ops/fake_tensors_eq/<genexpr>: [0], remove_no_ops/is_mutated: [2, 3, 5, 6, 7, 8, 10],
          remove_no_ops/replace_no_op: [1, 6, 7, 8, 16, 19, 33, 36, 37, 38], remove_no_ops/replace_no_op/<genexpr>: [
            0]}
    triggers:
      - {ops: [sub], traits: []}
  - title: div with 1 returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
      body:
        - y = div(x, 1.0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_no_ops (_inductor/fx_passes/joint_graph.py:247)
    cured_by: [pass remove_no_ops]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [remove_no_ops]
        harm: alias
        needs: [op div, other=1]
        may_need: [other=, particular arguments, particular values, varied values]
        entry: remove_no_ops
        lines: {remove_no_ops: [139], remove_no_ops/fake_tensors_eq: [1, 3, 4, 5, 6, 9, 11, 13], remove_no_ops/fake_tensors_eq/<genexpr>: [
            0], remove_no_ops/is_mutated: [2, 3, 5, 6, 7, 8, 10], remove_no_ops/replace_no_op: [1, 6,
            7, 8, 16, 19, 33, 36, 37, 38], remove_no_ops/replace_no_op/<genexpr>: [0]}
    triggers:
      - {ops: [div], traits: []}
  - title: addmv with alpha=0 of an int64 tensor returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: int64, shape: [1], values: [-1]}
        a: {dtype: int64, shape: [1, 1], values: [0]}
        b: {dtype: int64, shape: [1], values: [1]}
      body:
        - y = addmv(x, a, b, alpha=0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_no_ops (_inductor/fx_passes/joint_graph.py:212)
    cured_by: [pass remove_no_ops]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [remove_no_ops]
        harm: alias
        needs: [integer, op addmv, particular arguments]
        may_need: [alpha=, alpha=0, dtype=, op add, op expand_as, op mul, op mv, op sum, op to, other=,
          other=0, other=1, particular values, varied values]
        entry: remove_no_ops
        lines: {remove_no_ops: [89, 93, 94, 95, 99, 100, 101, 102, 104]}
    triggers:
      - {ops: [addmv], traits: [integer]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          mul = torch.ops.aten.mul.Tensor(arg1_1, arg2_1)
          sum_1 = torch.ops.aten.sum.dim_IntList(mul, [1])
          full_default = torch.ops.aten.full.default([1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          expand = torch.ops.aten.expand.default(arg0_1, [1])
          return (expand,)
  - title: addr with alpha=0 of an int64 tensor returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        a: {dtype: int64, shape: [1], values: [0]}
        b: {dtype: int64, shape: [1], values: [1]}
        x: {dtype: int64, shape: [1], values: [1]}
      body:
        - y = addr(x, a, b, alpha=0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_no_ops (_inductor/fx_passes/joint_graph.py:212)
    cured_by: [pass remove_no_ops]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [remove_no_ops]
        harm: alias
        needs: [integer, op addr, particular arguments]
        may_need: [alpha=, alpha=0, op add, op expand, op mul, op outer, op reshape, other=, other=0,
          other=1, particular values, shape=, size 1, size=, varied values]
        entry: remove_no_ops
        lines: {remove_no_ops: [89, 93, 95, 96, 97, 99, 100, 101, 102, 104]}
    triggers:
      - {ops: [addr], traits: [integer]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          view = torch.ops.aten.reshape.default(arg1_1, [1, 1])
          mul_1 = torch.ops.aten.mul.Tensor(view, arg2_1)
          full_default = torch.ops.aten.full.default([1, 1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          expand = torch.ops.aten.expand.default(arg0_1, [1, 1])
          return (expand,)
  - title: 'addcmul_ with value=0.5 of a transposed tensor raises AssertionError: wrong size or stride
      from input'
    kind: error
    severity: bug
    reason: 'AssertionError: wrong size or stride from input in output_code.__call__ < utils.call_func_at_runtime_with_args'
    program:
      inputs:
        base: {dtype: float32, shape: [3, 6, 6, 2, 1], requires_grad: true, values: {recipe: small-integers,
            seed: 180}}
        a: {dtype: float32, shape: [1, 6, 6, 2, 1], requires_grad: true, values: {recipe: small-integers,
            seed: 433}}
        b: {dtype: float32, shape: [3, 6, 6, 2, 1], requires_grad: true, values: {recipe: small-integers,
            seed: 2}}
      setup:
        - x = contiguous(base, memory_format=channels_last_3d)
      body:
        - addcmul_(x, a, b, value=0.5)
      outputs: [x]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      message: wrong size or stride from input
      frames: [output_code.__call__, utils.call_func_at_runtime_with_args]
      exception: AssertionError
      raised_in: __call__ (_inductor/output_code.py)
    first_wrong_stage: inductor
    blame: remove_no_ops (_inductor/fx_passes/joint_graph.py:212)
    cured_by: [pass remove_no_ops]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [remove_no_ops]
        harm: error
        words: 'AssertionError: wrong size or stride from input in output_code'
        gist: wrong size or stride from input
        needs: [value=]
        may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, keepdim=True, layout=, memory_format=,
          other=, particular sizes, pin_memory=False, size 1, size=, 'size=[]', stride=, strided]
    triggers:
      - {ops: [addcmul], traits: [backward, strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             const float* in_ptr2,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(6L); x1+=static_cast<int64_t>(16L))
                  {
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(12L); x2+=static_cast<int64_t>(16L))
                      {
                          {
                              if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(6L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(12L)))
                              {
                                  alignas(std::max(std::size_t(16), alignof(float))) float tmp3[16*16];
                                  transpose_mxn<float,static_cast<int64_t>(12L),static_cast<int64_t>(6L),false>(in_ptr2 + static_cast<int64_t>(x1 + 6L*x2 + 72L*x0), static_cast<int64_t>(6L), tmp3, static_cast<int64_t>(12L));
                                  alignas(std::max(std::size_t(16), alignof(float))) float tmp8[16*16];
                                  for (long x1_inner = 0; x1_inner < static_cast<int64_t>(6L); x1_inner++)
                                  {
                                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x2 + 12L*x1 + 12L*x1_inner), static_cast<int64_t>(12L));
                                      auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x2 + 12L*x1 + 12L*x1_inner + 72L*x0), static_cast<int64_t>(12L));
                                      auto tmp4 = at::vec::Vectorized<float>::loadu(tmp3 + static_cast<int64_t>(12L*x1_inner), static_cast<int64_t>(12L));
                                      auto tmp2 = tmp0 * tmp1;
                                      auto tmp5 = static_cast<float>(0.5);
                                      auto tmp6 = at::vec::Vectorized<float>(tmp5);
                                      auto tmp7 = fmadd(tmp2, tmp6, tmp4);
                                      tmp7.store(tmp8 + static_cast<int64_t>(12L*x1_inner), static_cast<int64_t>(12L));
                                  }
                                  transpose_mxn<float,static_cast<int64_t>(6L),static_cast<int64_t>(12L),false>(tmp8, static_cast<int64_t>(12L), out_ptr0 + static_cast<int64_t>(x1 + 6L*x2 + 72L*x0), static_cast<int64_t>(6L));
                              }
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
      ...
upstream: https://github.com/pytorch/pytorch/issues/197893
# This join is model-labelled.
same_as: ['inductor/pass/remove_no_ops/AssertionError: wrong size or stride from input in output_code/value=',
  inductor/pass/remove_no_ops/alias, 'inductor/pass/remove_no_ops/alias/fill_value=1,op mul', 'inductor/pass/remove_no_ops/alias/integer,op
    addmv,particular arguments', inductor/pass/remove_no_ops/alias/op zero_, inductor/pass/remove_no_ops/alias/other=0]
