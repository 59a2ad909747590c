"""The answers that torch and Triton would get from a GPU's driver."""

import zlib
from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any

import torch
import torch._dynamo  # It makes a table of torch.cuda's functions, which must be the real ones.
from torch._dynamo.device_interface import CudaInterface
from torch._inductor import config
from torch._inductor.graph import GraphLowering
from torch._inductor.runtime import benchmarking, triton_helpers
from torch._inductor.select_algorithm import TritonTemplateCaller
from triton.backends.compiler import GPUTarget

from fuzz.backends.simulated_gpu import Chip, eager
from fuzz.backends.triton_interpreter import hooks

Answers = Mapping[str, Callable[..., Any]]

_MEMORY_BYTES = 80 << 30


def properties_of(chip: Chip) -> SimpleNamespace:
    return SimpleNamespace(
        name="stand-in, not a GPU",
        gcnArchName=str(chip.arch),
        uuid="stand-in",
        major=chip.capability[0],
        minor=chip.capability[1],
        total_memory=_MEMORY_BYTES,
        multi_processor_count=chip.multiprocessors,
        warp_size=chip.warp_size,
        regs_per_multiprocessor=chip.registers,
        max_threads_per_block=1024,
        max_threads_per_multi_processor=2048,
        shared_memory_per_block=min(chip.shared_bytes, 64 << 10),
        shared_memory_per_block_optin=chip.shared_bytes,
        shared_memory_per_multiprocessor=chip.shared_bytes,
        L2_cache_size=50 << 20,
        is_integrated=0,
        clock_rate=1_980_000,
        memory_clock_rate=2_619_000,
        memory_bus_width=5120,
    )


def _answers(chip: Chip) -> Answers:
    constants = {
        **dict.fromkeys(("_lazy_init", "init", "synchronize", "set_device")),
        **dict.fromkeys(("current_device", "_exchange_device", "_maybe_exchange_device"), 0),
        "set_per_process_memory_fraction": None,
        "device_count": 1,
        "is_available": True,
        "is_bf16_supported": True,
        "is_current_stream_capturing": False,
        "get_device_properties": properties_of(chip),
        "mem_get_info": (_MEMORY_BYTES, _MEMORY_BYTES),
    }
    answers = {name: _always(value) for name, value in constants.items()}
    return answers | {
        "get_rng_state": lambda device=None: torch.get_rng_state(),
        "set_rng_state": lambda state, device=None: torch.set_rng_state(state),
    }


def _always(value: object) -> Callable[..., Any]:
    return lambda *_, **__: value


def install(chip: Chip, others: Answers | None = None) -> None:
    """`others` take the place of some of `torch.cuda`'s answers."""
    answers = {**_answers(chip), **(others or {})}
    _for_eager(answers)
    eager.install()
    _for_inductor(chip, answers)


def _for_eager(answers: Answers) -> None:
    # Autograd counts the devices once. A thread for this one would keep forks from using it.
    torch.ones((), requires_grad=True).backward()
    torch._C._ensureCUDADeviceGuardSet()
    vars(torch.cuda).update(answers)
    # Dynamo tells functions apart by their identity, and would ask an accelerator for its streams.
    vars(torch.accelerator)["synchronize"] = lambda device=None: torch.cuda.synchronize()
    vars(torch.accelerator)["is_available"] = _always(False)
    vars(torch._C)["_cuda_getCurrentRawStream"] = _always(0)
    torch.autograd.set_multithreading_enabled(False)
    # The libraries behind these have no counterpart on the CPU.
    torch.backends.cudnn.enabled = False
    torch.backends.cuda.enable_flash_sdp(False)
    torch.backends.cuda.enable_mem_efficient_sdp(False)
    torch.backends.cuda.enable_cudnn_sdp(False)


def _for_inductor(chip: Chip, answers: Answers) -> None:
    hooks.install(GPUTarget(chip.vendor, chip.arch, chip.warp_size))
    hooks.replace_all(triton_helpers, set_driver_to_gpu=_always(None))
    # Dynamo's interface took its functions from torch.cuda before they were replaced.
    own = {name: answer for name, answer in answers.items() if name in vars(CudaInterface)}
    own |= dict.fromkeys(("exchange_device", "maybe_exchange_device", "get_raw_stream"), _always(0))
    hooks.replace_all(CudaInterface, **{name: staticmethod(each) for name, each in own.items()})
    properties = staticmethod(answers["get_device_properties"])
    hooks.replace_all(CudaInterface.Worker, get_device_properties=properties)
    hooks.replace_all(torch._C._dynamo.guards, _empty_strided_cuda=eager.allocate)
    # There is no clock to tune by.
    hooks.replace_all(type(benchmarking.benchmarker), benchmark_gpu=_always(1.0))
    hooks.replace_all(TritonTemplateCaller, benchmark=_any_time, precompile=_always(None))
    config.benchmark_epilogue_fusion = False
    torch._functorch.config.graphsafe_rng_functionalization = False  # It needs a GPU's generator.
    hooks.replace_all(GraphLowering, call_function=_noting_empties(GraphLowering.call_function))


def _any_time(choice: Any, *operands: Any, **_: Any) -> float:
    """Any of a template's configs may win, and the same one does when the program is replayed."""
    return 0.5 + zlib.crc32(f"{choice.description}{[t.shape for t in operands]}".encode()) / 2**34


def _noting_empties(lower: Callable[..., Any]) -> Callable[..., Any]:
    def noted(graph: Any, op: Any, *rest: Any) -> Any:
        eager.leaves_memory_unwritten |= "empty" in str(op)
        return lower(graph, op, *rest)

    return noted
