"""What a process must do before it loads torch, if it is to simulate a GPU."""

import ctypes
import os
import subprocess
import sys
import tempfile
from importlib import resources
from pathlib import Path

from fuzz.backends.simulated_gpu import CHIPS

_ROCM_RELEASE = "7.0.0"

# The name of the chip that this process is ready for, or else why it is not.
ready_for = problem = ""


def before_torch(backend: str) -> None:
    global ready_for, problem
    name = backend.rpartition("@")[2]
    # The second keeps eager from kernels that are written in Python and built for the GPU.
    os.environ |= {"TRITON_INTERPRET": "1", "TORCH_DISABLE_NATIVE_JIT": "1"}
    if sys.platform != "linux":
        problem = "a target needs Linux"
        return
    try:
        _hide_accelerators()
    except (OSError, subprocess.CalledProcessError) as error:
        problem = f"a target needs a C++ compiler: {error}"
        return
    import torch

    if not torch.version.cuda:
        problem = (
            f"a target needs a CUDA build of torch, such as PyPI's, and not {torch.__version__}"
        )
        return
    if CHIPS[name].vendor == "hip":  # Inductor's modules read this as they are loaded.
        torch.version.hip, torch.version.cuda = _ROCM_RELEASE, None
    ready_for = name


def _hide_accelerators() -> None:
    source = resources.files(__package__).joinpath("no_accelerator.cpp").read_bytes()
    with tempfile.TemporaryDirectory() as folder:
        library, compiler = Path(folder, "no_accelerator.so"), os.environ.get("CXX", "g++")
        flags = ["-std=c++17", "-shared", "-fPIC", "-x", "c++", "-", "-o", str(library)]
        subprocess.run([compiler, *flags], input=source, check=True, capture_output=True)
        ctypes.CDLL(str(library), ctypes.RTLD_GLOBAL)
