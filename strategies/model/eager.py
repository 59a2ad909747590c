"""Runs steps one at a time, in eager mode."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import torch
from torch import Tensor

from strategies.model import memory
from strategies.model.ops import OPS, Op
from strategies.model.ops.undefined import Undefined
from strategies.model.program import Arg, Base, Call, Program, Ref, Step, Symbol, leaves, map_leaves
from strategies.model.values import tensor_of

Values = dict[str, Any]

# What eager raises for arguments that it does not take.
REFUSALS = (
    RuntimeError,
    ValueError,
    TypeError,
    IndexError,
    AttributeError,
    AssertionError,
    ArithmeticError,
)


def resolve(step: Step, values: Values) -> tuple[list[Any], dict[str, Any]]:
    """The step's arguments as torch takes them."""

    def lookup(leaf: Arg) -> Any:
        if isinstance(leaf, Ref):
            return values[leaf.name]
        return getattr(torch, leaf.name) if isinstance(leaf, Symbol) else leaf

    kwargs = {key: map_leaves(lookup, arg, list) for key, arg in step.kwargs.items()}
    return map_leaves(lookup, step.args, list), kwargs


def tensors_in(*args: Any) -> list[Tensor]:
    return [leaf for leaf in leaves(args) if isinstance(leaf, Tensor)]


def written_by(op: Op, args: Any, kwargs: Any) -> list[Any]:
    """The arguments whose elements the call changes. Works on Refs as well as on tensors."""
    if kwargs.get("out") is not None:
        return list(leaves(kwargs["out"]))
    return list(leaves(args[0])) if op.writes or kwargs.get("inplace") else []


def changed_names(step: Step) -> list[str]:
    """The names whose elements or shape the step changes in place."""
    op = OPS[step.op]
    refs = step.args[:1] if op.reshapes_in_place else written_by(op, step.args, step.kwargs)
    return [ref.name for ref in refs]


def check_defined(op: Op, args: list[Any], kwargs: dict[str, Any]) -> None:
    """Raise `Undefined` for a call that has no right answer at all."""
    if op.forbids is not None:
        op.forbids(*args, **kwargs)
    written = written_by(op, args, kwargs)
    if not written:
        return
    sources = tensors_in(args, [value for key, value in kwargs.items() if key != "out"])
    if "out" not in kwargs:
        sources = sources[len(written) :]
    for number, target in enumerate(written):
        if memory.overlaps_itself(target):
            raise Undefined("a write through a view that overlaps itself")
        if any(memory.overlap(target, other) for other in written[:number]):
            raise Undefined("two writes to the same elements")
        if op.written_part and memory.shares_storage(target, part := op.written_part(*args)):
            target = part
        # Each element may be made from itself, as in `x += x` or `x[0] += 1`.
        elementwise = op.family == "pointwise" or op.written_part
        for source in sources:
            if memory.overlap(target, source):
                if not (elementwise and memory.same_elements(target, source)):
                    raise Undefined("a write from an overlapping source")


def _check_bools(written: list[Tensor], values: Values) -> None:
    """A write through a bitcast can leave bytes in a bool tensor that are neither 0 nor 1."""
    for target in (tensor for tensor in written if tensor.dtype != torch.bool):
        for other in tensors_in(list(values.values())):
            shared = other.dtype == torch.bool and memory.shares_storage(target, other)
            if shared and (other.view(torch.uint8) > 1).any():
                raise Undefined("a write that leaves a bool neither true nor false")


def bind(step: Step, result: Any, values: Values) -> None:
    if step.unpacks:
        values.update(zip(step.targets, result, strict=True))
    elif step.targets:
        if isinstance(result, tuple | list):
            raise TypeError(f"{step.op} returns {len(result)} values; give each a name")
        values[step.targets[0]] = result


def run_step(step: Step, values: Values, device: str = "cpu", checked: bool = True) -> None:
    op = OPS[step.op]
    args, kwargs = resolve(step, values)
    if checked:
        check_defined(op, args, kwargs)
    bind(step, op.call(args, kwargs, device), values)
    if checked:
        _check_bools(written_by(op, args, kwargs), values)


def run_steps(steps: Iterable[Step], values: Values, device: str = "cpu") -> Values:
    for step in steps:
        run_step(step, values, device)
    return values


def prepare(
    call: Call, device: str = "cpu", place: Callable[[Tensor], Tensor] | None = None
) -> Values:
    """Make a call's inputs and run its setup. `place` puts each base where it should live."""
    values: Values = dict(call.inputs)
    for name, base in call.inputs.items():
        if isinstance(base, Base):
            tensor = tensor_of(base).to(device)
            values[name] = (place(tensor) if place else tensor).requires_grad_(base.requires_grad)
    return run_steps(call.setup, values, device)


def walk(program: Program, call: Call) -> Iterator[tuple[int, Step, Values]]:
    """Each step with the values as they are just before it runs."""
    values = prepare(call)
    for number, step in enumerate(program.body):
        yield number, step, values
        run_step(step, values)


def back_propagate(outputs: Iterable[Any]) -> None:
    """Back-propagate the sum of each output that has a gradient."""
    sums = [out.sum() for out in outputs if isinstance(out, Tensor) and out.requires_grad]
    if sums:
        torch.autograd.backward(sums, [torch.ones_like(total) for total in sums])


def run(program: Program) -> list[Values]:
    """Every named value after each call, on the CPU."""
    results = [run_steps(program.body, prepare(call)) for call in program.calls]
    if program.backward:
        back_propagate(values[program.outputs[0]] for values in results)
    return results


def runs(program: Program) -> bool:
    """Whether eager accepts the program, and no step of it is wholly undefined."""
    try:
        run(program)
    except (*REFUSALS, Undefined):
        return False
    return True
