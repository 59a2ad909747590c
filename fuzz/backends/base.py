"""The contract: a backend is a reference, a subject, and what the subject promises to preserve."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import cache
from typing import Any

from fuzz import backends
from fuzz.backends.limits import Limits
from fuzz.backends.observation import Observation
from fuzz.results.coverage import Feature
from fuzz.results.experiment import Experiment, Survey
from fuzz.results.verdict import Configs, Divergence, Promise, Target
from strategies.generator.space import DEFAULT_SPACE, RunConfig, SearchSpace
from strategies.model.program import Call, Program, Settings

Function = Callable[..., Any]

_MISSING_DTYPES = {"mps": frozenset(("float64", "complex128"))}

# On a GPU, one program in this many is drawn huge, so that its kernels have many blocks. A CPU's
# loops gain little from that, and it keeps the ordinary program of the same number.
_HUGE_EVERY = 16


class Gap(Exception):
    """This backend cannot judge the program, through no fault of the subject."""


class Diverged(Exception):
    """The subject has failed a check that needs no reference."""

    def __init__(self, divergence: Divergence) -> None:
        self.divergence = divergence


class Backend(ABC):
    """A compiler gives `eager`, `compile` and `uncompiled`, which make its reference and subject.

    Any other backend gives `reference` and `subject` themselves.
    """

    promise = Promise()
    # What it has said that it cannot be given.
    limits = Limits()
    # Whether fake tensors predict the subject's shapes, dtypes and strides.
    screens = False
    # The backends that run a growing part of this one's pipeline, for blame.
    stages: tuple[str, ...] = ()
    # Those that go on from the last of them, into its own code, and run the rest in eager.
    inner_stages: tuple[str, ...] = ()
    # Backends made of what comes before it, and is not its author's. Their faults are not filed.
    built_on: tuple[str, ...] = ()
    # Backends that run a part of it at a fraction of its cost, cheapest first. They only propose.
    tiers: tuple[str, ...] = ()
    # Whether compiled code checks each call's arguments, so that `probe` can try others on it.
    has_guards = False
    # Whether `experimenting` can turn parts of the compiler off, to find what cures a fault.
    has_switches = False
    # Whether an experiment saves most of its time by leaving the kernels unbuilt.
    can_skip_builds = False
    # Whether kernels are interpreted, which is slow and is no run on real hardware.
    interpreted = False
    # Whether a kernel's stray access is stopped and seen every time, and so harms no process.
    is_watched = False
    # What a file's history calls the device, if that is no real one.
    model = ""
    # What a finding's title must add, so as not to be misread.
    remark = ""
    # Whether the compiler says when it has finished. If not, a whole call counts as compiling.
    announces_compiles = True
    # Whether it declines a program with exceptions that are not Dynamo's or Inductor's.
    declines_outside_dynamo = False
    # Whether it takes more than flat chains: regions, modules, and the caller's contexts.
    takes_constructs = False
    # If it does not, those of `beyond_a_chain` that it takes all the same.
    also_takes: frozenset[str] = frozenset()
    # Whether it tests a user's own kernel, which may then be its own reference too.
    runs_kernels = False
    # Variables that make the compiler do nothing, each with the values that do so.
    off_switches: tuple[tuple[str, str], ...] = ()

    def __init__(self, target: Target) -> None:
        self.name, self.device = target.backend, target.device
        entry = backends.entry(target.backend)
        self.batches, self.compiles = entry.batches, entry.compiles
        # What the subject has reached of the compiler. Lines are slow to note, and so optional.
        self.reached: set[Feature] = set()
        self.notes_lines = False
        # The one fault that a trial is made for, if so. It may leave out what cannot show that.
        self.sought: Divergence | None = None

    def reference_program(self, program: Program) -> Program:
        """What the reference runs. It has the inputs and outputs of `program`."""
        return program

    def reference(self, program: Program, call: Call) -> Observation:
        """The right answer to one call of a `reference_program`."""
        return self.eager(program, call)

    def subject(self, program: Program) -> Function:
        """The function under test, for `call`. May raise `Gap`."""
        return self.compile(program)

    def eager(self, program: Program, call: Call) -> Observation:
        """A compiler's reference: its own library's eager mode."""
        raise NotImplementedError

    def compile(self, program: Program) -> Function:
        """A compiler's subject."""
        raise NotImplementedError

    def uncompiled(self, program: Program) -> Function:
        """What `compile` was given. If that dies too, the compiler is not to blame."""
        raise NotImplementedError

    @abstractmethod
    def call(
        self,
        function: Function,
        members: Sequence[Program],
        number: int,
        on_start: Callable[[], None],
    ) -> list[Observation]:
        """Make call `number` of the members' merged function. May raise `Gap`."""

    def probe(
        self, function: Function, members: Sequence[Program], member: int, call: Call
    ) -> Observation | None:
        """Call it again, with other arguments for one member. None if that needs a new compile."""
        return None

    @property
    def pinned(self) -> Configs:
        """The configs of the last call's kernels, if they did better under others."""
        return {}

    def doubts_reference(self, program: Program, found: Divergence) -> bool:
        """Whether the reference only stands in for the true one, and may differ from it in this."""
        return False

    def contained(self, settings: Settings) -> AbstractContextManager[None]:
        """Held during a trial, so that no option of a file makes the compiler write elsewhere."""
        return nullcontext()

    def noting(self) -> AbstractContextManager[None]:
        """Held while the entries of the compiler's tables are to be added to `reached`."""
        return nullcontext()

    @abstractmethod
    def planted_fault(self) -> AbstractContextManager[None]:
        """Make the subject wrong, for the self-test."""

    @abstractmethod
    def versions(self) -> dict[str, str]:
        """Those that decide what this backend does."""

    @property
    def generator(self) -> str:
        """What writes the final code, so that a bug in one generator cannot stand for another's."""
        return self.name

    @property
    def generator_files(self) -> Sequence[str]:
        """Where the generator's source is, if its lines can be traced."""
        return ()

    def stage_name(self, stage: str | None, kind: str) -> str:
        """What a site calls a stage. That is the same for every backend that has the stage."""
        name = stage or self.name
        return backends.STAGE_NAMES.get(name) or stage or self.last_stage(kind)

    def last_stage(self, kind: str) -> str:
        """Where a fault of this kind lies if none of the stages shows it."""
        return self.name

    def adapt(self, settings: Settings) -> Settings:
        """The part of drawn settings that means something here."""
        threads = settings.threads if self.device == "cpu" else 1
        return Settings(settings.dynamic, threads=threads, fullgraph=settings.fullgraph)

    def adapted(self, program: Program) -> Program:
        return replace(program, settings=self.adapt(program.settings))

    def varied(self, program: Program, key: str) -> Program:
        """A drawn program, perhaps with options of this code generator's. `key` chooses them."""
        return program

    def tailor(self, config: RunConfig, number: int) -> tuple[RunConfig, SearchSpace]:
        """The config and search space for program `number`, given the config that was drawn."""
        has_blocks = self.device != "cpu" or self.interpreted
        huge = has_blocks and (number + 1) % _HUGE_EVERY == 0
        return config, fitted(DEFAULT_SPACE, self.device, huge)

    def vector_widths(self) -> list[int]:
        """Values of `cpp.simdlen` worth trying besides the default."""
        return []

    def taking_shortcuts(self) -> AbstractContextManager[None]:
        """Skip work of the compiler's that cannot change its result."""
        return nullcontext()

    def batching(self) -> AbstractContextManager[None]:
        """Held for a batch, and for a search's lone programs, so that kernels share a build."""
        return nullcontext()

    def experimenting(self, experiment: Experiment) -> AbstractContextManager[Survey]:
        """Held while the compiler is to differ from the real one. It notes what takes part."""
        return nullcontext(Survey({}))

    @property
    def warmed_by(self) -> str:
        """A backend that loads much of what this one needs, and is safe to run in a worker."""
        return "aot_eager"

    def preload(self) -> None:  # noqa: B027
        """Load what every child on a GPU would, without starting the device."""


@cache  # The generator caches its weights for each `SearchSpace` object.
def fitted(space: SearchSpace, device: str, huge: bool = False) -> SearchSpace:
    """The space without the dtypes that this kind of device lacks."""
    missing = _MISSING_DTYPES.get(device, frozenset())
    return replace(space, huge=huge, without_dtypes=missing) if huge or missing else space
