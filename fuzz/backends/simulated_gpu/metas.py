"""Whether the CPU's kernels, which stand in for a GPU's eager ones, lay results out otherwise."""

from contextlib import suppress

from torch import Tensor

from fuzz import torch_private
from fuzz.torch_private.dispatch import AtenCall, intercepting
from strategies.model import eager
from strategies.model.program import Program


def differ_by_device(program: Program) -> bool:
    """By torch's own meta functions, something has another shape, dtype or strides on a GPU.

    That is a step's result, or that of an ATen op within a step or its gradient.
    """
    (steps, ops), (gpu_steps, gpu_ops) = _layouts(program, "cpu"), _layouts(program, "cuda")
    return steps != gpu_steps or any(ops[call] != gpu_ops[call] for call in ops.keys() & gpu_ops)


def _layouts(program: Program, device: str) -> tuple[str, dict[str, str]]:
    """Those of the program's values, and of each ATen call's results."""
    call, mode, ops = program.calls[-1], torch_private.fake_mode(), {}
    values = {
        name: mode.from_tensor(value) if isinstance(value, Tensor) else value
        for name, value in eager.prepare(call, device).items()
    }

    def note(call: AtenCall) -> object:
        result = call.run()
        ops[f"{call.op} {_layouts_in(call.operands)}"] = _layouts_in(result)
        return result

    # Fake tensors cannot branch, or tell a size from data. The steps up to there still count.
    with suppress(Exception), torch_private.fake_tensors(mode), intercepting(note):
        for step in program.body:
            eager.run_step(step, values, device, checked=False)
        eager.backward(eager.roots(program, values))
    return _layouts_in(list(values.values())), ops


def _layouts_in(values: object) -> str:
    return repr([(t.shape, t.dtype, t.stride()) for t in eager.tensors_in(values)])
