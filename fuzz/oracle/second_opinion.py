"""Checks eager against itself. If an equivalent call gives the compiled answer, that is no bug."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

import torch
from torch import Tensor

from fuzz.backends.observation import Observation, filling_new_tensors, prepare
from fuzz.oracle import tracebacks
from fuzz.oracle.shadow import Shadow, Shadowed
from fuzz.results.verdict import Aspect, Divergence
from fuzz.results.wording import normalise
from fuzz.system.process import filling_new_memory
from strategies.model import eager
from strategies.model.ops import OPS
from strategies.model.ops.undefined import Undefined
from strategies.model.program import Call, Program, Step

Change = Callable[[Tensor], Tensor]

# An empty dimension gets each of these sizes in turn, since an op may want a multiple of one.
_FILLED_SIZES = (1, 2, 3, 4, 12)
# Small enough for a central difference in float64 to give ten digits.
_STEP = 1e-5
_WORDS_OF_A_COMPLAINT = 10


def _channels_last(tensor: Tensor) -> Tensor:
    if tensor.dim() < 3:
        return tensor
    channels = 0 if tensor.dim() == 3 else 1  # Three dimensions are an image with no batch.
    last = tensor.movedim(channels, -1).clone(memory_format=torch.contiguous_format)
    return last.movedim(-1, channels)


def _with_tensor_for_float(step: Shadowed, operands: list[Tensor]) -> list[Tensor]:
    call = step.call
    fits = call.is_pointwise and [*map(type, call.args)] == [Tensor, float] and len(operands) == 1
    if not (fits and operands[0].is_floating_point()):
        return step.again(operands)
    both = [*operands, torch.full_like(operands[0], call.args[1])]
    return step.again(both, replace(call, op=call.op.overloadpacket, args=both))


def _on_one_thread(step: Shadowed, operands: list[Tensor]) -> list[Tensor]:
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        return step.again(operands)
    finally:
        torch.set_num_threads(threads)


def _in_scalar_code(step: Shadowed, operands: list[Tensor]) -> list[Tensor]:
    """Eager's vector code has formulas of its own, and cannot take elements that lie apart."""
    call = step.call
    is_unary = len(operands) == len(step.outputs) == 1 and call.args[0] is call.operands[0]
    if not (call.is_pointwise and is_unary):
        return step.again(operands)

    def on_spread_elements(x: Tensor, *args: Any, **kwargs: Any) -> Tensor:
        return call.op(torch.stack([x] * 4, -1)[..., ::2], *args, **kwargs)[..., 0]

    return step.again(operands, replace(call, op=on_spread_elements))


# Other ways for eager to run an op. Each is given contiguous copies of its operands.
_WAYS: tuple[Callable[[Shadowed, list[Tensor]], list[Tensor]], ...] = (
    Shadowed.again,
    lambda step, operands: step.again(list(map(_channels_last, operands))),
    _with_tensor_for_float,
    _on_one_thread,
    _in_scalar_code,
)


def other_answers(program: Program, call: Call, device: str) -> Shadow:
    def repeat(step: Shadowed, stacks: list[Tensor]) -> list[Tensor]:
        pairs = list(zip(stacks, step.call.operands, strict=True))
        rows = (way(step, [s[n].to(t) for s, t in pairs]) for n, way in enumerate(_WAYS))
        return [torch.stack(each) for each in zip(*rows, strict=True)]

    return Shadow(program, call, device, len(_WAYS), repeat)


def in_filled_memory(run: Callable[[], Observation]) -> Observation:
    """Whatever it reads from memory that nothing has written is NaN."""
    with filling_new_tensors(), filling_new_memory():
        return run()


def true_slope(program: Program, call: Call, name: str, direction: Tensor) -> float:
    """The slope of the loss along this change of an input, by eager's forward pass alone."""

    def terms(sign: int) -> Tensor:
        values = eager.prepare(replace(call, setup=()))
        values[name].data.add_(direction.view(values[name].shape), alpha=sign * _STEP)
        eager.run_steps(call.setup, values)  # Some of those steps copy.
        roots = eager.roots(program, eager.run_body(program, call, values))
        # Without cotangents, the one root is already a sum.
        parts = [a * b for a, b in roots] if program.cotangents else [values[program.outputs[0]]]
        return torch.cat([part.real.detach().flatten() for part in parts])

    with suppress(*eager.REFUSALS, Undefined):
        # In a sum of each side, the terms that do not move would take the last digits.
        return (terms(1) - terms(-1)).nansum().item() / (2 * _STEP)
    return torch.nan


def eager_agrees_elsewhere(program: Program, found: Divergence, device: str) -> bool:
    """For an error or a shape. For some operands, eager takes a shortcut against its own rule."""
    if found.kind != "error" and found.aspect is not Aspect.SHAPE:
        return False
    changes: list[Change] = [_widened] if found.kind == "error" else []
    call = program.calls[(found.call or 1) - 1]
    if any(not each.numel() for each in eager.tensors_in([*eager.prepare(call).values()])):
        changes += [partial(_filled, size) for size in _FILLED_SIZES]
    outcomes = _outcomes(program, call, changes, device)
    # A compiler traces both branches, and eager runs only one.
    if found.kind == "error" and (swapped := program.with_steps(_with_other_branch)) != program:
        outcomes = chain(outcomes, _outcomes(swapped, call, [lambda tensor: tensor], device))
    for change, outcome in outcomes:
        if isinstance(outcome, Exception):
            # Widening one operand of a call may itself cause a complaint about dtypes.
            is_ours = change is _widened and "Double" in str(outcome)
            words = _opening(tracebacks.headline(outcome))
            if words and words == _opening(found.message or "") and not is_ours:
                return True
        elif found.aspect is Aspect.SHAPE and isinstance(full := outcome[str(found.where)], Tensor):
            return _fits(found.actual, full.shape) and not _fits(found.expected, full.shape)
    return False


def _with_other_branch(step: Step) -> Step:
    construct = OPS[step.op].construct
    is_a_choice = construct and construct.is_a_choice
    return replace(step, regions=step.regions[::-1]) if is_a_choice else step


def _opening(message: str) -> list[str]:
    """A kernel and its meta function make one complaint, and then list their numbers otherwise."""
    return normalise(message).split()[:_WORDS_OF_A_COMPLAINT]


def _outcomes(
    program: Program, call: Call, changes: list[Change], device: str
) -> Iterator[tuple[Change, eager.Values | Exception]]:
    for change in changes:
        seen = prepare(program, call, device)
        seen.values |= {k: change(v) for k, v in seen.arguments.items() if isinstance(v, Tensor)}
        try:
            eager.backward(eager.roots(program, eager.run_body(program, call, seen.values, device)))
            yield change, seen.values
        except (*eager.REFUSALS, Undefined) as error:
            yield change, error


def _widened(tensor: Tensor) -> Tensor:
    return tensor.double() if tensor.is_floating_point() else tensor


def _filled(size: int, tensor: Tensor) -> Tensor:
    return tensor if tensor.numel() else tensor.new_zeros([n or size for n in tensor.shape])


def _fits(shape: object, full: torch.Size) -> bool:
    if not isinstance(shape, list) or len(shape) != len(full):
        return False
    return all(size in (0, own) for size, own in zip(shape, full, strict=True))
