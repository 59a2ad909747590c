"""Passes that simplify what the caller does: its contexts, its module and its cotangents."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial

from fuzz.results.verdict import Hit
from fuzz.triage.reducer import Edit
from strategies.model.program import TIE, Base, Call, Program, without_unused_inputs


def drop_contexts(hit: Hit) -> Iterator[Edit]:
    program = hit.program

    def without(op: str) -> Program:
        calls = (
            replace(call, around=tuple(step for step in call.around if step.op != op))
            for call in program.calls
        )
        return replace(program, calls=tuple(calls))

    for op in dict.fromkeys(step.op for call in program.calls for step in call.around):
        yield f"no {op} around", partial(without, op)


def _untied(program: Program) -> Program:
    ties = {step.targets[0]: step.reads[0] for step in program.calls[0].setup if step.op == TIE}
    renamed = program.renamed(lambda name: ties.get(name, name))
    outputs = tuple(dict.fromkeys(renamed.outputs))
    return without_unused_inputs(replace(program, body=renamed.body, outputs=outputs))


def _released(program: Program, names: Collection[str]) -> Program:
    def release(call: Call) -> Call:
        inputs = {
            name: replace(value, held="") if name in names and isinstance(value, Base) else value
            for name, value in call.inputs.items()
        }
        return replace(call, inputs=inputs)

    return replace(program, calls=tuple(map(release, program.calls)))


def release_state(hit: Hit) -> Iterator[Edit]:
    """Pass in what the module held."""
    program, held = hit.program, list(hit.program.calls[0].held)
    if held:
        yield "no module", partial(_released, _untied(program), held)
        yield "no ties", partial(_untied, program)
    for name in held if len(held) > 1 else ():
        yield f"pass {name} in", partial(_released, program, [name])


def plain_cotangents(hit: Hit) -> Iterator[Edit]:
    if hit.program.cotangents:
        yield "a plain sum", partial(replace, hit.program, cotangents=())
