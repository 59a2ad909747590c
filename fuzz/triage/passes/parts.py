"""The pass that takes a composite op apart: a fault in `bmm` also shows in `einsum`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from torch import Tensor

from fuzz.results.verdict import Hit
from fuzz.torch_private.dispatch import calls_of
from fuzz.triage import surgery
from fuzz.triage.reducer import Edit
from strategies.model import eager
from strategies.model.dtypes import symbol_of
from strategies.model.ops import OPS, WEIGHTS
from strategies.model.program import Arg, Call, Program, Ref, Step, map_leaves


def inner_ops(hit: Hit) -> Iterator[Edit]:
    """Each op that a lone step calls, on the operands that it is given there."""
    program = hit.program
    if len(program.steps) > 1 or len(program.calls) > 1 or eager.changed_names(program.body[0]):
        return
    (step,) = program.body
    try:
        values = eager.prepare(program.calls[0])
        calls = calls_of(partial(eager.run_step, step, values, checked=False))
    except eager.REFUSALS:
        return
    named = [(call.name.removeprefix("linalg_"), call.args, call.kwargs) for call, _ in calls]
    if all(op != step.op for op, _, _ in named):
        for number, (op, args, kwargs) in enumerate(named):
            if op in WEIGHTS and OPS[op].family not in ("view", "factory") and not OPS[op].writes:
                yield f"part {number} of {step.op}", partial(_alone, program, op, args, kwargs)


def _alone(program: Program, op: str, args: Any, kwargs: dict[str, Any]) -> Program:
    operands: dict[str, Call] = {}

    def as_arg(leaf: Any) -> Arg:
        if isinstance(leaf, Tensor):
            name = f"x{len(operands)}"
            operands[name] = surgery.as_input(name, leaf, ())
            return Ref(name)
        return symbol_of(leaf)

    keywords = {key: map_leaves(as_arg, value) for key, value in kwargs.items()}
    step = Step(("y",), op, map_leaves(as_arg, args), keywords)
    call = surgery.with_inputs(Call({}, around=program.calls[0].around), operands)
    return replace(program, calls=(call,), body=(step,), outputs=("y",))
