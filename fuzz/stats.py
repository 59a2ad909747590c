"""What a campaign has done so far. The supervisor writes it and the report reads it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from fuzz.verdict import BUG, Tally


@dataclass(frozen=True)
class Discovery:
    file: str
    title: str
    severity: str
    seconds: float
    regression: bool = False


@dataclass
class Stats:
    """`progress` runs from 0 to 1. `work` is the workers' seconds by kind of task."""

    seed: int
    seconds: float = 0
    progress: float = 0
    compiled: Counter[str] = field(default_factory=Counter)
    screened: int = 0
    unsupported: int = 0
    pending: int = 0
    tally: Tally = field(default_factory=Tally)
    repeats: Counter[str] = field(default_factory=Counter)
    work: dict[str, float] = field(default_factory=dict)
    discoveries: list[Discovery] = field(default_factory=list)
    interrupted: bool = False
    failure: str = ""

    @property
    def new_bugs(self) -> list[Discovery]:
        return [item for item in self.discoveries if item.severity == BUG]

    @property
    def unjudged_share(self) -> float:
        return self.tally.unjudged / max(self.tally.elements, 1)

    def as_json(self) -> dict[str, Any]:
        return {
            "compiled": self.compiled.total(),
            "screened": self.screened,
            "unsupported": self.unsupported,
            "new": len(self.new_bugs),
            "seconds": round(self.seconds, 1),
            "seed": self.seed,
            "new_minor": len(self.discoveries) - len(self.new_bugs),
            "pending": self.pending,
            "interrupted": self.interrupted,
            "failure": self.failure or None,
            "compiled_by_device": dict(self.compiled),
            "unjudged_share": round(self.unjudged_share, 5),
            "dismissed": dict(self.tally.dismissed.most_common()),
            "repeats": dict(self.repeats.most_common()),
            "work_seconds": {name: round(seconds, 1) for name, seconds in self.work.items()},
            "findings": [vars(item) for item in self.discoveries],
        }
