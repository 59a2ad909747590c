"""Several programs as one, for a single compile."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from strategies.model.program import Call, Program


def member_of(name: str) -> int | None:
    """The number of the member that a name in a merged program belongs to."""
    prefix = re.match(r"m(\d+)_", name)
    return int(prefix[1]) if prefix else None


def name_in(programs: Sequence[Program], member: int, name: str) -> str:
    """What the merged program calls a name of one member's."""
    return name if len(programs) == 1 else f"m{member}_{name}"


def parameters(programs: Sequence[Program]) -> list[tuple[int, str]]:
    """The merged program's parameters in order, each as its member's number and name."""
    found = [(n, name) for n, program in enumerate(programs) for name in program.parameters]
    read = {(n, name) for n, p in enumerate(programs) for step in p.body for name in step.reads}
    # A parameter that is only returned comes after all those that the body reads.
    return sorted(found, key=lambda item: item not in read)


def merge(programs: Sequence[Program]) -> Program:
    """One program that does what all of these do, side by side."""
    if len(programs) == 1:
        return programs[0]
    members = [each.renamed(partial(name_in, programs, n)) for n, each in enumerate(programs)]
    calls = [
        Call(
            {name: value for call in group for name, value in call.inputs.items()},
            tuple(step for call in group for step in call.setup),
            group[0].around,
        )
        for group in zip(*(member.calls for member in members), strict=True)
    ]
    body = tuple(step for member in members for step in member.body)
    outputs = tuple(name for member in members for name in member.outputs)
    return replace(members[0], calls=tuple(calls), body=body, outputs=outputs)
