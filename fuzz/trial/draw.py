"""Draws and screens programs in a sandbox, since eager mode can crash too."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from fuzz import backends
from fuzz.backends.base import Backend
from fuzz.backends.limits import Limits, within
from fuzz.results.verdict import Target
from fuzz.system.errors import UsageError
from fuzz.system.process import OUTSIDE_SIGNALS
from fuzz.trial import device, screen
from fuzz.trial.sandbox import Announce, Death, Phase, Sandbox
from fuzz.trial.screen import Suspicion
from strategies.generator.configs import RunConfig
from strategies.generator.space import SearchSpace
from strategies.generator.stream import Unreachable, config_at, program_at
from strategies.model import eager, memory
from strategies.model.dtypes import name_of
from strategies.model.program import Program

# Drawing a program takes milliseconds.
_SECONDS = 30.0
# One kill may come from outside. This many in a row mean that a program exhausts the memory.
_MAX_KILLS = 3
# The generator keeps to the limits, but cannot see what an op is made of.
_DRAWS_WITHIN_LIMITS = 4

# Gives the program for a seed and a number, in place of a blind draw. It may raise `Unreachable`.
Aim = Callable[[str, int], Program]


@dataclass(frozen=True)
class Source:
    """The arguments of `program_at`, what to do with what it gives, and what it is for."""

    seed: str
    focus: str | None = None
    vector_widths: Sequence[int] = ()
    damping: Mapping[str, float] = field(default_factory=dict)
    config: RunConfig | None = None
    screens: bool = False
    counts: bool = False
    target: Target = Target()
    # In place of the one that the backend would choose.
    space: SearchSpace | None = None
    aim: Aim | None = None
    limits: Limits = Limits()
    # Inductor's options that every program gets.
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Drawn:
    """`tried` pairs each op with the dtype, and with the layout, of its first operand."""

    number: int
    program: Program
    suspicion: Suspicion | None
    tried: list[tuple[str, str]]


def draw(sandbox: Sandbox, source: Source, numbers: range) -> tuple[list[Drawn], int]:
    """A program for each number that has one, and how many of those drawn killed eager."""
    fatal: list[int] = []
    kills = 0
    while isinstance(drawn := sandbox.run(partial(_draw, source, numbers, fatal)), Death):
        if drawn.cause in OUTSIDE_SIGNALS and (kills := kills + 1) < _MAX_KILLS:
            continue
        fatal.append(drawn.phase.note)
        if len(fatal) > len(numbers) + 8:
            raise RuntimeError(f"drawing keeps dying with {drawn.cause}: {drawn.last_words}")
    return drawn, len(fatal)


def _draw(source: Source, numbers: range, fatal: list[int], announce: Announce) -> list[Drawn]:
    backend, drawn = backends.load(source.target), []
    if source.screens and backend.device != "cpu":
        device.claim_gpu(backend.device)
    for number in numbers:
        announce(Phase("drawing", _SECONDS, number))
        if source.aim and number in fatal:
            continue
        try:
            program = _within_limits(source, backend, number, redraws=fatal.count(number))
        except Unreachable:
            continue
        program, suspicion = program.with_options(source.options), None
        if source.screens:
            announce(Phase("screening", screen.SECONDS, number))
            suspicion = screen.screen(program, backend.device)
            if backend.device != "cpu":  # A kernel's fault must not surface in a later program.
                device.check_survival(backend.device)
        tried = list(_tried(program)) if source.counts else []
        drawn.append(Drawn(number, program, suspicion, tried))
    return drawn


def _tried(program: Program) -> Iterator[tuple[str, str]]:
    call = program.calls[0]
    values = eager.prepare(call)
    for step in program.body:
        with eager.holding(call.around):
            eager.run_step(step, values, checked=False)
        for tensor in eager.tensors_in([values[name] for name in (*step.reads, *step.targets)])[:1]:
            yield step.op, name_of(tensor.dtype)
            yield step.op, memory.layout_of(tensor)


def _within_limits(source: Source, backend: Backend, number: int, redraws: int) -> Program:
    draws = _DRAWS_WITHIN_LIMITS if source.limits and not source.aim else 1
    for extra in range(draws):
        program = _program(source, backend, number, redraws * draws + extra)
        if not source.limits.breach(program):
            return program
    raise Unreachable("it breaks the limits")


def _program(source: Source, backend: Backend, number: int, redraws: int) -> Program:
    if source.aim:
        return source.aim(source.seed, number)
    seed = source.seed + "'" * redraws
    # The default config is the fallback, since an integer op, say, cannot have a backward pass.
    drawn = source.config or config_at(seed, number, source.vector_widths, backend.takes_constructs)
    for wanted in (drawn, RunConfig()):
        config, space = backend.tailor(wanted, number)
        space = within(source.space or space, source.limits)
        with suppress(Unreachable):
            return program_at(seed, number, source.focus, (), source.damping, config, space)
    if source.focus is None:
        raise Unreachable("the limits leave too little")
    raise UsageError(f"--ops: no program with {source.focus!r} runs on {backend.name} here")
