"""Names a cause by what cures it, with as much beside that as it takes to tell two apart."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

import torch
from torch import Tensor

from fuzz.cure import Layer, Switch
from fuzz.oracle.second_opinion import writes_over_itself
from fuzz.torch_private.options import FUNCTIONALIZATION
from fuzz.triage.signature import OPERAND_CONDITIONS, label, signature, trigger_of
from fuzz.verdict import BUG, LAYOUT_KINDS, SILENT_KINDS, Aspect, Divergence, Hit
from strategies.model import eager, memory
from strategies.model.dtypes import name_of
from strategies.model.ops import OPS
from strategies.model.ops.canonical import CANONICAL
from strategies.model.ops.undefined import Undefined
from strategies.model.program import Base, Call, Program
from strategies.model.values import extremes, tensor_of

# The pointwise ops that are built from others all take their strides from the last of their parts.
COMPOSITE_STRIDES = "strides of composite pointwise ops"
GUARDS = "guards"
# A long message goes on to details of the program, such as the name of a node.
_MAX_WORDS = 12
# A kernel says this of any wrong index, so here the message does not tell causes apart.
_BOUNDS_CHECK = "index out of bounds"
# Such a message names its own file, and the innermost Python file is only that of some caller.
_ASSERTION_IN_CPP = "INTERNAL ASSERT FAILED at"
_NARROW_INTEGERS = ("int8", "uint8", "int16")


def name_of_cause(hit: Hit, cures: tuple[Switch, ...], compiler: str, stage: str) -> str:
    """`stage` is the first that goes wrong, or the code generator if that is the last."""
    found = hit.divergence
    if found.severity == BUG and (unguarded := fault_of_guards(hit.program)):
        return f"{compiler}/{unguarded}"
    if found.kind == "error" and found.severity == BUG and not cures:
        return f"{compiler}/error/{_words(found)}"
    if shared := _fault_of_many_ops(hit, cures):
        return f"{compiler}/{stage}/value/{shared}"
    if not cures or (found.reason and (found.severity != BUG or found.kind != "error")):
        return signature(hit, compiler, stage)
    return "/".join(filter(None, [compiler, *_parts(hit, cures, stage)]))


def _parts(hit: Hit, cures: tuple[Switch, ...], stage: str) -> list[str]:
    found, program, switch = hit.divergence, hit.program, cures[0]
    kind = "value" if (found.kind, found.aspect) == ("mutation", Aspect.ELEMENT) else found.kind
    if switch.layer is Layer.PATTERN:
        return [fault_of_pattern(hit, switch)]
    if switch.layer is Layer.SETTING:
        return [str(switch)]  # So small a piece has one fault, however that shows.
    trigger = trigger_of(program)
    if switch.layer is Layer.PASS:
        # A pass acts on many ops. It has one rule for what outputs may share, and others by family.
        extreme = "extreme" if "extreme" in trigger.conditions else ""
        details = [] if kind == "alias" else [_words(found) or _families(program), extreme]
        return [str(switch), kind, *details]
    if switch.layer is Layer.FEATURE and (shared := _shared_part(hit, cures)):
        return [stage, str(switch), kind, shared]
    if kind == "stride" and switch.layer is not Layer.FEATURE and _is_elementwise(program):
        return [COMPOSITE_STRIDES]
    needs = set(trigger.conditions)
    in_loops = switch.layer in (Layer.FEATURE, Layer.LOWERING) and "fused" in needs
    if kind == "error" and in_loops and _BOUNDS_CHECK not in found.reason:
        # Where it takes several ops, others would do as well, and the lowering of any is a cure.
        features = [str(each) for each in cures if each.layer is Layer.FEATURE]
        holders = sorted({op for op in program.ops if OPS[op].construct})
        return [stage if features else "", *features, kind, "+".join(holders), _words(found)]
    if kind in LAYOUT_KINDS:  # A wrong rule for layouts shows on operands of many sorts.
        needs -= {*OPERAND_CONDITIONS, "fused"}
    # A cure that is one op makes the program's own op a detail, unless it takes several together.
    by_op = cures[-1].layer is not Layer.FEATURE and "fused" not in needs
    ops = [op.partition(":")[2] if by_op else op for op in trigger.ops]
    generator = stage if switch.layer is Layer.FEATURE or kind == "crash" else ""
    # An error's message says more than its operands do.
    details = ["+".join(filter(None, ops)), _words(found) or ",".join(sorted(needs))]
    return [generator, *map(str, cures), kind, *details]


def _fault_of_many_ops(hit: Hit, cures: tuple[Switch, ...]) -> str:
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
    output = torch.as_tensor(eager.run(wide)[(found.call or 1) - 1][str(found.where)])
    return wide != hit.program and output[tuple(found.element or ())].item() == found.actual


def fault_of_guards(program: Program) -> str:
    """How the last call's arguments differ from the first's in what they share, if one is written.

    A program that needs both calls shows a missing guard, and its ops are beside the point.
    """
    if len(program.calls) == 1 or not any(map(eager.changed_names, program.body)):
        return ""

    def sharing(call: Call) -> set[tuple[str, str]]:
        values = eager.prepare(call)
        tensors = [name for name in program.parameters if isinstance(values[name], Tensor)]
        pairs = combinations(tensors, 2)
        return {(a, b) for a, b in pairs if memory.shares_storage(values[a], values[b])}

    first, last = sharing(program.calls[0]), sharing(program.calls[-1])
    if first == last:
        return ""
    return f"{GUARDS}/arguments that {'no longer' if first - last else 'now'} share storage"


def fault_of_pattern(hit: Hit, pattern: Switch) -> str:
    """A pattern has few faults, whatever its ops. A lesser one must not hide a wrong value."""
    program, kind = hit.program, hit.divergence.kind
    if kind == "alias" and program.settings.options:
        # The rewrites that one option turns on have all been written without regard to aliases.
        return f"patterns of {'+'.join(sorted(program.settings.options))}/alias"
    # Numbered patterns are variants of one rewrite, and share its layouts and its range.
    variants = re.sub(r"\d+$", "N", str(pattern))
    if kind not in SILENT_KINDS:
        return variants if kind in ("stride", "alias") else str(pattern)
    return f"{variants}/value/extreme" if _takes_or_gives_extremes(program) else f"{pattern}/value"


def _takes_or_gives_extremes(program: Program) -> bool:
    """What lies between does not count, since ordinary attention masks with infinities."""
    tensors = [tensor_of(base) for base in program.bases]
    with suppress(*eager.REFUSALS, Undefined):
        for values in eager.run(program):
            tensors += eager.tensors_in([values[name] for name in program.outputs])
    return any(each.is_floating_point() and extremes(each).any() for each in tensors)


def _shared_part(hit: Hit, cures: tuple[Switch, ...]) -> str:
    """The part of a feature that is at fault, if that is one which many ops share."""
    if cures[0].name == FUNCTIONALIZATION:
        return _words(hit.divergence) or _wrong_view(hit) or _write(hit.program)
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


def _write(program: Program) -> str:
    """Each view has its own rule for passing a write back, unless it only permutes."""
    (values, *_), ops = eager.run(program), set()
    for step in program.body:
        op = OPS[step.op]
        sizes = (
            [sorted(values[name].shape) for name in (*step.reads[:1], *step.targets[:1])]
            if op.is_view
            else []
        )
        permutes = len(sizes) == 2 and sizes[0] == sizes[1]
        if step.op not in CANONICAL and not permutes:
            ops.add(op.label(step))
        if "out" in step.kwargs:
            ops.add("out=")
    return "+".join(sorted(ops)) or "a write in place"


def _words(found: Divergence) -> str:
    """An error's message and its innermost file. Functions are renamed between releases."""
    frames = found.frames or []
    message = found.reason.removesuffix(f" in {' < '.join(frames)}")
    # Code that takes a number for a tensor fails alike whichever sort of number it is given.
    # The reason itself keeps the sort, since it is compared with those in stored files.
    message = re.sub(r"\b(bool|int|float) object\b", "number object", message)
    message = " ".join(message.split()[:_MAX_WORDS])
    needs_file = _ASSERTION_IN_CPP not in message
    return f"{message} in {frames[0].partition('.')[0]}" if frames and needs_file else message


