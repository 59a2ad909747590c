"""The canonical ops: the plainest of their sorts, which the reducer tries in place of others.

A bug that needs only "some op that writes" is then always filed under the same one.
"""

from collections.abc import Iterator
from dataclasses import replace

from torch import Tensor

from strategies.model.dtypes import symbol_of
from strategies.model.ops import OPS
from strategies.model.program import Ref, Step

CONSTANT = "full"
PRODUCT = "mul"
COPY = "clone"
WRITE = "neg_"
# `sqrt` has a gradient that is not finite. `cumsum_` writes a result which, out of place, would
# have another layout.
CANONICAL = (CONSTANT, "neg", "add", COPY, "sqrt", WRITE, "copy_", "cumsum_")
# What the outputs of a region are made by, if its steps do not matter. A loss needs a sum.
OF_A_REGION = ("neg", "sum")

_PLAINEST_OF_FAMILY = {"reduction": ("sum", "amax", "argmax"), "scan": ("cumsum",)}
# Ops that are as plain, each with the arguments that it takes besides.
_AS_PLAIN: dict[str, dict[str, tuple[int, ...]]] = {
    "add": {"mul": (), "sub": ()},
    "neg": {"mul": (3,), "sub": (3,)},
    WRITE: {"mul_": (3,), "sub_": (3,)},
    "cumsum": {"cumprod": (), "logcumsumexp": ()},
}


def constant_like(target: str, tensor: Tensor) -> Step:
    """A step that makes this tensor, whose elements must all be equal."""
    shape, value = tuple(tensor.shape), tensor.flatten()[0].item()
    return Step((target,), CONSTANT, (shape, value), {"dtype": symbol_of(tensor.dtype)})


def likewise(step: Step) -> Iterator[Step]:
    """Steps that do the same sort of work as a canonical one, with other arithmetic."""
    for op, more in _AS_PLAIN.get(step.op, {}).items():
        yield replace(step, op=op, args=(*step.args, *more))


def replacements(
    step: Step, tensors: list[Ref], result: tuple[str, ...], backward: bool
) -> Iterator[Step]:
    """Steps to try instead, plainest first. They read `tensors` and define `result`."""
    op = OPS[step.op]
    if not tensors or step.op == CONSTANT:
        return
    first = tensors[0]
    if isinstance(out := step.kwargs.get("out"), Ref):
        yield Step((), WRITE, (out,))
        yield Step((), "neg", (first,), {"out": out})
    elif op.writes:
        yield Step((), WRITE, (first,))
        if len(tensors) > 1:
            yield Step((), "copy_", (first, tensors[-1]))
        yield Step((), "cumsum_", (first, 0))
    elif result:
        yield Step(result, "neg", (first,))
        if len(tensors) > 1:
            yield Step(result, "add", (first, tensors[1]))
        yield Step(result, COPY, (first,))
        if op.family == "view":
            yield Step(result, "getitem", (first, ...))
            yield Step(result, "getitem", (first, 0))
        if backward:
            yield Step(result, "sqrt", (first,))
        dims = {key: step.kwargs[key] for key in ("dim", "keepdim") if key in step.kwargs}
        for name in (*_PLAINEST_OF_FAMILY.get(op.family, ()), *op.plainer):
            yield Step(result, name, (first,), dims)
