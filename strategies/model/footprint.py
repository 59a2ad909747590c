"""A program's shapes, worked out on meta tensors, which hold no data."""

import warnings
from collections.abc import Iterator
from contextlib import suppress

import torch

from strategies.model import eager
from strategies.model.encoding import Place
from strategies.model.program import Base, Call, Program, ProgramError, Step, defined_names
from strategies.model.syntax import MAX_INTEGER_BITS

# For one value. A broadcast view counts in full, since comparing it makes a copy.
MAX_VALUE_BYTES = 1 << 30


def _dry_run(call: Call, steps: tuple[Step, ...], values: eager.Values) -> Iterator[int]:
    """Yields each step's number once it has run. One that needs real data defines nothing."""
    for name, base in call.inputs.items():
        values[name] = base
        if isinstance(base, Base):
            values[name] = torch.empty(base.shape, dtype=getattr(torch, base.dtype), device="meta")
    for number, step in enumerate(steps):
        _dry_step(step, values)
        yield number


def _dry_step(step: Step, values: eager.Values) -> None:
    # Which region runs, and how often, may depend on data. So each is run once by itself.
    for region in step.regions:
        operands = eager.operands_for(region, step).items()
        values |= {name: values[operand] for name, operand in operands if operand in values}
        for inner in region.body:
            _dry_step(inner, values)
        pairs = zip(step.targets, region.outputs, strict=False)
        values |= {target: values[name] for target, name in pairs if name in values}
    if any(_is_too_large(values.get(name)) for name in defined_names([step])):
        return
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        if step.op == "py_pow" and _is_vast(*eager.resolve(step, values)[0]):
            values[step.targets[0]] = 1 << MAX_INTEGER_BITS
        else:
            eager.run_step(step, values, "meta", checked=False)


def _is_vast(base: object, exponent: object) -> bool:
    if isinstance(base, int) and isinstance(exponent, int):
        return abs(base) > 1 and exponent > MAX_INTEGER_BITS
    return False


def ranks(call: Call, body: tuple[Step, ...] = ()) -> dict[str, int]:
    """The rank of each value whose shape does not depend on data."""
    values: eager.Values = {}
    for _ in _dry_run(call, (*call.setup, *body), values):
        pass
    return {name: getattr(value, "ndim", 0) for name, value in values.items()}


def check_footprint(program: Program) -> None:
    """Raise `ProgramError` for a valid program that would make too large a tensor."""
    for which, call in enumerate(program.calls):
        values: eager.Values = {}
        steps = (*call.setup, *program.body)
        for number in _dry_run(call, steps, values):
            for name in defined_names([steps[number]]):
                if _is_too_large(values.get(name)):
                    outside: Place = ("later_calls", which - 1) if which else ()
                    inside = number - len(call.setup)
                    place = ("body", inside) if inside >= 0 else (*outside, "setup", number)
                    limits = f"{MAX_VALUE_BYTES} bytes, or {MAX_INTEGER_BITS} bits for an integer"
                    raise ProgramError(f"{name} exceeds {limits}", ("program", *place))


def _is_too_large(value: object) -> bool:
    if isinstance(value, torch.Tensor):
        return value.numel() * value.element_size() > MAX_VALUE_BYTES
    return isinstance(value, int) and value.bit_length() > MAX_INTEGER_BITS
