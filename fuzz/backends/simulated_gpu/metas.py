"""Whether the CPU's kernels, which stand in for a GPU's eager ones, lay results out otherwise."""

from contextlib import suppress

from torch import Tensor

from fuzz import torch_private
from strategies.model import eager
from strategies.model.program import Program


def differ_by_device(program: Program) -> bool:
    """By torch's own meta functions, some step has other shapes, dtypes or strides on a GPU."""
    return _layouts(program, "cpu") != _layouts(program, "cuda")


def _layouts(program: Program, device: str) -> list[object]:
    call, mode = program.calls[-1], torch_private.fake_mode()
    values = {
        name: mode.from_tensor(value) if isinstance(value, Tensor) else value
        for name, value in eager.prepare(call, device).items()
    }
    # Fake tensors cannot branch, or tell a size from data. The steps up to there still count.
    with suppress(Exception), torch_private.fake_tensors(mode):
        for step in program.body:
            eager.run_step(step, values, device, checked=False)
    return [(t.shape, t.dtype, t.stride()) for t in eager.tensors_in(list(values.values()))]
