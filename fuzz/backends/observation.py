"""What one call leaves behind: its outputs, its inputs' storage, and gradients."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor

from strategies.model import eager
from strategies.model.program import Base, Call, Program

# Wider than any vector store, and a multiple of every alignment that a compiler assumes.
GUARD_BYTES = 256
GUARD_VALUE = 0xA5
# Here a storage is a handle to a Metal buffer and no address, so it cannot be sliced.
UNGUARDED_DEVICES = ("mps",)


@dataclass
class Observation:
    """`buffers` hold each base's bytes between two guards."""

    values: eager.Values
    buffers: dict[str, Tensor]
    arguments: dict[str, Any]
    outputs: dict[str, Any] = field(default_factory=dict)
    guard_bytes: int = GUARD_BYTES
    # Whether the caller writes to the bases between the forward and the backward pass.
    is_overwritten: bool = False

    @property
    def bases(self) -> dict[str, Tensor]:
        return {name: self.values[name] for name in self.buffers}

    def contents(self, name: str) -> Tensor:
        """The whole storage of a base, flat, whatever became of the tensor's own shape."""
        buffer, guard = self.buffers[name], self.guard_bytes
        return buffer[guard : len(buffer) - guard].view(self.values[name].dtype)


def prepare(
    program: Program, call: Call, device: str, before: Observation | None = None
) -> Observation:
    """Fresh arguments for one side, with the recorded strides, offsets and sharing.

    What a module holds is not made again, but taken from the call `before`.
    """
    buffers = []
    guard = 0 if device in UNGUARDED_DEVICES else GUARD_BYTES

    def guarded(tensor: Tensor) -> Tensor:
        size = tensor.nbytes + 2 * guard
        buffer = torch.full([size], GUARD_VALUE, dtype=torch.uint8, device=device)
        buffers.append(buffer)
        inner = buffer.untyped_storage()
        if guard:  # A slice of a storage is a storage, so the tensor still starts at offset 0.
            inner = inner[guard : size - guard]
        placed = tensor.new_empty(0).set_(inner, 0, tensor.shape, tensor.stride())
        return placed.copy_(tensor)

    state = eager.state_in(call, before.values) if before else {}
    for tensor in eager.tensors_in(list(state.values())):
        # A CUDA graph takes its outputs' memory back at the next call, and refuses to read them.
        if tensor.is_leaf and tensor.grad is not None:
            tensor.grad = tensor.grad.clone()
    values = eager.prepare(call, device, guarded, state)
    names = [k for k, value in call.inputs.items() if isinstance(value, Base) and k not in state]
    kept = {name: before.buffers[name] for name in state} if before else {}
    arguments = {name: values[name] for name in program.parameters}
    placed = kept | dict(zip(names, buffers, strict=True))
    return Observation(values, placed, arguments, {}, guard, call.overwrites)


class WriteNoticed(Exception):
    """Autograd has refused a backward pass after the caller's write, which it always may."""


@contextmanager
def overwritten(sides: Sequence[Observation]) -> Iterator[None]:
    """A backward pass that is allowed meanwhile must give the gradients of the values before."""
    bases = [base for side in sides if side.is_overwritten for base in side.bases.values()]
    floats = [base for base in bases if base.is_floating_point() or base.is_complex()]

    @torch.no_grad()
    def negate() -> None:
        for base in floats:
            base.neg_()

    negate()
    try:
        yield
    except RuntimeError as error:
        if floats and re.search("modified (by an )?inplace", str(error)):
            raise WriteNoticed from None
        raise
    finally:
        negate()


@contextmanager
def filling_new_tensors(fills: bool = True) -> Iterator[None]:
    """`torch.empty` then gives NaN, so that an element which nothing writes shows every time."""
    before = torch.get_deterministic_debug_mode()
    torch.set_deterministic_debug_mode("warn" if fills else "default")
    try:
        yield
    finally:
        torch.set_deterministic_debug_mode(before)


def observe_eager(program: Program, call: Call, device: str) -> Observation:
    seen = None
    for each in (*call.earlier, call):
        seen = prepare(program, each, device, seen)
        eager.run_body(program, each, seen.values, device)
        seen.outputs = {name: seen.values[name] for name in program.outputs}
        eager.backward(eager.roots(program, seen.outputs))
    assert seen is not None
    return seen
