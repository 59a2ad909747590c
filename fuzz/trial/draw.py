"""Draws and screens programs in a sandbox, since eager mode can crash too."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from fuzz import backends
from fuzz.errors import UsageError
from fuzz.trial.sandbox import Announce, Death, Phase, Sandbox
from fuzz.trial.screen import Suspicion, screen
from fuzz.verdict import Target
from strategies.program import Program
from strategies.settings import Way
from strategies.stream import Unreachable, program_at, way_at

Drawn = tuple[Program, Suspicion | None]

# Drawing a program takes milliseconds.
_SECONDS = 30.0


@dataclass(frozen=True)
class Source:
    """The arguments of `program_at`, whether to screen what it gives, and what it is for."""

    seed: str
    focus: str | None = None
    vector_widths: Sequence[int] = ()
    damping: Mapping[str, float] = field(default_factory=dict)
    way: Way | None = None
    screens: bool = False
    target: Target = Target()


def draw(sandbox: Sandbox, source: Source, numbers: range) -> tuple[list[Drawn], int]:
    """A program for each number, and how many were drawn again because they killed eager."""
    fatal: list[int] = []
    while isinstance(drawn := sandbox.run(partial(_draw, source, numbers, fatal)), Death):
        fatal.append(drawn.phase.note)
        if len(fatal) > len(numbers) + 8:
            raise RuntimeError(f"drawing keeps dying with {drawn.cause}: {drawn.last_words}")
    return drawn, len(fatal)


def _draw(source: Source, numbers: range, fatal: list[int], announce: Announce) -> list[Drawn]:
    drawn = []
    for number in numbers:
        announce(Phase("drawing", _SECONDS, number))
        program = _program(source, number, redraws=fatal.count(number))
        drawn.append((program, screen(program) if source.screens else None))
    return drawn


def _program(source: Source, number: int, redraws: int) -> Program:
    seed = source.seed + "'" * redraws
    backend = backends.load(source.target)
    # Some ops cannot be drawn in every way: an integer op has no backward pass.
    for wanted in (source.way or way_at(seed, number, source.vector_widths), Way()):
        way, palette = backend.tailor(wanted, number)
        with suppress(Unreachable):
            return program_at(seed, number, source.focus, (), source.damping, way, palette)
    raise UsageError(f"--ops: no program with {source.focus!r} runs on {backend.name} here")
