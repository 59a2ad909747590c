"""Planted faults for the stand-in device's kernels.

`REHEARSAL_FAULTY_OPS` lists ops whose kernels make an illegal access. `REHEARSAL_BREAKDOWN` names
a file. It appears with the first kernel after the self-test's, and from then on no kernel loads.
"""

import os
import re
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
