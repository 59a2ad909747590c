"""Recognises faults in code that many ops share, whose names must leave the op out."""

from contextlib import suppress
from dataclasses import replace

import torch

from fuzz.cure import Layer, Switch
from fuzz.oracle.second_opinion import writes_over_itself
from fuzz.torch_private.options import FUNCTIONALIZATION
from fuzz.triage.signature import label
from fuzz.verdict import BUG, LAYOUT_KINDS, Aspect, Hit
from strategies.model import eager
from strategies.model.dtypes import name_of
from strategies.model.ops import OPS
from strategies.model.ops.canonical import CANONICAL
from strategies.model.ops.undefined import Undefined
from strategies.model.program import Base, Program
from strategies.model.values import tensor_of

_NARROW_INTEGERS = ("int8", "uint8", "int16")
# A kernel says this of any wrong index, so here the message does not tell causes apart.
_BOUNDS_CHECK = "index out of bounds"


def fault_of_many_ops(hit: Hit, cures: tuple[Switch, ...]) -> str:
    """A wrong value that can be told by what it is, and that comes alike through many ops."""
    found, program = hit.divergence, hit.program
    if (found.kind, found.aspect, found.severity) != ("value", Aspect.ELEMENT, BUG):
        return ""
    if any(switch.layer is not Layer.LOWERING for switch in cures):
        return ""
    with suppress(*eager.REFUSALS, Undefined):
        if writes_over_itself(program, found):
            return "a result that overlaps itself"
        if len(program.body) > 1 and _is_what_int64_gives(hit):
            return "narrow integers that do not wrap"
    return ""


def _is_what_int64_gives(hit: Hit) -> bool:
    """C++ computes narrow integers as `int`, and the next op in the loop may see all of that."""

    def widened(base: Base) -> Base:
        if base.dtype not in _NARROW_INTEGERS:
            return base
        return replace(base, dtype="int64", values=tuple(tensor_of(base).flatten().tolist()))

    found, wide = hit.divergence, hit.program.with_bases(widened)
    if wide == hit.program:
        return False
    output = torch.as_tensor(eager.run(wide)[(found.call or 1) - 1][str(found.where)])
    return output[tuple(found.element or ())].item() == found.actual


def part_of_feature(hit: Hit, cures: tuple[Switch, ...]) -> str:
    """The part of a feature that is at fault, if that is one which many ops share."""
    if cures[0].name == FUNCTIONALIZATION:
        return _wrong_view(hit) or _write(hit)
    if hit.divergence.kind in LAYOUT_KINDS:
        return "any op"
    if len(cures) == 1 and hit.divergence.call and not hit.divergence.reason:
        return "what an earlier call left"
    dtype = _narrow_reduction(hit.program)
    return f"reductions of {dtype}" if dtype else ""


def _wrong_view(hit: Hit) -> str:
    """The op that should have shared its operand's storage, or should not have."""
    found = hit.divergence
    makers = [step for step in hit.program.body if {found.where, found.other} & {*step.targets}]
    return label(makers[-1]) if makers and found.kind == "alias" else ""


def _write(hit: Hit) -> str:
    """Each view has its own rule for passing a write back, unless it only permutes."""
    (values, *_), ops = eager.run(hit.program), set()
    writes = any(map(eager.changed_names, hit.program.body))
    for step in hit.program.body:
        op = OPS[step.op]
        sizes = (
            [sorted(values[name].shape) for name in (*step.reads[:1], *step.targets[:1])]
            if op.is_view
            else []
        )
        permutes = len(sizes) == 2 and sizes[0] == sizes[1]
        # What is written takes the layout of a new result, whichever op makes or reads it.
        is_any_op = hit.divergence.aspect is Aspect.STRIDES and (
            eager.changed_names(step) or (writes and not op.is_view)
        )
        if not (step.op in CANONICAL or permutes or is_any_op):
            ops.add(op.label(step))
        if "out" in step.kwargs:
            ops.add("out=")
    return "+".join(sorted(ops)) or "a write in place"


def _narrow_reduction(program: Program) -> str:
    """One-byte elements have vectors of their own, which every reduction treats alike."""
    for _, step, values in eager.walk(program, program.calls[0]):
        if OPS[step.op].family == "reduction":
            args, kwargs = eager.resolve(step, values)
            dtype = kwargs.get("dtype") or args[0].dtype
            if dtype.itemsize == 1:
                return name_of(dtype) if dtype == torch.bool else "8-bit integers"
    return ""


def is_error_of_a_fused_loop(hit: Hit, cure: Switch) -> bool:
    """Where an error takes several ops, others would do too, and the lowering of any is a cure."""
    found, in_loops = hit.divergence, cure.layer in (Layer.FEATURE, Layer.LOWERING)
    return found.kind == "error" and in_loops and _BOUNDS_CHECK not in found.reason


def is_index_of_a_nan(hit: Hit) -> bool:
    """Which of a window's NaNs is picked varies with the dtype, the sizes and the vector width."""
    found, (step, *others) = hit.divergence, hit.program.body
    is_index = OPS[step.op].can_return_indices and step.targets[1:] == (found.where,)
    if others or found.aspect is not Aspect.ELEMENT or not is_index:
        return False
    picked = eager.run(hit.program)[(found.call or 1) - 1][step.targets[0]]
    return bool(picked[tuple(found.element or ())].isnan())


def is_elementwise(program: Program) -> bool:
    (step, *others), (values, *_) = program.body, eager.run(program)
    if others or OPS[step.op].family not in ("pointwise", "loss") or not step.targets:
        return False
    operands = eager.tensors_in([values[name] for name in step.reads])
    try:
        return torch.broadcast_shapes(*(t.shape for t in operands)) == values[step.targets[0]].shape
    except RuntimeError:
        return False
