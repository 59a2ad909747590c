"""Inductor's Triton kernels for the stand-in device: interpreted, and with planted faults.

`REHEARSAL_FAULTY_OPS` lists ops whose kernels make an illegal access. `REHEARSAL_BREAKDOWN` names
a file. It appears with the first kernel after the self-test's, and from then on no kernel loads.
"""

import os
import re
from pathlib import Path

import torch
import triton
from torch._dynamo.device_interface import CudaInterface
from torch._inductor import config
from torch._inductor.graph import GraphLowering
from torch._inductor.runtime import benchmarking, triton_helpers, triton_heuristics
from torch._inductor.runtime.hints import DeviceProperties
from triton.backends.compiler import GPUTarget

from fuzz.backends.triton_interpreter import hooks
from tests.rehearsal import kernels, runtime

# The driver's words for CUDA_ERROR_INVALID_IMAGE, which stridefuzz has on no list.
BREAKDOWN = "Triton Error [CUDA]: device kernel image is invalid"


class _Driver(hooks._Driver):
    def get_current_target(self):
        return GPUTarget("cuda", 90, runtime.PROPERTIES.warp_size)


def _plant_faults(kernel_name):
    if marker := os.environ.get("REHEARSAL_BREAKDOWN"):
        if "relu" not in kernel_name:
            Path(marker).touch()
        if Path(marker).exists():
            raise RuntimeError(BREAKDOWN)
    for op in os.environ.get("REHEARSAL_FAULTY_OPS", "").split():
        if re.search(f"_{op}_", kernel_name):
            runtime.fault("an illegal memory access was encountered")


def _launching(run):
    def launch(kernel, *args, **kwargs):
        runtime.start()
        _plant_faults(kernel.inductor_meta["kernel_name"])
        hosted = [kernels.on_host(arg) if torch.is_tensor(arg) else arg for arg in args]
        return run(kernel, *hosted, **kwargs)

    return launch


def _allocate(size, stride, dtype):
    return kernels.relabelled(torch.empty_strided(size, stride, dtype=dtype), kernels.CUDA)


def install():
    # Two of the interpreter's hooks make CPU tensors act as a GPU's, which these do already.
    genuine = GraphLowering.is_unspec_arg, vars(DeviceProperties)["create"]
    hooks.install()
    GraphLowering.is_unspec_arg, DeviceProperties.create = genuine
    triton.runtime.driver.set_active(_Driver())
    triton_helpers.set_driver_to_gpu = lambda: None
    # Dynamo's interface took its functions from torch.cuda before they were replaced.
    for name in set(vars(CudaInterface)) & set(runtime.ANSWERS):
        setattr(CudaInterface, name, staticmethod(runtime.ANSWERS[name]))
    for name in ("exchange_device", "maybe_exchange_device", "get_raw_stream"):
        setattr(CudaInterface, name, staticmethod(lambda device: 0))
    CudaInterface.Worker.get_device_properties = staticmethod(runtime.get_device_properties)
    tuner = triton_heuristics.CachingAutotuner
    tuner.run = _launching(tuner.run)
    torch._C._dynamo.guards._empty_strided_cuda = _allocate
    # There is no clock to tune by.
    type(benchmarking.benchmarker).benchmark_gpu = lambda *args, **kwargs: 1.0
    config.benchmark_epilogue_fusion = False
