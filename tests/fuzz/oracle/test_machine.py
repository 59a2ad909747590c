"""Whose fault an error is. The words are those of torch, Triton and the CUDA runtime."""

import pytest

from fuzz.oracle import failures
from fuzz.system.errors import CannotTest, DeviceFault, UnusableSettings

ADVICE = (
    "\nCUDA kernel errors might be asynchronously reported at some other API call, so the "
    "stacktrace below might be incorrect.\nFor debugging consider passing CUDA_LAUNCH_BLOCKING=1"
)


class OutOfMemoryError(RuntimeError):
    pass


@pytest.mark.parametrize(
    "message",
    [
        f"CUDA error: an illegal memory access was encountered{ADVICE}",
        f"CUDA error: device-side assert triggered{ADVICE}",
        f"CUDA error: misaligned address{ADVICE}",
        f"CUDA error: unspecified launch failure{ADVICE}",
        "Triton Error [CUDA]: an illegal memory access was encountered",
        "HIP error: an illegal memory access was encountered",
    ],
)
def test_an_asynchronous_fault_is_named_by_its_program(message):
    fault = failures.from_exception(RuntimeError(message))
    # The words are the same for every cause, so they must not stand in for its ops.
    assert (fault.kind, fault.reason) == ("crash", "")


@pytest.mark.parametrize(
    ("message", "failure", "remedy"),
    [
        (f"CUDA error: uncorrectable ECC error encountered{ADVICE}", DeviceFault, "its health"),
        ("CUDA error: CUDA-capable device(s) is/are busy or unavailable", DeviceFault, "holds it"),
        ("CUDA error: no CUDA-capable device is detected", DeviceFault, "busy or gone"),
        (
            "CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`",
            DeviceFault,
            "memory",
        ),
        (
            "CUDA_HOME environment variable is not set. Please set it to your CUDA install root.",
            UnusableSettings,
            "toolkit",
        ),
        ("fatal error: cuda.h: No such file or directory", UnusableSettings, "toolkit"),
        ("libcuda.so cannot found!", CannotTest, "TRITON_LIBCUDA_PATH"),
        ("Failed to find C compiler. Please specify via CC environment", CannotTest, "gcc"),
    ],
)
def test_a_fault_of_the_machine_comes_with_its_remedy(message, failure, remedy):
    with pytest.raises(failure, match=remedy) as raised:
        failures.from_exception(RuntimeError(message))
    assert raised.type is failure


@pytest.mark.parametrize(
    "error",
    [
        RuntimeError(
            "No valid triton configs. OutOfMemoryError: out of resource: triton_per_fused_sum_0 "
            "Required: 262144 Hardware limit:232448 Reducing block sizes or `num_stages` may help."
        ),
        OutOfMemoryError(
            "out of resource: shared memory, Required: 262144, Hardware limit: 232448. "
            "Reducing block sizes or `num_stages` may help."
        ),
    ],
)
def test_asking_too_much_of_the_chip_is_a_bug(error):
    assert failures.from_exception(error).symptom[:2] == ("error", "bug")


def test_a_kernel_that_a_device_lacks_is_minor_where_nothing_is_compiled():
    error = NotImplementedError("\"addmm_cuda\" not implemented for 'Long'")
    assert failures.from_exception(error, compiles=False).severity == "minor"
    assert failures.from_exception(error).severity == "bug"
