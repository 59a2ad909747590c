"""What a program has reached in the compiler. Plain data, which crosses process boundaries."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple


class Kind(StrEnum):
    # Entries of the compiler's own tables.
    LOWERING = auto()
    DECOMPOSITION = auto()
    PATTERN = auto()
    TRITON = "Triton feature"
    # A pattern that has matched, but whose result only the real compiler can run.
    MATCH = auto()
    # An op that is left once all decompositions have run, and the same with a fact about its call.
    OP = auto()
    CALL = auto()
    LINE = auto()
    # A line, an op or a pattern of what `--focus` names.
    FOCUS = auto()


class Feature(NamedTuple):
    kind: Kind
    name: str


TABLES = (Kind.LOWERING, Kind.DECOMPOSITION, Kind.PATTERN, Kind.TRITON)

# How much a real compile can add. A cheap tier has already judged what a decomposition or a line
# does, but it has run eager's kernel for each op, where the compiler writes its own.
_WORTH = {
    Kind.FOCUS: 40,
    Kind.MATCH: 40,
    Kind.TRITON: 40,
    Kind.OP: 10,
    Kind.LOWERING: 10,
    Kind.PATTERN: 5,
    Kind.CALL: 1,
    Kind.DECOMPOSITION: 1,
    Kind.LINE: 0.1,
}


def worth(features: Iterable[Feature]) -> float:
    return sum(_WORTH[feature.kind] for feature in features)


@dataclass
class Reach:
    """The compiler's tables, once a worker has read them, and the entries that have acted."""

    tables: dict[Kind, set[str]] = field(default_factory=dict)
    reached: set[Feature] = field(default_factory=set)

    def add(self, tables: Mapping[Kind, set[str]], features: Iterable[Feature]) -> None:
        self.tables |= tables
        self.reached.update(feature for feature in features if feature.kind in TABLES)

    def missed(self, kind: Kind) -> list[str]:
        return sorted(name for name in self.tables[kind] if (kind, name) not in self.reached)

    def counts(self) -> dict[str, dict[str, int]]:
        return {
            kind: {"reached": len(names) - len(self.missed(kind)), "of": len(names)}
            for kind, names in self.tables.items()
        }

    def as_json(self) -> dict[str, dict[str, list[str]]]:
        missed = {kind: self.missed(kind) for kind in self.tables}
        return {
            kind: {"reached": sorted(names.difference(missed[kind])), "missed": missed[kind]}
            for kind, names in self.tables.items()
        }

    @classmethod
    def from_json(cls, saved: Mapping[str, Any]) -> Reach:
        tables = {
            Kind(kind): {*lists["reached"], *lists["missed"]} for kind, lists in saved.items()
        }
        names = ((kind, name) for kind in tables for name in saved[kind]["reached"])
        return cls(tables, {Feature(kind, name) for kind, name in names})
