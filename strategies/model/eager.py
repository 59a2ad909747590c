"""Runs steps one at a time, in eager mode."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import torch
from torch import Tensor

from strategies.model import memory
from strategies.model.dtypes import name_of
from strategies.model.ops import OPS, Op
from strategies.model.ops.undefined import Undefined
from strategies.model.program import (
    PARAMETER,
    Arg,
    Base,
    Call,
    Program,
    Recipe,
    Ref,
    Region,
    Step,
    Symbol,
    leaves,
    map_leaves,
    nested,
)
from strategies.model.values import VALUE_SETS, tensor_of

Values = dict[str, Any]
# Runs one step, and adds its results to the values.
Runner = Callable[[Step, Values], None]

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


def resolve(
    step: Step, values: Values, run: Runner | None = None
) -> tuple[list[Any], dict[str, Any]]:
    """The step's arguments as torch takes them. Its regions come first, as functions on `run`."""

    def lookup(leaf: Arg) -> Any:
        if isinstance(leaf, Ref):
            return values[leaf.name]
        return getattr(torch, leaf.name) if isinstance(leaf, Symbol) else leaf

    kwargs = {key: map_leaves(lookup, arg, list) for key, arg in step.kwargs.items()}
    run = run or partial(run_step, checked=False)
    functions = [partial(_run_region, region, values, run) for region in step.regions]
    return functions + map_leaves(lookup, step.args, list), kwargs


def _run_region(region: Region, around: Values, run: Runner, *args: Any) -> tuple[Any, ...]:
    values = around | dict(zip(region.parameters, args, strict=True))
    for step in region.body:
        run(step, values)
    return tuple(values[name] for name in region.outputs)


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
    if step.regions:
        each = (changed_outside(region, operands_for(region, step)) for region in step.regions)
        return list(dict.fromkeys(name for names in each for name in names))
    refs = step.args[:1] if op.reshapes_in_place else written_by(op, step.args, step.kwargs)
    return [ref.name for ref in refs]


def changed_outside(region: Region, operands: dict[str, str] | None = None) -> list[str]:
    """The names from outside that a region changes, directly or through its views of them."""
    origins, changed = {name: name for name in region.reads} | (operands or {}), []
    for step in region.body:
        changed += [origins[name] for name in changed_names(step) if name in origins]
        if (OPS[step.op].is_view or step.regions) and step.reads and step.reads[0] in origins:
            origins |= dict.fromkeys(step.targets, origins[step.reads[0]])
    return list(dict.fromkeys(changed))


def operands_for(region: Region, holder: Step) -> dict[str, str]:
    """For each parameter of a region, the operand that it stands for or is a part of."""
    construct = OPS[holder.op].construct
    args = holder.args[construct.own_arguments :] if construct else ()
    pairs = zip(region.parameters, args, strict=False)
    return {name: arg.name for name, arg in pairs if isinstance(arg, Ref)}


def has_effect(step: Step) -> bool:
    """Whether the step matters even if nothing uses its results."""
    ops = (OPS[each.op] for each in nested([step]))
    return bool(changed_names(step)) or any(
        op.breaks_graph or op.family == "directive" for op in ops
    )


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


def _check_declared_writes(step: Step) -> None:
    construct = OPS[step.op].construct
    if construct and construct.declares_writes_in:
        numbers: Any = step.kwargs.get(construct.declares_writes_in, ())
        declared = [step.args[number] for number in numbers]
        if any(Ref(name) not in declared for name in changed_names(step)):
            raise Undefined("a custom op that writes to an operand without saying so")


def _check_bools(written: list[Tensor], values: Values) -> None:
    """A write through a bitcast can leave bytes in a bool tensor that are neither 0 nor 1."""
    for target in (tensor for tensor in written if tensor.dtype != torch.bool):
        for other in tensors_in(list(values.values())):
            shared = other.dtype == torch.bool and memory.shares_storage(target, other)
            if shared and (other.view(torch.uint8) > 1).any():
                raise Undefined("a write that leaves a bool neither true nor false")


def bind(step: Step, result: Any, values: Values) -> None:
    if step.unpacks or step.regions:
        values.update(zip(step.targets, result, strict=True))
    elif step.targets:
        if isinstance(result, tuple | list):
            raise TypeError(f"{step.op} returns {len(result)} values; give each a name")
        values[step.targets[0]] = result


