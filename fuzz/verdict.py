"""What testing a program yields. Plain data, which crosses process boundaries."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from strategies.program import Program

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

FATAL_KINDS = ("error", "crash", "hang")
# These are settled before any code is generated.
LAYOUT_KINDS = ("shape", "dtype", "alias", "stride")

BUG, MINOR, STRICT = "bug", "minor", "strict"

UNSUPPORTED = "unsupported"


@dataclass(frozen=True)
class Target:
    """A backend on a kind of device, such as `inductor` on `cuda`."""

    backend: str = "inductor"
    device: str = "cpu"


@dataclass(frozen=True)
class Promise:
    """What a subject preserves of its reference, besides the outputs' shapes, dtypes and values."""

    strides: bool = True
    # Which inputs and outputs share storage.
    aliasing: bool = True
    # What becomes of the inputs' storage.
    writes: bool = True
    gradients: bool = True
    # Whether it raises wherever the reference does.
    rejections: bool = True
    # Whether exponentials are as accurate as a maths library's. A GPU has a faster instruction.
    accurate_exponentials: bool = True
    # Whether an op on half-precision operands keeps its own intermediate terms in float32.
    wide_intermediates: bool = True


@dataclass(frozen=True)
class Divergence:
    """One way in which compiled code differs from eager.

    `summary` completes a sentence that starts with the op. `reason` is set where the symptom
    alone names the cause: the normalised text of an error, or why a difference is not a bug.
    """

    kind: str
    summary: str
    details: dict[str, Any] = field(default_factory=dict)
    severity: str = BUG
    reason: str = ""

    @property
    def symptom(self) -> tuple[str, str, str]:
        return self.kind, self.severity, self.reason


@dataclass(frozen=True)
class Hit:
    """A divergence, with the program and the values that showed it.

    `batch` is the larger program that it was compiled in, in case it does not show alone.
    """

    program: Program
    divergence: Divergence
    batch: Program | None = None


@dataclass
class Tally:
    """How much was compared, and what was set aside, by reason."""

    elements: int = 0
    unjudged: int = 0
    dismissed: Counter[str] = field(default_factory=Counter)

    def add(self, other: Tally) -> None:
        self.elements += other.elements
        self.unjudged += other.unjudged
        self.dismissed.update(other.dismissed)


@dataclass
class Verdict:
    """The result for one program. `skipped` says why there is none."""

    hits: list[Hit] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    skipped: str = ""

    @property
    def judged(self) -> bool:
        declined = any(hit.divergence.reason.startswith(UNSUPPORTED) for hit in self.hits)
        return not (self.skipped or declined)

    def record(self, hit: Hit) -> None:
        """Keep the first hit of each symptom."""
        if all(old.divergence.symptom != hit.divergence.symptom for old in self.hits):
            self.hits.append(hit)
