"""Several programs as one, for a single compile."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from strategies.program import Call, Program


def prefixes(count: int) -> list[str]:
    """What `merge` puts before the names of each member."""
    return [f"m{n}_" for n in range(count)] if count > 1 else [""]


def merge(programs: Sequence[Program]) -> Program:
    """One program that does what all of these do, side by side."""
    if len(programs) == 1:
        return programs[0]
    named = zip(programs, prefixes(len(programs)), strict=True)
    members = [program.renamed(prefix.__add__) for program, prefix in named]
    calls = [
        Call(
            {name: value for call in group for name, value in call.inputs.items()},
            tuple(step for call in group for step in call.setup),
        )
        for group in zip(*(member.calls for member in members), strict=True)
    ]
    body = tuple(step for member in members for step in member.body)
    outputs = tuple(name for member in members for name in member.outputs)
    return replace(members[0], calls=tuple(calls), body=body, outputs=outputs)
