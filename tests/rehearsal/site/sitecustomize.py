"""Gives the stand-in device to the processes of a campaign that would look for a GPU."""

import os
import sys

_command = " ".join(sys.orig_argv)
_looks = "fuzz.campaign.machines" in _command or "from fuzz.system.process import adopt" in _command

if _looks and os.environ.get("CUDA_VISIBLE_DEVICES") != "":
    import ctypes

    # Both must come before torch is loaded.
    os.environ["TRITON_INTERPRET"] = "1"
    ctypes.CDLL(os.environ["REHEARSAL_LIBRARY"], ctypes.RTLD_GLOBAL)

    from tests.rehearsal import kernels, launches, runtime

    runtime.install()
    kernels.install()
    launches.install()
