"""What became of each file between two builds."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

NEW, BOTH, FIXED, NEITHER = "new", "both", "fixed", "neither"
# The worst first.
CHANGES = (NEW, BOTH, FIXED, NEITHER, "skipped")


@dataclass(frozen=True)
class Comparison:
    """`old` and `new` describe the builds. `changes` has the worst first."""

    old: str
    new: str
    changes: Mapping[Path, str]
