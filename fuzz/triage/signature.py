"""Names a cause by what its reduced program could not do without."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import replace

import torch
from torch import Tensor

from fuzz.store.record import Trigger
from fuzz.triage.passes.ops import BUILT_ON, STAND_INS
from fuzz.verdict import Hit
from strategies import eager, memory
from strategies.dtypes import kind_of
from strategies.encoding import encode_settings
from strategies.ops import OPS
from strategies.program import Program, Step
from strategies.values import extremes

# Keywords whose value picks another algorithm, and so another piece of the compiler.
_VARIANTS = ("mode", "rounding_mode", "approximate")

_DTYPE_TRAITS = {
    torch.float16: "half",
    torch.bfloat16: "half",
    torch.float32: "",
    torch.float64: "float64",
    torch.complex64: "complex",
    torch.complex128: "complex",
}

# An op has one rule for each of these, and a wrong rule shows on operands of many sorts.
_BY_RULE = ("shape", "dtype", "stride")
OPERAND_TRAITS = {"strided", "empty", "integer", *_DTYPE_TRAITS.values()}


def label(step: Step) -> str:
    """The op with its variant. Ranks share code, but for 3-d, where only the max pool does."""
    name = re.sub(r"[12]d$|(?<=^max_pool)3d$", "", step.op)
    variants = [str(step.kwargs[key]) for key in _VARIANTS if step.kwargs.get(key)]
    variants += ["tensor"] * (step.op == "getitem" and len(step.reads) > 1)
    full = ":".join([name, *variants])
    return "floor_divide" if full == "div:floor" else full


def matches(step: Step, wanted: str) -> bool:
    """Whether the reducer could turn this step into one with that label."""
    plain = step.op.removesuffix("_").removeprefix("_foreach_")
    ops = (step.op, plain, BUILT_ON.get(plain, plain))
    forms = (replace(step, op=op, kwargs=kwargs) for op in ops for kwargs in (step.kwargs, {}))
    return wanted in map(label, forms)


def _tensor_steps(program: Program) -> list[Step]:
    return [step for step in program.body if OPS[step.op].family != "scalar"]


def traits(program: Program, numbers: Collection[int]) -> set[str]:
    """The unusual conditions under which these steps run."""
    found = {*encode_settings(program.settings), *program.settings.options} - {"options"}
    found |= {"recalled"} if len(program.calls) > 1 else set()
    found |= {"backward"} if program.backward else set()
    found |= {"fused"} if len(_tensor_steps(program)) > 1 else set()
    for call in program.calls:
        for number, step, values in eager.walk(program, call):
            if number == 0:
                arguments = eager.tensors_in([values[name] for name in program.parameters])
                storages = [key for key in map(memory.storage_id, arguments) if key]
                found |= {"aliased"} if len(set(storages)) < len(storages) else set()
            if number in numbers:
                found |= _operand_traits(
                    step, eager.tensors_in([values[name] for name in step.reads])
                )
    return found - {""}


def _operand_traits(step: Step, operands: list[Tensor]) -> set[str]:
    tests = {
        "strided": lambda tensor: not tensor.is_contiguous(),
        "empty": lambda tensor: tensor.numel() == 0,
        "extreme": lambda tensor: tensor.is_floating_point() and bool(extremes(tensor).any()),
    }
    found = {name for name, test in tests.items() if any(map(test, operands))}
    if step.op == "interpolate":  # One name for three ops, told apart by the operand's rank.
        found.add(f"{operands[0].dim() - 2}d")
    dtypes = {tensor.dtype for tensor in operands}
    if OPS[step.op].family in ("index", "loss") or step.op.startswith(("where", "masked_")):
        # Indices and masks have no choice of dtype.
        dtypes = {dtype for dtype in dtypes if kind_of(dtype) in "fc"} or dtypes
    return found | {_DTYPE_TRAITS.get(dtype, "integer") for dtype in dtypes}


def trigger_of(program: Program) -> Trigger:
    """For a reduced program, in which everything that is left is needed."""
    steps = _tensor_steps(program) or list(program.body)
    # A stand-in beside other ops says only that something had to be there.
    ops = {label(step) for step in steps if step.op not in STAND_INS}
    found = traits(program, range(len(program.body)))
    return Trigger(tuple(sorted(ops or set(map(label, steps)))), tuple(sorted(found)))


def signature(hit: Hit, backend: str, stage: str) -> str:
    """`stage` is the first that goes wrong, or the code generator if that is the last."""
    found = hit.divergence
    if found.reason:
        # The symptom is the whole cause: an error's text and frames say where it arose.
        return "/".join([backend, found.kind, found.reason])
    trigger = trigger_of(hit.program)
    named = trigger.traits
    # Views of arguments that share storage are all rebuilt by one rule too, after a write.
    one_rule = "fused" not in named or "aliased" in named
    if found.kind in _BY_RULE and one_rule and trigger.ops[0] not in STAND_INS:
        named = tuple(trait for trait in named if trait not in OPERAND_TRAITS)
    # Whether a chain's wrong write counts as a wrong value depends only on what it returns.
    chained = "fused" in named and "element" in found.details
    kind = "value" if found.kind == "mutation" and chained else found.kind
    parts = [backend, stage, kind, "+".join(trigger.ops), ",".join(named)]
    return "/".join(part for part in parts if part)
