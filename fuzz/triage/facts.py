"""What is unusual about a program: how it is compiled and called, and what reaches an ATen op."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations
from typing import Any

import torch
from torch import Tensor

from fuzz.results.diagnosis import BOOL, COMPLEX, FLOAT64, HALF, INTEGER
from fuzz.torch_private.dispatch import AtenCall, intercepting
from strategies.model import eager, memory
from strategies.model.encoding import encode_settings
from strategies.model.features import COTANGENTS, circumstances
from strategies.model.program import OVERWRITING, Call, Program, leaves
from strategies.model.values import extremes

DTYPES = {
    **dict.fromkeys((torch.float16, torch.bfloat16), HALF),
    **dict.fromkeys((torch.complex64, torch.complex128), COMPLEX),
    **dict.fromkeys((torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64), INTEGER),
    torch.bool: BOOL,
    torch.float64: FLOAT64,
}
_OF_A_TENSOR = {
    "strided": lambda tensor: not tensor.is_contiguous(),
    "sliced": lambda tensor: (
        tensor.is_contiguous() and tensor.nbytes < tensor.untyped_storage().nbytes()
    ),
    "empty": lambda tensor: not tensor.numel(),
    "0-d": lambda tensor: not tensor.dim(),
    "size 1": lambda tensor: 1 in tensor.shape,
    "extreme": lambda tensor: tensor.is_floating_point() and bool(extremes(tensor).any()),
}
LATER_CALL, LATER_WRITE = "a later call with other ", f"under-{OVERWRITING}"


def of_tensors(tensors: Sequence[Tensor]) -> set[str]:
    found = {name for name, test in _OF_A_TENSOR.items() if any(map(test, tensors))}
    return found | {DTYPES[tensor.dtype] for tensor in tensors if tensor.dtype in DTYPES}


def _calls(program: Program, decomposes: bool) -> list[tuple[str, set[str]]]:
    calls = []

    def note(op: str, arguments: dict[str, Any]) -> None:
        tensors = eager.tensors_in(list(arguments.values()))
        given = (fact for item in arguments.items() for fact in _of_argument(*item))
        calls.append((op.removesuffix("_"), {*of_tensors(tensors), *given}))

    def run(call: AtenCall) -> Any:
        note(call.name, call.given)
        return call.run()

    with suppress(*eager.REFUSALS):  # A finding may be that the subject accepts such a call.
        if not any(step.regions for step in program.body):
            _run(program, partial(intercepting, run, decomposes))
            return calls
        # To listen within a transform can kill the process, so these go by the steps themselves.
        for _, step, values in eager.walk(program, program.calls[-1]):
            note(step.op, {**step.kwargs, "operands": [values[name] for name in step.reads]})
    return calls


def at_site(program: Program, ops: Collection[str], decomposes: bool) -> set[str]:
    """Of the calls of these ATen ops, so that `diag` and `diagonal` are alike, or else of all."""
    calls = _calls(program, decomposes)
    own = [facts for op, facts in calls if op in ops] or [facts for _, facts in calls]
    return set().union(*own)


def aten_ops(program: Program, decomposes: bool) -> set[str]:
    return {op for op, _ in _calls(program, decomposes)}


def _run(program: Program, listening: Any) -> None:
    values = None
    for call in program.calls:
        values = eager.prepare(call, state=eager.state_in(call, values) if values else None)
        with listening():
            with eager.holding(call.around):
                for step in program.body:
                    eager.run_step(step, values, checked=False)
            eager.backward(eager.roots(program, values))


def _of_argument(name: str, value: Any) -> Iterator[str]:
    """An argument's facts start with its name. Of numbers, only a few have code of their own."""
    if isinstance(value, str | bool):
        yield f"{name}={value}"
    elif not eager.tensors_in(value):
        yield from [f"{name}="] if "dim" not in name else []
        numbers = [leaf for leaf in leaves(value) if type(leaf) in (int, float)]
        yield from [f"{name}=[]"] if value in ([], ()) else []
        yield from [f"{name}=negative"] if any(number < 0 for number in numbers) else []
        yield from [f"{name}={value:g}"] if value in (0, 1) and "dim" not in name else []


def of_caller(program: Program) -> set[str]:
    """Its settings and contexts, and how its last call differs from the first."""
    found = {*encode_settings(program.settings), *program.settings.options, *circumstances(program)}
    first, last = (_passed(program, program.calls[n]) for n in (0, -1))
    found |= {"aliased"} if first["sharing"] or last["sharing"] else set()
    changed = [key for key in first if first[key] != last[key]]
    if len(program.calls) > 1:
        # Other sizes or numbers are compiled for anew, with symbols in their place.
        found.add("dynamic" if "sizes" in changed else LATER_CALL + (*changed, "values")[0])
    return found - {"options", "fullgraph", COTANGENTS}


def _passed(program: Program, call: Call) -> dict[str, object]:
    prepared = eager.prepare(call)
    values = [prepared[name] for name in program.parameters]
    tensors = eager.tensors_in(values)
    pairs = enumerate(combinations(tensors, 2))
    return {
        "sharing": [
            (number, a.storage_offset(), b.storage_offset())
            for number, (a, b) in pairs
            if memory.shares_storage(a, b)
        ],
        "sizes": [(v.shape, v.stride()) if isinstance(v, Tensor) else repr(v) for v in values],
        "offsets": [tensor.storage_offset() for tensor in tensors],
        "dtypes": [(tensor.dtype, tensor.requires_grad) for tensor in tensors],
        "contexts": call.around,
    }
