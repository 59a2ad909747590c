"""The messages between the supervisor and a worker."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fuzz.campaign.sources import Work
from fuzz.models.graph import Graph
from fuzz.results.coverage import Feature, Kind
from fuzz.results.focus import Focus
from fuzz.results.verdict import BUG, FATAL_KINDS, Hit, Likeness, Tally, Target, Verdict
from fuzz.store.history import Machine, is_expected, is_open_nearby
from fuzz.store.record import Case, Cause, Record
from strategies.model.example import Example
from strategies.model.program import Program

if TYPE_CHECKING:  # It needs torch, which the supervisor never imports.
    from fuzz.importer.original import Original

_TRIES_IF_UNSTEADY = 5


@dataclass(frozen=True)
class Plan:
    """What decides the programs, and what is kept of their results."""

    seed: int = 0
    # The pattern of `--ops`.
    ops: str | None = None
    batch: int = 32
    strict: bool = False
    # Whether to spend less on what has been seen before, at the price of being repeatable.
    adaptive: bool = False
    # Whether every program is compiled with the default settings and called once.
    plain: bool = False
    # Whether a seed that is on record as diverging here counts as known, with no triage.
    trusts_seeds: bool = False
    # Whether a hit is kept even if what the backend is built on goes wrong alike without it.
    keeps_all_faults: bool = False
    # The values of `--dtypes` and `--skip-ops`.
    dtypes: Sequence[str] | None = None
    skip_ops: Sequence[str] | None = None
    # If there are any, all programs are drawn from these.
    models: Sequence[Graph] = ()
    # For each backend that tests a user's kernels, their examples.
    kernels: Mapping[str, Sequence[Example]] = field(default_factory=dict)
    # If there are any, only the programs that reach one of these count.
    focus: Sequence[Focus] = ()
    # Inductor's options that every program gets.
    options: Mapping[str, Any] = field(default_factory=dict)
    # A worker that draws nothing starts sooner, and needs neither Hypothesis nor NumPy.
    draws: bool = True


@dataclass(frozen=True)
class Setup:
    """The first message. The worker answers with its `Machine`, or with why it cannot work."""

    target: Target
    scratch: Path
    plan: Plan = Plan()


@dataclass(frozen=True)
class Compile:
    """Draw these programs of the stream, compile them in batches, and judge them."""

    numbers: range
    known: Sequence[Cause]
    damping: Mapping[str, float]
    # Whether all are compiled as the first is, so that a small task still makes one full batch.
    one_config: bool = False
    # Whether all have the default settings, which give the quickest verdict.
    plain: bool = False


@dataclass(frozen=True)
class Aimed:
    """Draw these programs of a source that aims at a part of the compiler, and compile them."""

    work: Work
    numbers: range
    known: Sequence[Cause]
    fired: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Pieces:
    """Draw these programs from the user's models, and compile them."""

    numbers: range
    known: Sequence[Cause]


@dataclass(frozen=True)
class AsGiven:
    """Compile these of the parts of the user's models, at full size and in their own modes."""

    numbers: range
    known: Sequence[Cause]
    # How many parts there are.
    of: int = 1


@dataclass(frozen=True)
class Explore:
    """Draw these programs of one source, and run them at a cheap tier.

    `parents` are programs to mutate, and `fired` names the patterns that have fired so far.
    """

    work: Work
    numbers: range
    known: Sequence[Cause]
    parents: Sequence[Program] = ()
    fired: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Lead:
    """A program that reached new `features` at a cheap tier, or went wrong there.

    Leads with one `batch` can share a compile. Those with one `suspicion` seem to have one cause.
    """

    program: Program
    batch: str
    features: frozenset[Feature] = frozenset()
    suspicion: Likeness | None = None
    # Whether it holds something that the tier cannot judge, and so is worth a compile anyway.
    is_unjudged: bool = False
    # Whether it went wrong as a known cause does.
    is_familiar: bool = False


@dataclass(frozen=True)
class Follow:
    """Compile these leads of one kind of work."""

    work: Work
    programs: Sequence[Program]
    known: Sequence[Cause]


@dataclass(frozen=True)
class Screen:
    """Draw these programs of the screen's own stream, and compile the steps that look wrong."""

    numbers: range
    known: Sequence[Cause]


