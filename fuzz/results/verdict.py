"""What testing a program yields."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple

from fuzz.results import wording
from fuzz.results.coverage import Feature
from strategies.model.program import Program

# From cause to effect: a wrong shape explains a wrong value or an error, never the reverse.
KINDS = (
    "shape",
    "dtype",
    "alias",
    "stride",
    "value",
    "mutation",
    "gradient",
    "error",
    "crash",
    "hang",
)

SILENT_KINDS = ("value", "mutation", "gradient")
FATAL_KINDS = ("error", "crash", "hang")
# These cost the process that shows them.
DEADLY_KINDS = ("crash", "hang")
# An op's meta function decides these, so they show on fake tensors.
META_KINDS = ("shape", "dtype", "stride")
# These are settled before any code is generated.
LAYOUT_KINDS = (*META_KINDS, "alias")

BUG, MINOR, STRICT = "bug", "minor", "strict"

UNSUPPORTED = "unsupported"
CPP_ERROR = "CppCompileError"
EAGER_DISAGREES = "eager disagrees with itself"
LOST_ACCURACY = "lost accuracy"
# The reason of a stored finding that a later oracle has dismissed.
NO_BUG = "eager's own answer is not settled"


# The block sizes, warps and stages of Triton kernels, by each kernel's name.
Configs = dict[str, dict[str, int]]


@dataclass(frozen=True)
class Target:
    """A backend on a kind of device, such as `inductor` on `cuda`."""

    backend: str = "inductor"
    device: str = "cpu"


@dataclass(frozen=True)
class Promise:
    """What a subject preserves of its reference, besides the outputs' shapes and dtypes."""

    strides: bool = True
    # Which inputs and outputs share storage.
    aliasing: bool = True
    # What becomes of the inputs' storage.
    writes: bool = True
    gradients: bool = True
    # Whether it raises wherever the reference does.
    rejections: bool = True
    # Whether an op on half-precision operands keeps its own intermediate terms in float32.
    wide_intermediates: bool = True
    # Whether it may give any answer that eager torch gives on an equivalent call.
    any_eager_answer: bool = False
    # Only an experiment that builds no kernels leaves these out.
    values: bool = True


class Aspect(StrEnum):
    """Exactly what differs. It decides what an exported script asserts."""

    SHAPE = auto()
    DTYPE = auto()
    DEVICE = auto()
    STRIDES = auto()
    OFFSET = auto()
    OVERRUN = auto()  # a view that reaches past the end of its storage
    SHARING = auto()
    ELEMENT = auto()
    TIED_INDICES = auto()
    INPUT_LAYOUT = auto()
    STRAY_WRITE = auto()  # a write outside an input's storage
    REQUIRES_GRAD = auto()
    HISTORY = auto()  # any other difference in an output's `requires_grad` or `grad_fn`
    NO_GRADIENT = auto()  # an input whose gradient is None on one side only


class Symptom(NamedTuple):
    """What stays the same about a fault while its program is reduced."""

    kind: str
    severity: str = BUG
    reason: str = ""
    # For a crash: the signal, or the GPU's error. For strides, whether they overrun the storage.
    signal: str = ""


class Likeness(NamedTuple):
    """Equal for those of a cheap tier's hits that seem to have one cause."""

    looks: str
    # What it holds under which a tier's own rounding shows.
    noise: tuple[str, ...] = ()


BAD_ACCESS = "bad access"
ILLEGAL_ACCESS = "an illegal memory access was encountered"
# Only a simulated GPU sees these.
RACE, UNWRITTEN = "a race between blocks", "a read of memory that nothing has written"
BROKEN_PROMISE = "an argument that its kernel was not built for"
# One bad access ends in any of these, depending on what else lies in memory.
_SIGNS_OF_BAD_ACCESS = (
    "SIGSEGV",
    "SIGBUS",
    "SIGABRT",
    ILLEGAL_ACCESS,
    "misaligned address",
    "unspecified launch failure",
)


@dataclass(frozen=True)
class Divergence:
    """One way in which the subject differs from the reference."""

    kind: str
    # Completes a sentence that starts with the op: "returns 0 where eager has 64".
    summary: str
    severity: str = BUG
    # Set where the symptom alone names the cause: it is the normalised text of an error, or says
    # why a difference is only minor.
    reason: str = ""
    aspect: Aspect | None = None
    # The number of the call, counted from 1. It is left out for the first.
    call: int | None = None
    # The name of the output or input, and that of the tensor with which it should share or not.
    where: str | None = None
    other: str | None = None
    # The index of the worst element, and its value when the program is run in float64.
    element: list[int] | None = None
    float64: Any = None
    expected: Any = None
    actual: Any = None
    # For an error, the first line of its message and its innermost frames. For a crash, the signal.
    # For a hang, the time allowed.
    message: str | None = None
    frames: list[str] | None = None
    signal: str | None = None
    limit_seconds: float | None = None
    # For an error, its class, and the function of torch's that raised it, with its file.
    exception: str | None = None
    raised_in: str | None = None
    # Those under which it showed, if a GPU's kernels were right under others.
    configs: Configs | None = None
    # Further facts for a reader. No code depends on them.
    notes: dict[str, Any] = field(default_factory=dict)

    @property
    def symptom(self) -> Symptom:
        signal = BAD_ACCESS if self.signal in _SIGNS_OF_BAD_ACCESS else self.signal or ""
        # Wrong strides are common and mild, and must not stand for a view that is unsafe to read.
        signal = self.aspect if self.aspect is Aspect.OVERRUN else signal
        return Symptom(self.kind, self.severity, self.reason, str(signal))

    @property
    def gist(self) -> str:
        """What tells apart two errors that are bugs, if their messages begin alike."""
        return wording.gist(self.message) if self.message and self.severity == BUG else ""


@dataclass(frozen=True)
class Hit:
    """A divergence, with the program and the values that showed it.

    `batch` is the larger program that it was compiled in, in case it does not show alone.
    If its last call was a probe of the guards, `probe` says in what that differed.
    """

    program: Program
    divergence: Divergence
    batch: Program | None = None
    probe: str = ""
    # The paths of a GPU's code generator that its compile took. They only order the triage.
    paths: frozenset[str] = field(default=frozenset(), compare=False)
    # Whether it resembles a known cause, which likewise proves nothing.
    is_familiar: bool = field(default=False, compare=False)


@dataclass
class Tally:
    """How much was compared, and what was set aside, by reason."""

    elements: int = 0
    unjudged: int = 0
    dismissed: Counter[str] = field(default_factory=Counter)
    # Calls with other arguments that the guards accepted, and that were judged.
    probes: int = 0

    def add(self, other: Tally) -> None:
        self.probes += other.probes
        self.elements += other.elements
        self.unjudged += other.unjudged
        self.dismissed.update(other.dismissed)


@dataclass
class Verdict:
    """The result for one program. `skipped` says why there is none.

    Where it was asked for, `reached` is what the compile reached that the program had a part in.
    """

    hits: list[Hit] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    skipped: str = ""
    reached: set[Feature] = field(default_factory=set)
    # How long it took at a cheap tier.
    seconds: float = 0
    # Whether it was skipped because the machine or stridefuzz failed, and not for what it is.
    is_mishap: bool = False

    @property
    def judged(self) -> bool:
        declined = any(hit.divergence.reason.startswith(UNSUPPORTED) for hit in self.hits)
        return not (self.skipped or declined)

    def record(self, hit: Hit) -> None:
        """Keep the first hit of each symptom."""
        if all(old.divergence.symptom != hit.divergence.symptom for old in self.hits):
            self.hits.append(hit)
