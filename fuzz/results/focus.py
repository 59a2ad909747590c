"""The code that `--focus` names, and how much of it a run has reached. Plain data."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from fuzz.results.coverage import Feature, Kind


@dataclass(frozen=True)
class Focus:
    """Each of `lines` is written `file:number`, with the file's path within torch."""

    name: str
    lines: frozenset[str] = field(repr=False)
    # Ops and patterns that count as reaching it, for where its lines cannot tell.
    entries: frozenset[str] = frozenset()
    # Those that probably lead to it, and so are drawn first.
    hints: frozenset[str] = frozenset()

    @property
    def files(self) -> set[str]:
        return {line.rpartition(":")[0] for line in self.lines}

    def describe(self) -> str:
        where = f"{len(self.lines)} lines of {', '.join(sorted(self.files))}"
        return f"focus {self.name}: {where if self.lines else 'it has no Python of its own'}"


def of_the_focus(features: Iterable[Feature]) -> frozenset[Feature]:
    return frozenset(feature for feature in features if feature.kind is Kind.FOCUS)


@dataclass
class FocusResult:
    name: str
    lines: int
    never_run: list[str]
    reached: bool = False

    @classmethod
    def before_a_run(cls, focus: Focus) -> "FocusResult":
        return cls(focus.name, len(focus.lines), sorted(focus.lines, key=_place))

    def note(self, focus: Focus, features: Collection[Feature]) -> None:
        if names := {feature.name for feature in of_the_focus(features)}:
            self.reached |= bool(names & (focus.lines | focus.entries))
            self.never_run = [line for line in self.never_run if line not in names]

    def gaps(self) -> dict[str, list[range]]:
        """The lines that never ran, by file."""
        found: dict[str, list[range]] = {}
        for file, number in map(_place, self.never_run):
            own = found.setdefault(file, [])
            start = own.pop().start if own and own[-1].stop == number else number
            own.append(range(start, number + 1))
        return found


def _place(line: str) -> tuple[str, int]:
    file, _, number = line.rpartition(":")
    return file, int(number)
