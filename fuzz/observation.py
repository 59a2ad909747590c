"""What one call leaves behind: its outputs, its inputs' storage, and gradients."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor

from strategies import eager
from strategies.program import Base, Call, Program

# Wider than any vector store, and a multiple of every alignment that a compiler assumes.
GUARD_BYTES = 256
GUARD_VALUE = 0xA5


@dataclass
class Observation:
    """`buffers` hold each base's bytes between two guards."""

    values: eager.Values
    buffers: dict[str, Tensor]
    arguments: dict[str, Any]
    outputs: dict[str, Any] = field(default_factory=dict)

    @property
    def bases(self) -> dict[str, Tensor]:
        return {name: self.values[name] for name in self.buffers}

    def contents(self, name: str) -> Tensor:
        """The whole storage of a base, flat, whatever became of the tensor's own shape."""
        return self.buffers[name][GUARD_BYTES:-GUARD_BYTES].view(self.values[name].dtype)


def prepare(program: Program, call: Call, device: str) -> Observation:
    """Fresh arguments for one side, with the recorded strides, offsets and sharing."""
    buffers = []

    def guarded(tensor: Tensor) -> Tensor:
        size = tensor.nbytes + 2 * GUARD_BYTES
        buffer = torch.full([size], GUARD_VALUE, dtype=torch.uint8, device=device)
        buffers.append(buffer)
        # A slice of a storage is a storage, so the tensor still starts at offset 0.
        inner = buffer.untyped_storage()[GUARD_BYTES : size - GUARD_BYTES]
        placed = tensor.new_empty(0).set_(inner, 0, tensor.shape, tensor.stride())
        return placed.copy_(tensor)

    values = eager.prepare(call, device, guarded)
    names = [name for name, value in call.inputs.items() if isinstance(value, Base)]
    arguments = {name: values[name] for name in program.parameters}
    return Observation(values, dict(zip(names, buffers, strict=True)), arguments)


def observe_eager(program: Program, call: Call, device: str) -> Observation:
    seen = prepare(program, call, device)
    eager.run_steps(program.body, seen.values, device)
    seen.outputs = {name: seen.values[name] for name in program.outputs}
    if program.backward:
        eager.back_propagate([seen.values[program.outputs[0]]])
    return seen