def _families(program: Program) -> str:
    ops = [OPS[op] for op in program.ops if op not in CANONICAL and not OPS[op].is_view]
    # A pass has a rule for each op that it turns into a write, but one for all foreach ops.
    writers = {op.group if op.per_tensor == op.name else op.family for op in ops if op.writes}
    return "+".join(sorted(writers or {op.name if op.construct else op.family for op in ops}))


def _narrow_reduction(program: Program) -> str:
    """One-byte elements have vectors of their own, which every reduction treats alike."""
    for _, step, values in eager.walk(program, program.calls[0]):
        if OPS[step.op].family == "reduction":
            args, kwargs = eager.resolve(step, values)
            dtype = kwargs.get("dtype") or args[0].dtype
            if dtype.itemsize == 1:
                return name_of(dtype) if dtype == torch.bool else "8-bit integers"
    return ""


def _is_elementwise(program: Program) -> bool:
    (step, *others), (values, *_) = program.body, eager.run(program)
    if others or OPS[step.op].family not in ("pointwise", "loss") or not step.targets:
        return False
    operands = eager.tensors_in([values[name] for name in step.reads])
    try:
        return torch.broadcast_shapes(*(t.shape for t in operands)) == values[step.targets[0]].shape
    except RuntimeError:
        return False