@dataclass(frozen=True)
class Seed:
    """`file` is given for one of the user's own, and `finding` if it leads a crash file."""

    record: Record
    known: Sequence[Cause]
    file: str = ""
    number: int = 0
    finding: Record | None = None

    @property
    def name(self) -> str:
        return f"seed: {self.record.title}"

    def is_on_record(self, target: Target, machine: Machine) -> bool:
        """Whether it ships as diverging on this machine, or on one like it."""
        seen = self.record.seen
        is_open = is_expected(seen, machine) or is_open_nearby(seen, machine)
        return is_open and not self.file and self.record.target == target


@dataclass(frozen=True)
class Variants:
    """Compile mutations of these programs."""

    numbers: range
    known: Sequence[Cause]
    parents: Sequence[Program]


@dataclass(frozen=True)
class Investigate:
    """Take a hit through one stretch of triage. Without `reduces`, it is only confirmed."""

    case: Case
    known: Sequence[Cause]
    reduces: bool = True

    @property
    def hit(self) -> Hit:
        return self.case.hit


@dataclass(frozen=True)
class Retriage:
    """Diagnose the programs of a file again, on this build."""

    record: Record


@dataclass(frozen=True)
class Replay:
    """Run a file's program until it diverges, at most `tries` times; every time if `count`."""

    record: Record
    tries: int
    count: bool = False
    # Whether to try the neighbours of a bug that would otherwise count as fixed.
    doubts_fix: bool = False

    @classmethod
    def of(cls, record: Record, count: bool) -> "Replay":
        """With as many tries as this file may need."""
        return cls(record, _TRIES_IF_UNSTEADY if record.is_unsteady else 1, count)

    @property
    def may_share(self) -> bool:
        """Whether a batch could settle it: a steady bug that spares its neighbours."""
        own = self.record.divergence
        is_harmless = own is not None and own.severity == BUG and own.kind not in FATAL_KINDS
        return is_harmless and self.tries == 1 and not self.count


@dataclass(frozen=True)
class Replays:
    """Carry out all of these, in as few compiles as give the same results."""

    parts: Sequence[Replay]


@dataclass(frozen=True)
class Reduce:
    """Triage whatever a file's program shows."""

    record: Record


@dataclass(frozen=True)
class Stages:
    """Run a program under each of the backend's stages, for a bug report."""

    program: Program


@dataclass(frozen=True)
class CheckImport:
    """Get a verdict for a case file, and one for the program that was made of it."""

    program: Program
    original: "Original"


Task = (
    Compile
    | Aimed
    | Pieces
    | AsGiven
    | Variants
    | Explore
    | Follow
    | Screen
    | Seed
    | Investigate
    | Retriage
    | Replay
    | Replays
    | Reduce
    | Stages
    | CheckImport
)


@dataclass
class Report:
    """`fault` is set where the fuzzer itself failed, and holds the traceback."""

    compiled: int = 0
    screened: int = 0
    explored: int = 0
    unsupported: int = 0
    tally: Tally = field(default_factory=Tally)
    hits: list[Hit] = field(default_factory=list)
    repeats: Counter[str] = field(default_factory=Counter)
    # Compiled steps, by op and by the dtype or layout of their first operand.
    tried: Counter[tuple[str, str]] = field(default_factory=Counter)
    leads: list[Lead] = field(default_factory=list)
    # The programs that were the first, or the shortest, to run some line of the focus.
    near: list[Program] = field(default_factory=list)
    # For a seed: whether it is a finding that should diverge here, and no longer does.
    is_mended: bool = False
    # Entries of the compiler's tables that were reached. A worker also sends those tables, once.
    reached: set[Feature] = field(default_factory=set)
    tables: dict[Kind, set[str]] = field(default_factory=dict)
    finding: Record | None = None
    # The known cause that the finding is of, if triage has matched one.
    known_as: str = ""
    # Where the user's models have the steps that a triaged hit needs.
    origins: list[str] = field(default_factory=list)
    # A hit that has further to go in triage.
    case: Case | None = None
    # Whether an earlier run's hit breaks this run's limits, and so must wait for another.
    is_outside_limits: bool = False
    learnt: list[Cause] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    # One for each part of a task that has parts.
    parts: list["Report"] = field(default_factory=list)
    fault: str = ""
    warnings: list[str] = field(default_factory=list)
