"""Planted faults for the stand-in device's kernels.

`REHEARSAL_FAULTY_OPS` lists ops whose kernels make an illegal access. `REHEARSAL_BREAKDOWN` names
a file. It appears with the first kernel after the self-test's, and from then on no kernel loads.
With `REHEARSAL_MISCOMPILED_OP`, that op's kernels write nothing under one of their configs.
"""

import os
import re
import sys
from pathlib import Path

from tests.rehearsal import runtime

# The driver's words for CUDA_ERROR_INVALID_IMAGE, which stridefuzz has on no list.
BREAKDOWN = "Triton Error [CUDA]: device kernel image is invalid"


def plant_faults(kernel, config):
    runtime.start()
    name = kernel.inductor_meta["kernel_name"]
    if marker := os.environ.get("REHEARSAL_BREAKDOWN"):
        if "relu" not in name:
            Path(marker).touch()
        if Path(marker).exists():
            raise RuntimeError(BREAKDOWN)
    for op in os.environ.get("REHEARSAL_FAULTY_OPS", "").split():
        if re.search(f"_{op}_", name):
            runtime.fault("an illegal memory access was encountered")


def miscompile(run):
    """As Triton's compiler might, so the kernels are right when triage has them interpreted."""

    def launch(kernel, *args, **kwargs):
        op = os.environ.get("REHEARSAL_MISCOMPILED_OP")
        is_hit = op and f"_{op}_" in kernel.inductor_meta["kernel_name"]
        is_built = "fuzz.backends.triton_interpreter.on_device" not in sys.modules
        if not (is_hit and is_built and kernel.configs[0].kwargs["XBLOCK"] == 128):
            run(kernel, *args, **kwargs)

    return launch
