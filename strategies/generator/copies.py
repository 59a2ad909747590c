"""An op whose copy a compiler may leave out, among the reads and writes that should stop that."""

from collections.abc import Callable
from functools import partial

from torch import Tensor

from strategies.generator import steps
from strategies.generator.draft import Draft
from strategies.model.ops import Op
from strategies.model.ops.drawer import Rejected

_ATTEMPTS = 24

# Takes the op's operand, its result, and one of the tensors so far. It gives any that it makes.
Use = Callable[[Draft, Tensor, Tensor, Tensor], list[Tensor]]


def _read(d: Draft, operand: Tensor, result: Tensor, any_tensor: Tensor) -> list[Tensor]:
    return [d.apply("neg", any_tensor)]


def _read_both(d: Draft, operand: Tensor, result: Tensor, any_tensor: Tensor) -> list[Tensor]:
    return [d.apply("add", result, any_tensor if any_tensor is not result else operand)]


def _write(d: Draft, operand: Tensor, result: Tensor, any_tensor: Tensor) -> list[Tensor]:
    d.apply("add_", any_tensor, 1)
    return []


def _write_back(d: Draft, operand: Tensor, result: Tensor, any_tensor: Tensor) -> list[Tensor]:
    """This is how a write to an argument looks once it has been made functional."""
    d.apply("copy_", operand, result)
    return []


_USES: dict[Use, float] = {_read: 3, _read_both: 3, _write: 2, _write_back: 2}


def add_copy(d: Draft, op: Op) -> list[Tensor]:
    """Returns the tensors that the program is to return."""
    shape = [d.between(2, 5) for _ in range(d.pick([n for n in (2, 1, 3) if n in op.ranks]))]
    operand = d.input(shape, d.dtype("".join(kind for kind in "fi" if kind in op.kinds)))
    operand = d.apply("neg", operand) if d.chance(0.5) else operand
    views = [d.apply("select", operand, 0, 1)] if d.chance(0.25) else []
    result = _result_like(d, op, operand)
    tensors = [operand, *views, result]
    for _ in range(d.between(0, 3)):
        tensors += d.weighted(_USES)(d, operand, result, d.pick(tensors))
    return [tensors[-1], *(tensor for tensor in tensors[:-1] if d.chance(0.35))]


def _result_like(d: Draft, op: Op, operand: Tensor) -> Tensor:
    """Only a result with its operand's shape and dtype can take over its operand's storage."""
    for _ in range(_ATTEMPTS):
        with d.attempt():
            is_folded = op.identity is not None and d.chance(0.6)
            add = _beside_a_constant if is_folded else partial(steps.add_step, keep_op=True)
            name, *_ = add(d, op, operand)
            result = d.values[name]
            if (result.shape, result.dtype) != (operand.shape, operand.dtype):
                raise Rejected
            return result
    raise Rejected


def _beside_a_constant(d: Draft, op: Op, operand: Tensor) -> list[str]:
    """Mostly the one with which the op changes nothing, which holds on one side only."""
    assert op.arguments is not None
    _, kwargs = op.arguments(d, operand)
    dtype = d.dtype("fi") if d.chance(0.2) else operand.dtype
    value = op.identity if d.chance(0.8) else d.pick((0, 1, -1, 2))
    constant = d.apply("full", list(d.broadcastable(operand.shape)), value, dtype=dtype)
    return d.add(op, d.shuffled([operand, constant]), kwargs)
