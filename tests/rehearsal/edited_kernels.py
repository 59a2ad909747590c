"""Prints what a target makes of programs whose kernels have been edited, as JSON.

python -m tests.rehearsal.edited_kernels TARGET
"""

import json
import os
import re
import sys
from dataclasses import replace
from unittest.mock import patch

from fuzz.backends.simulated_gpu.start import before_torch

ADD = "y = add(x, 1)", "float32 3001"
STORE = r"(tl\.store\(out_ptr\d+ \+ \(x0\), )(tmp\d+)"
# Each is a program, what is replaced in its kernels, and by what.
EDITS = {
    "none": (*ADD, "^$", ""),
    "none, with a gradient": ("y = softmax(x, 1)", "float16 5x33 random grad", "^$", ""),
    "none, where a GPU's kernel has other dtypes than the CPU's": (
        "a, y, b = native_batch_norm(x, None, None, None, None, True, 0.1, 1e-5)",
        "float16 4x3 random",
        "^$",
        "",
    ),
    "a load with no mask": (*ADD, r"(tl\.load\(in_ptr0 \+ \(x0\), )xmask", r"\1None"),
    "a race": (
        "neg_(x); y = size(x, 0)",
        "float32 3001",
        r"(\n +)(tmp0 = )",
        r"\1unused = tl.load(in_ptr0 + (3000 - x0), xmask)\1\2",
    ),
    "one config": (*ADD, STORE, r"\1\2 + (XBLOCK == 128)"),
    "a later block": ("y = add(x, 1)", "float32 9", STORE, r"\1\2 + tl.program_id(0)"),
    "an element that nothing writes": (*ADD, r"xindex < xnumel", "xindex < xnumel - 1"),
    "a read of the result before it is written": (
        *ADD,
        r"(\n +)(tmp0 = )",
        r"\1unused = tl.load(out_ptr0 + (x0), xmask)\1\2",
    ),
    "a size that is said to divide by 16": (
        *ADD,
        r"\(1,\): (\[\['tt.divisibility', 16\])",
        r"(2,): \1], (1,): \1",
    ),
    "what only the compiler rejects": (*ADD, r"(\n +)(tmp0 = )", r"\1unused = {3}\1\2"),
}
# Each is a program, its inputs and its settings.
UNEDITED = {
    # ROCm notes things about every argument, and a passed float is one that is no pointer.
    "none, with a passed float": ("y = mul(x, a)", {"x": "float32 3", "a": 0.5}, {"dynamic": True}),
    "none, with a combo kernel of many blocks on its second axis": (
        "y = cat([x, a]); index_add_(a, -2, b, c)",
        {"x": "int64 2x2 transposed", "a": "float32 8x2 transposed"}
        | {"b": "int64 1 zeros", "c": "float32 1x2"},
        {"options": {"combo_kernels": True}},
    ),
}


def main(backend):
    before_torch(backend)
    from torch._inductor.codegen.triton import TritonKernel

    from strategies.model.program import Settings
    from tests.support.programs import program, verdicts

    generate, found = TritonKernel.codegen_kernel, {}
    for name, (body, x, old, new) in EDITS.items():

        def edited(*args, old=old, new=new, **kwargs):
            return re.sub(old, new, generate(*args, **kwargs))

        with patch.object(TritonKernel, "codegen_kernel", edited):
            (verdict,) = verdicts(backend, [program(body, x=x)])
        said = [f"{hit.divergence.summary} {hit.divergence.configs}" for hit in verdict.hits]
        found[name] = verdict.skipped or said[:1]
    for name, (body, inputs, settings) in UNEDITED.items():
        one = replace(program(body, **inputs), settings=Settings(**settings))
        (verdict,) = verdicts(backend, [one])
        found[name] = verdict.skipped or [hit.divergence.summary for hit in verdict.hits]
    print(json.dumps(found), flush=True)


if __name__ == "__main__":
    os.environ |= {"CUDA_VISIBLE_DEVICES": "", "TORCHINDUCTOR_FORCE_DISABLE_CACHES": "1"}
    os.environ["TORCHINDUCTOR_COMPILE_THREADS"] = "1"
    main(f"triton-interpreter@{sys.argv[1]}")
