"""What the rest of the fuzzer asks of a compiler."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from fuzz import backends
from fuzz.observation import Observation
from fuzz.verdict import Target
from strategies.palette import USUAL, Palette
from strategies.program import Call, Program, Settings
from strategies.settings import Way

Function = Callable[..., Any]


class Gap(Exception):
    """This backend cannot judge the program, through no fault of the compiler."""


class Backend(ABC):
    # Whether fake tensors predict this backend's shapes, dtypes and strides.
    screens = False
    # The backends that run a growing part of this one's pipeline, for blame.
    stages: tuple[str, ...] = ()
    # Whether kernels are interpreted, which is slow and is no run on real hardware.
    interpreted = False
    # Whether the compiler says when it has finished. If not, a whole call counts as compiling.
    announces_compiles = True
    # Variables that make the compiler do nothing, each with the values that do so.
    off_switches: tuple[tuple[str, str], ...] = ()

    def __init__(self, target: Target) -> None:
        self.name, self.device = target.backend, target.device
        self.batches = backends.entry(target.backend).batches

    @property
    def generator(self) -> str:
        """What writes the final code, so that a bug in one generator cannot stand for another's."""
        return self.name

    def adapt(self, settings: Settings) -> Settings:
        """The part of drawn settings that means something here."""
        return Settings(settings.dynamic, threads=settings.threads)

    def tailor(self, way: Way, number: int) -> tuple[Way, Palette]:
        """How to draw program `number` of a stream, which gives it this way."""
        return way, USUAL

    def vector_widths(self) -> list[int]:
        """Values of `cpp.simdlen` worth trying besides the default."""
        return []

    def batching(self) -> AbstractContextManager[None]:
        """Held while several programs are compiled as one, to share more of the work."""
        return nullcontext()

    @abstractmethod
    def versions(self) -> dict[str, str]:
        """Those that decide what this backend does."""

    @abstractmethod
    def eager(self, program: Program, call: Call) -> Observation: ...

    @abstractmethod
    def uncompiled(self, program: Program) -> Function: ...

    @abstractmethod
    def compile(self, program: Program) -> Function: ...

    @abstractmethod
    def call(
        self,
        function: Function,
        members: Sequence[Program],
        number: int,
        on_start: Callable[[], None],
    ) -> list[Observation]:
        """Make call `number` of the members' merged function. May raise `Gap`."""

    @abstractmethod
    def planted_fault(self) -> AbstractContextManager[None]:
        """Make compiled code wrong, for the self-test."""
