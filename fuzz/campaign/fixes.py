"""The findings among the user's seeds that no longer diverge, and whether their fixes are whole."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from fuzz.campaign.filing import Filing
from fuzz.campaign.seeds import SeedProgram
from fuzz.results.stats import HOLDS, INCOMPLETE, SeedResult
from fuzz.store import files, history
from fuzz.store.folder import rewriting
from fuzz.store.history import Machine
from fuzz.store.record import Cause, Record
from fuzz.system.errors import UsageError


class Fixes:
    """`results` are the run's own, by file."""

    def __init__(
        self, seeds: Sequence[SeedProgram], results: dict[str, SeedResult], filing: Filing
    ) -> None:
        self._findings = {seed.file: seed.finding for seed in seeds if seed.finding}
        self._files = {seed.file for seed in seeds if seed.file}
        self._results, self._filing = results, filing
        self._survivors: list[Cause] = []

    def note_mended(self, file: str) -> None:
        result = self._results.setdefault(file, SeedResult())
        result.fix = result.fix or HOLDS

    @property
    def _mended(self) -> dict[str, Record]:
        results = self._results
        return {k: v for k, v in self._findings.items() if k in results and results[k].fix}

    @property
    def are_all_incomplete(self) -> bool:
        return all(self._results.get(f, SeedResult()).fix == INCOMPLETE for f in self._files)

    def has(self, signature: str) -> bool:
        return any(signature in record.signatures for record in self._mended.values())

    def known(self, causes: list[Cause]) -> list[Cause]:
        """What is left of a mended cause must be reduced, and not just counted as a repeat."""
        names = {name for record in self._mended.values() for name in record.signatures}
        entries = filter(None, map(self._filing.entry_for, names))
        names |= {record.signature for _, record in entries}
        return [cause for cause in causes if cause.signature not in names] + self._survivors

    def take(self, finding: Record, machine: Machine) -> tuple[str, Record] | None:
        """If it has the cause of a mended file, add it there. Gives that file and its record."""
        own = (item for item in self._mended.items() if finding.is_left_of(item[1]))
        if not (found := next(own, None)):
            return None
        file, record = found
        self._results[file].fix = INCOMPLETE
        self._survivors.append(replace(finding.cause, signature=record.signature))
        try:
            with rewriting(Path(file)) as current:
                files.write(Path(file), _with_survivor(current, finding, machine))
        except (OSError, UsageError):  # The program must be kept, even if that file cannot take it.
            file = str(self._filing.folder.create(_with_survivor(record, finding, machine)))
        return file, record


def _with_survivor(record: Record, finding: Record, machine: Machine) -> Record:
    is_new = all(each.program != finding.program for each in record.witnesses)
    seen = history.with_result(record.seen, machine, finding.seen[0].shown, finding.seen[0].tries)
    return replace(record, seen=seen, others=(*record.others, *[finding.witness] * is_new))
