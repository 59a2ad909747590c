"""Describes a fault by what its reduced program could not do without."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace

import torch
from torch import Tensor

from fuzz.store.record import Trigger
from fuzz.verdict import LAYOUT_KINDS, META_KINDS, Aspect, Hit
from strategies.model import eager, memory
from strategies.model.dtypes import kind_of
from strategies.model.encoding import encode_settings
from strategies.model.features import circumstances
from strategies.model.ops import OPS
from strategies.model.ops.canonical import CANONICAL
from strategies.model.program import Call, Program, Step
from strategies.model.values import extremes

_DTYPE_CONDITIONS = {
    torch.float16: "half",
    torch.bfloat16: "half",
    torch.float32: "",
    torch.float64: "float64",
    torch.complex64: "complex",
    torch.complex128: "complex",
}

OPERAND_CONDITIONS = {"strided", "empty", "integer", *_DTYPE_CONDITIONS.values()}


def label(step: Step) -> str:
    return OPS[step.op].label(step)


def matches(step: Step, wanted: str) -> bool:
    """Whether the reducer could turn this step into one with that label."""
    if any(matches(inner, wanted) for region in step.regions for inner in region.body):
        return True
    op = OPS[step.op]
    plain = OPS.get(op.out_of_place, op)
    plain = OPS.get(plain.per_tensor, plain)
    names = (op.name, plain.name, plain.built_on or plain.name)
    forms = (replace(step, op=name, kwargs=keys) for name in names for keys in (step.kwargs, {}))
    return wanted in map(label, forms)


def _tensor_steps(program: Program) -> list[Step]:
    return [step for step in program.steps if OPS[step.op].family != "scalar"]


def conditions(program: Program, numbers: Collection[int]) -> set[str]:
    """The unusual conditions under which these steps run."""
    found = {*encode_settings(program.settings), *program.settings.options}
    found = found - {"options", "fullgraph"} | circumstances(program)
    found |= {"recalled"} if len(program.calls) > 1 else set()
    found |= {"backward"} if program.backward else set()
    found |= {"fused"} if len(_tensor_steps(program)) > 1 else set()
    for call in program.calls:
        with suppress(*eager.REFUSALS):  # A finding may be that the subject accepts such a call.
            found.update(_call_conditions(program, call, numbers))
    return found - {""}


def _call_conditions(program: Program, call: Call, numbers: Collection[int]) -> Iterator[str]:
    for number, step, values in eager.walk(program, call):
        if number == 0:
            arguments = eager.tensors_in([values[name] for name in program.parameters])
            storages = [key for key in map(memory.storage_id, arguments) if key]
            if len(set(storages)) < len(storages):
                yield "aliased"
        if number in numbers:
            operands = eager.tensors_in([values[name] for name in step.reads])
            yield from _operand_conditions(step, operands)


def _operand_conditions(step: Step, operands: list[Tensor]) -> set[str]:
    tests = {
        "strided": lambda tensor: not tensor.is_contiguous(),
        "empty": lambda tensor: tensor.numel() == 0,
        "extreme": lambda tensor: tensor.is_floating_point() and bool(extremes(tensor).any()),
    }
    found = {name for name, test in tests.items() if any(map(test, operands))}
    op = OPS[step.op]
    if op.rank_matters and operands:
        found.add(f"{operands[0].dim() - 2}d")
    dtypes = {tensor.dtype for tensor in operands}
    if op.family in ("index", "loss") or op.takes_mask:
        # Indices and masks have no choice of dtype.
        dtypes = {dtype for dtype in dtypes if kind_of(dtype) in "fc"} or dtypes
    return found | {_DTYPE_CONDITIONS.get(dtype, "integer") for dtype in dtypes}


def trigger_of(program: Program) -> Trigger:
    """The trigger of a reduced program, all of whose ops and conditions are needed."""
    steps = _tensor_steps(program) or list(program.body)
    # A canonical op beside other ops says only that something had to be there.
    ops = {label(step) for step in steps if step.op not in CANONICAL}
    found = conditions(program, range(len(program.body)))
    return Trigger(tuple(sorted(ops or set(map(label, steps)))), tuple(sorted(found)))


def trigger_for(hit: Hit) -> Trigger:
    """Values may decide a shape, but no other part of a layout, so there a NaN is an accident."""
    trigger, kind = trigger_of(hit.program), hit.divergence.kind
    if kind not in LAYOUT_KINDS or kind == "shape":
        return trigger
    return Trigger(trigger.ops, tuple(each for each in trigger.conditions if each != "extreme"))


def signature(hit: Hit, backend: str, stage: str) -> str:
    """A name by ops, for a fault that nothing cures.

    `stage` is the first that goes wrong, or the code generator if that is the last.
    """
    found = hit.divergence
    if found.reason:
        # An error's text and frames say where it arose, so its ops play no part in its name.
        return "/".join([backend, found.kind, found.reason])
    trigger = trigger_for(hit)
    named = trigger.conditions
    # An op has one meta function, and a wrong one shows on operands of many sorts. After a write,
    # the views of arguments that share storage are all rebuilt by one rule too.
    one_rule = "fused" not in named or "aliased" in named
    if found.kind in META_KINDS and one_rule and trigger.ops[0] not in CANONICAL:
        named = tuple(condition for condition in named if condition not in OPERAND_CONDITIONS)
    # A chain's wrong write would be a wrong value if it returned that input, so both get one name.
    chained = "fused" in named and found.aspect is Aspect.ELEMENT
    kind = "value" if found.kind == "mutation" and chained else found.kind
    parts = [backend, stage, kind, "+".join(trigger.ops), ",".join(named)]
    return "/".join(part for part in parts if part)
