"""Checks eager against itself. If an equivalent call gives the compiled answer, that is no bug."""

import cmath
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import torch
from torch import Tensor

from fuzz.backends.observation import Observation, prepare
from fuzz.oracle import noise, tracebacks
from fuzz.oracle.values import subjects
from fuzz.results.verdict import Aspect, Divergence
from fuzz.results.wording import normalise
from strategies.model import eager, memory
from strategies.model.ops import OPS
from strategies.model.ops.undefined import Undefined
from strategies.model.program import Program, Ref, Step, nested

Change = Callable[[Tensor], Tensor]

# An empty dimension gets each of these sizes in turn, since an op may want a multiple of one.
_FILLED_SIZES = (1, 2, 3, 4, 12)


def eager_agrees_elsewhere(program: Program, found: Divergence, device: str) -> bool:
    if found.kind != "error" and found.aspect not in (Aspect.SHAPE, Aspect.ELEMENT):
        return False
    if program.has_state and (found.call or 1) > 1:
        return False
    # With a write or a read of storage, a copy of an input makes it another program.
    if any(map(_depends_on_storage, program.body)):
        program = _without_storage_steps(program)
        if not _gives_what_was_expected(program, found, device):
            return False
    if found.kind == "error":
        return _raises_too(program, found, device)
    if found.aspect is Aspect.SHAPE:
        return _has_that_shape_when_filled(program, found, device)
    return _has_that_element(program, found, device) or writes_over_itself(program, found)


def _depends_on_storage(step: Step) -> bool:
    return any(eager.changed_names(each) or OPS[each.op].reads_storage for each in nested([step]))


def _without_storage_steps(program: Program) -> Program:
    """Without the steps that write or read storage, and those that need their results."""
    body: list[Step] = []
    lost: set[str] = set()
    for step in program.body:
        if _depends_on_storage(step) or lost.intersection(step.reads):
            lost.update(step.targets)
        else:
            body.append(step)
    outputs = tuple(name for name in program.outputs if name not in lost)
    return replace(program, body=tuple(body), outputs=outputs)


def _gives_what_was_expected(part: Program, found: Divergence, device: str) -> bool:
    """If this part of the program gives eager's answer too, the rest has no say in that answer."""
    with suppress(*eager.REFUSALS, Undefined, KeyError):
        seen = _observe(part, found, device, lambda tensor: tensor)
        if found.aspect is Aspect.SHAPE:
            return list(seen.outputs[str(found.where)].shape) == found.expected
        if found.aspect is Aspect.ELEMENT:
            return _close(_element_in(seen, found).item(), found.expected, 0)
        return bool(part.body)
    return False


def _element_in(seen: Observation, found: Divergence) -> Tensor:
    return subjects(seen)[found.kind, str(found.where)][tuple(found.element or ())]


def _observe(
    program: Program, found: Divergence, device: str, change: Change, scalars: bool = False
) -> Observation:
    """The call that went wrong, on changed arguments. `scalars` passes floats as tensors."""
    call = program.calls[(found.call or 1) - 1]
    seen = prepare(program, call, device)
    for name, value in seen.arguments.items():
        seen.values[name] = change(value) if isinstance(value, Tensor) else value
    for step in program.body:
        plain = _with_tensor_operand(step, seen.values, device) if scalars else step
        with eager.holding(call.around, device):
            eager.run_step(plain, seen.values, device)
    seen.outputs = {name: seen.values[name] for name in program.outputs}
    eager.backward(eager.roots(program, seen.outputs))
    return seen


def _with_tensor_operand(step: Step, values: eager.Values, device: str) -> Step:
    args, _ = eager.resolve(step, values)
    if OPS[step.op].family != "pointwise" or len(args) != 2 or not isinstance(args[1], float):
        return step
    if not (isinstance(args[0], Tensor) and args[0].is_floating_point()):
        return step
    values["the scalar"] = torch.full_like(args[0].detach(), args[1])
    return replace(step, args=(step.args[0], Ref("the scalar")))


def _channels_last(tensor: Tensor) -> Tensor:
    channels = 0 if tensor.dim() == 3 else 1  # Three dimensions are an image with no batch.
    if tensor.dim() < 3:
        return tensor
    last = tensor.movedim(channels, -1).clone(memory_format=torch.contiguous_format)
    return last.movedim(-1, channels)


def _on_one_thread(observe: Callable[[], Observation]) -> Observation:
    """A threaded `nansum` also drops the NaN that one thread's share of the terms adds up to."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        return observe()
    finally:
        torch.set_num_threads(threads)


def _widened(tensor: Tensor) -> Tensor:
    return tensor.double() if tensor.is_floating_point() else tensor


def _fillers(program: Program) -> Iterator[Change]:
    def filled(size: int) -> Change:
        return lambda t: t if t.numel() else t.new_zeros([length or size for length in t.shape])

    if any(base.numel == 0 for base in program.bases):
        yield from map(filled, _FILLED_SIZES)


def _has_that_element(program: Program, found: Divergence, device: str) -> bool:
    plain: Change = Tensor.contiguous
    observe = partial(_observe, program, found, device)
    variants = [
        partial(observe, plain),
        partial(observe, _channels_last),
        partial(observe, plain, scalars=True),
    ]
    if torch.get_num_threads() > 1:
        variants.append(partial(_on_one_thread, variants[0]))
    for variant in variants:
        with suppress(*eager.REFUSALS, Undefined, KeyError):
            element = _element_in(variant(), found)
            value, room = element.item(), noise.LIBM_ULPS * noise.stored_eps(element.dtype)
            if _close(value, found.actual, room) and not _close(value, found.expected, room):
                return True
    return False


def writes_over_itself(program: Program, found: Divergence) -> bool:
    """`slice_scatter` copies its input's strides, so its result overlaps itself if that does."""
    values = eager.run(program)[(found.call or 1) - 1]
    for step in program.body:
        operands = eager.tensors_in([values[name] for name in step.reads])
        for result in eager.tensors_in([values[name] for name in step.targets]):
            is_new = not any(memory.shares_storage(result, operand) for operand in operands)
            if is_new and memory.overlaps_itself(memory.unbroadcast(result)):
                return True
    return False


def _close(value: Any, recorded: Any, room: float) -> bool:
    if isinstance(value, int):
        return value == recorded
    first, second = complex(value), complex(recorded)
    both_nan = cmath.isnan(first) and cmath.isnan(second)
    return both_nan or cmath.isclose(first, second, rel_tol=room)


def _raises_too(program: Program, found: Divergence, device: str) -> bool:
    """Eager accepts the call only by luck, if it refuses the same in float64 or when not empty."""
    words = normalise(found.message or "")
    for change in (_widened, *_fillers(program)):
        try:
            _observe(program, found, device, change)
        except (*eager.REFUSALS, Undefined) as error:
            # Widening one operand of a call may itself cause a complaint about dtypes.
            ours = change is _widened and "Double" in str(error)
            if words and normalise(tracebacks.headline(error)) == words and not ours:
                return True
    return False


def _has_that_shape_when_filled(program: Program, found: Divergence, device: str) -> bool:
    """Eager may take a shortcut for an empty tensor, and give it a shape against its own rule."""

    def fits(shape: Any, full: list[int]) -> bool:
        same_rank = isinstance(shape, list) and len(shape) == len(full)
        return same_rank and all(size in (0, own) for size, own in zip(shape, full, strict=True))

    for change in _fillers(program):
        with suppress(*eager.REFUSALS, Undefined, KeyError):
            full = list(_observe(program, found, device, change).outputs[str(found.where)].shape)
            return fits(found.actual, full) and not fits(found.expected, full)
    return False
