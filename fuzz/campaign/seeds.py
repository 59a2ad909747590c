"""The programs that a campaign runs before it draws any: the user's own, and those that ship."""

from collections.abc import Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

from fuzz.backends import GRAPH_PASSES, LOWERINGS
from fuzz.results.experiment import Layer
from fuzz.store import files
from fuzz.store.record import Record
from fuzz.system import process
from fuzz.system.errors import UsageError, torch_does_not_start
from fuzz.system.locations import shipped

_STAGES = {
    LOWERINGS: {Layer.DECOMPOSITION, Layer.LOWERING},
    GRAPH_PASSES: {Layer.PASS, Layer.PATTERN},
}


@dataclass(frozen=True)
class SeedProgram:
    """`file` is empty for one that ships with stridefuzz.

    The leading program of a crash file comes with all of that file, as `finding`.
    """

    record: Record
    file: str = ""
    finding: Record | None = None

    @property
    def tiers(self) -> set[str]:
        """The cheap tiers that may show what it is about."""
        stages = {diagnosis.stage for diagnosis in self.record.diagnoses}
        return {tier for tier, own in _STAGES.items() if not stages or stages & own}


def shipped_seeds() -> list[SeedProgram]:
    return [SeedProgram(files.read(path)) for path in files.find([shipped("seeds")])]


def given_seeds(paths: Sequence[Path]) -> list[SeedProgram]:
    """Every program of these files. Checking them takes torch, so another process does it."""
    if not paths:
        return []
    try:
        records, problems = process.ask(__name__, paths)
    except process.NoAnswer as error:
        raise torch_does_not_start(error.output) from None
    if problems:
        more = f" ({len(problems) - 1} more files are broken)" if problems[1:] else ""
        raise UsageError(f"--seeds: {problems[0]}{more}")
    for path in paths:
        if not files.find([path]):
            raise UsageError(f"--seeds: there is no program file in {path}")
    return [
        SeedProgram(each, str(path), record if record.is_bug and not number else None)
        for path, record in records.items()
        for number, each in enumerate(record.witnesses)
    ]


def main(connection: Connection) -> None:
    connection.send(files.read_all(connection.recv(), check_ops=True))
