"""Faults in Inductor's GPU paths that the search was tuned with. Their lines are torch 2.16.0's."""

from tests.benchmarks.planted.hook import Fault

TRITON = "torch._inductor.codegen.triton"

FAULTS = {
    "example": Fault(
        TRITON,
        'return «f"libdevice.erfc({x})"»',
        'f"libdevice.erf({x})"',
        "y = erfc(x)",
        {"x": "float32 3x33 random"},
    ),
}
