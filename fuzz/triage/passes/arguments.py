"""Passes that simplify the arguments of steps."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from fuzz.results.verdict import Hit
from fuzz.triage import surgery
from fuzz.triage.reducer import Edit
from strategies.model.program import Base, Program, Ref, without_unused_inputs


def fix_scalars(hit: Hit) -> Iterator[Edit]:
    """Write a Python number that was passed in as a literal."""
    program = hit.program

    def fixed(name: str, value: Any) -> Program:
        body = [
            step.with_leaves(lambda leaf: value if leaf == Ref(name) else leaf)
            for step in program.body
        ]
        return without_unused_inputs(replace(program, body=tuple(body)))

    for name, value in program.calls[-1].inputs.items():
        if not isinstance(value, Base) and name not in program.outputs:
            yield f"fix {name}", partial(fixed, name, value)


def drop_keywords(hit: Hit) -> Iterator[Edit]:
    for number, step in enumerate(hit.program.body):
        # Some keywords are only allowed together, so first try dropping all but the first.
        keys = [key for key in step.kwargs if key != "out"]
        singly = [[key] for key in keys]
        for gone in [keys[1:], *singly] if len(keys) > 2 else singly:
            plainer = replace(step, kwargs={k: v for k, v in step.kwargs.items() if k not in gone})
            yield (
                f"drop {gone} of {step.op}",
                partial(surgery.with_step, hit.program, number, plainer),
            )


def shorten_lists(hit: Hit) -> Iterator[Edit]:
    """Drop one of the tensors that a step such as `cat` takes."""
    for number, step in enumerate(hit.program.body):
        first = step.args[0] if step.args else None
        if isinstance(first, tuple) and len(first) > 1 and isinstance(first[0], Ref):
            for at, ref in enumerate(first):
                shorter = replace(step, args=(first[:at] + first[at + 1 :], *step.args[1:]))
                yield (
                    f"drop {ref.name} from {step.op}",
                    partial(surgery.with_step, hit.program, number, shorter),
                )
