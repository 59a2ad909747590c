"""Runs a call in eager, and repeats each of its ATen ops in several other runs at the same time.

Each storage has a shadow with a row for each run, so views and writes need no rule of their own.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import torch
from torch import Tensor

from fuzz.backends.observation import Observation, observe_eager
from fuzz.oracle.envelope import equal
from fuzz.oracle.evaluation import wide
from fuzz.oracle.refusals import refused_on
from fuzz.torch_private.dispatch import AtenCall, intercepting
from strategies.model import eager, memory
from strategies.model.ops.undefined import Undefined
from strategies.model.program import Call, Program


@dataclass(frozen=True)
class Shadowed:
    """An op that eager has run. `outputs` are its results, then the operands that it changed."""

    call: AtenCall
    outputs: list[Tensor]
    changed: list[int]

    def again(self, operands: list[Tensor], call: AtenCall | None = None) -> list[Tensor]:
        """Its outputs on copies of other operands. They are eager's own if torch refuses those."""
        copies = [operand.clone() for operand in operands]
        rest = iter(copies)
        other = (call or self.call).with_leaves(lambda x: next(rest) if torch.is_tensor(x) else x)
        outputs = self.outputs
        with suppress(*eager.REFUSALS):
            outputs = eager.tensors_in(other.run()) + [copies[number] for number in self.changed]
        fits = [each.shape for each in outputs] == [each.shape for each in self.outputs]
        pairs = zip(outputs if fits else self.outputs, self.outputs, strict=True)
        return [each.to("cpu", wide(own.dtype)) for each, own in pairs]


# Gives an op's outputs from its operands. Both are stacked, a row to a run.
Repeat = Callable[[Shadowed, list[Tensor]], list[Tensor]]


class Shadow:
    """`seen` is what eager itself gave meanwhile."""

    def __init__(
        self, program: Program, call: Call, device: str, runs: int, repeat: Repeat
    ) -> None:
        self._runs, self._repeat = runs, repeat
        # Each keeps a tensor of its storage alive, so that no other takes its address.
        self._rows: dict[int, tuple[Tensor, Tensor]] = {}
        with refused_on(*eager.REFUSALS, Undefined), intercepting(self._follow):
            self.seen: Observation = observe_eager(program, call, device)

    @torch.inference_mode()
    def of(self, tensor: Tensor) -> Tensor:
        return _as_stored(tensor, self._storage(tensor)[:, memory.addresses(tensor)])

    def _storage(self, tensor: Tensor) -> Tensor:
        """One that has grown, or is read as another dtype, starts again from eager's bytes."""
        key, real = memory.storage_id(tensor), tensor.dtype.to_real()
        flat = torch.empty(0, dtype=real, device=tensor.device).set_(tensor.untyped_storage())
        old, rows = self._rows.get(key, (None, flat))
        if old is None or (old.dtype, rows.shape[1]) != (real, len(flat)):
            rows = flat.to("cpu", wide(real)).repeat(self._runs, 1)
            self._rows[key] = flat, rows
        if tensor.is_complex():
            return torch.view_as_complex(rows[:, : len(flat) // 2 * 2].unflatten(1, (-1, 2)))
        return rows

    def _follow(self, call: AtenCall) -> object:
        if call.is_view or not call.operands or any(t.is_meta for t in call.operands):
            return call.run()
        stacks, before = list(map(self.of, call.operands)), [t.clone() for t in call.operands]
        result = call.run()
        with torch.inference_mode():
            pairs = enumerate(zip(before, call.operands, strict=True))
            changed = [n for n, (a, b) in pairs if a.shape != b.shape or not equal(a, b).all()]
            outputs = eager.tensors_in(result) + [call.operands[number] for number in changed]
            step = Shadowed(call, outputs, changed)
            # Every run shares eager's random numbers.
            repeated = [t.cpu() for t in outputs] if call.is_random else self._repeat(step, stacks)
            for output, stack in zip(outputs, repeated, strict=True):
                rows = self._storage(output)
                rows[:, memory.addresses(output)] = _as_stored(output, stack.to(rows.dtype))
        return result


def _as_stored(tensor: Tensor, values: Tensor) -> Tensor:
    """A tensor may stand for the conjugate or the negative of what its storage holds."""
    values = values.conj_physical() if tensor.is_conj() else values
    return -values if tensor.is_neg() else values