def run_step(step: Step, values: Values, device: str = "cpu", checked: bool = True) -> None:
    op = OPS[step.op]
    # Within a transform, tensors have no storage that the checks could look at.
    inner = checked and bool(op.construct and op.construct.followed_as)
    args, kwargs = resolve(step, values, partial(run_step, device=device, checked=inner))
    if checked:
        check_defined(op, args, kwargs)
        _check_declared_writes(step)
    bind(step, op.call(args, kwargs, device), values)
    if checked:
        _check_bools(written_by(op, args, kwargs), values)


def run_steps(steps: Iterable[Step], values: Values, device: str = "cpu") -> Values:
    for step in steps:
        run_step(step, values, device)
    return values


@contextmanager
def holding(contexts: Iterable[Step], device: str = "cpu") -> Iterator[None]:
    """Be within the contexts that these steps name, such as a call's `around`."""
    with ExitStack() as stack:
        for step in contexts:
            op = OPS[step.op]
            assert op.construct and op.construct.context
            keywords = resolve(step, {})[1] | ({"device": device} if op.takes_device else {})
            stack.enter_context(op.construct.context(**keywords))
        yield


def run_body(program: Program, call: Call, values: Values, device: str = "cpu") -> Values:
    with holding(call.around, device):
        return run_steps(program.body, values, device)


def prepare(
    call: Call,
    device: str = "cpu",
    place: Callable[[Tensor], Tensor] | None = None,
    state: Values | None = None,
) -> Values:
    """Make a call's inputs and run its setup. `place` puts each new base where it should live.

    `state` holds the module's tensors as the earlier calls left them.
    """
    values: Values = dict(call.inputs)
    for name, base in call.inputs.items():
        if state and name in state:
            values[name] = state[name]
        elif isinstance(base, Base):
            tensor = tensor_of(base).to(device)
            tensor = place(tensor) if place else tensor
            tensor = torch.nn.Parameter(tensor, False) if base.held == PARAMETER else tensor
            values[name] = tensor.requires_grad_(base.requires_grad)
    return run_steps(call.setup, values, device)


def state_in(call: Call, values: Values) -> Values:
    """The tensors of this call's module, among the values of this call or of the one before."""
    return {name: values[name] for name in call.held if name in call.inputs and name in values}


def walk(program: Program, call: Call) -> Iterator[tuple[int, Step, Values]]:
    """Each step with the values as they are just before it runs."""
    values = prepare(call)
    for number, step in enumerate(program.body):
        yield number, step, values
        with holding(call.around):
            run_step(step, values)


def _has_gradient(value: Any) -> bool:
    return isinstance(value, Tensor) and value.requires_grad


def roots(program: Program, values: Values) -> list[tuple[Tensor, Tensor]]:
    """Where a call's backward pass starts: tensors, each with its cotangent."""
    outputs = [values[name] for name in program.outputs] if program.backward else []
    if not program.cotangents:
        return _sums(outputs[:1])
    return [
        (out, tensor_of(Base(name_of(out.dtype), out.shape, Recipe(VALUE_SETS[0], seed))).to(out))
        for out, seed in zip(outputs, program.cotangents, strict=False)
        if _has_gradient(out)
    ]


def _sums(outputs: Iterable[Any]) -> list[tuple[Tensor, Tensor]]:
    sums = [out.sum() for out in outputs if _has_gradient(out)]
    return [(total, torch.ones_like(total)) for total in sums]


def backward(pairs: Iterable[tuple[Tensor, Tensor]]) -> None:
    if pairs := list(pairs):
        torch.autograd.backward([root for root, _ in pairs], [cotangent for _, cotangent in pairs])


def back_propagate(outputs: Iterable[Any]) -> None:
    """Back-propagate the sum of each output that has a gradient."""
    backward(_sums(outputs))


def run(program: Program) -> list[Values]:
    """Every named value after each call, on the CPU. The calls share the module's tensors."""
    results: list[Values] = []
    for call in program.calls:
        state = state_in(call, results[-1]) if results else None
        results.append(run_body(program, call, prepare(call, state=state)))
        backward(roots(program, results[-1]))
    return results


def runs(program: Program) -> bool:
    """Whether eager accepts the program, and no step of it is wholly undefined."""
    try:
        run(program)
    except (*REFUSALS, Undefined):
        return False
    return True
