"""Errors that are known to be the machine's, and so are never findings.

No such list is ever whole. `fuzz/trial/control.py` catches the rest by experiment.
"""

import re

from fuzz.system.errors import DISK_FULL, CannotTest, DeviceFault, UnusableSettings

_NO_COMPILER = "no working C++ compiler: install g++ or clang++, or set CXX to one"
_NO_TOOLKIT = "cpp_wrapper needs the GPU's toolkit: install it, and set CUDA_HOME or ROCM_HOME"
_BROKEN = "the GPU reports a hardware error: see its health in nvidia-smi -q or rocm-smi"
_GONE = "the GPU is busy or gone: see who holds it, and its compute mode, in nvidia-smi"
_DRIVER = "the GPU's driver does not fit this torch: update the driver, or install another build"
_LIBRARY = "a GPU library cannot start: free some of the GPU's memory, and check LD_LIBRARY_PATH"

# For each kind of failure, its patterns and their remedies.
_FAULTS: dict[type[CannotTest], dict[str, str]] = {
    CannotTest: {
        r"No space left on device|Disk quota exceeded": DISK_FULL,
        r"InvalidCxxCompiler|cannot execute .cc1plus": _NO_COMPILER,
        r"No such file or directory: '[^']*\+\+": _NO_COMPILER,
        r"\+\+: (command )?not found|Permission denied: '[^']*\+\+": _NO_COMPILER,
        r"Failed to find C compiler": "Triton needs a C compiler: install gcc, or set CC to one",
        r"Too many open files": "this process may open too few files: raise `ulimit -n`",
        r"Python\.h: No such file": "Python's headers are missing: install python3-dev",
        r"No such file or directory: 'openssl'": "Inductor needs the openssl command: install it",
        r"TritonMissing": "Triton is missing: install the one that matches your torch",
        r"GPUTooOldForTriton": "this GPU is too old for Triton: leave it out with --device",
        r"libcuda\.so cannot found": "Triton cannot find libcuda.so: set TRITON_LIBCUDA_PATH",
    },
    UnusableSettings: {
        r"(CUDA|ROCM)_HOME environment variable is not set": _NO_TOOLKIT,
        r"\b(cuda|cuda_runtime\w*|hip_runtime\w*)\.h(: No such file|' file not found)": _NO_TOOLKIT,
        r"cannot find -lcuda": _NO_TOOLKIT,
    },
    DeviceFault: {
        r"uncorrectable (ECC|NVLink) error|over nvlink or a hardware error": _BROKEN,
        r"busy or unavailable|no (CUDA|ROCm)-capable device|No (CUDA|HIP) GPUs are": _GONE,
        r"driver shutting down|system not yet initialized": _GONE,
        r"driver version is insufficient|unsupported display driver|driver is a stub": _DRIVER,
        r"(BLAS|DNN|SOLVER|SPARSE)_STATUS_NOT_INITIALIZED": _LIBRARY,
    },
}

# A kernel that needs more registers or shared memory than the chip has is the compiler's fault,
# though Inductor raises it as an OutOfMemoryError.
_TOO_MUCH_FOR_THE_CHIP = r"out of resource"
_SHORT_OF_MEMORY = (
    r"MemoryError|can't allocate memory|Killed signal terminated|out of memory|ALLOC_FAILED"
    r"|OUT_OF_(DEVICE|HOST)_MEMORY|metal::malloc"
)


class OutOfMemory(Exception):
    """The program asked for more than there is, which says nothing about the compiler."""


def check_text(text: str) -> None:
    """Raise if these words of an error put the machine at fault."""
    for failure, remedies in _FAULTS.items():
        for pattern, remedy in remedies.items():
            if re.search(pattern, text):
                raise failure(remedy)
    if re.search(_SHORT_OF_MEMORY, text) and not re.search(_TOO_MUCH_FOR_THE_CHIP, text):
        raise OutOfMemory
