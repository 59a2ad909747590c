"""A folder of crash files, one for each cause. Several campaigns may share it."""

import fcntl
import hashlib
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import Enum
from pathlib import Path

from fuzz.errors import UsageError
from fuzz.store import files, history
from fuzz.store.atomic import remove_drafts
from fuzz.store.history import Machine
from fuzz.store.record import Record
from fuzz.verdict import BUG, MINOR
from strategies.model.program import Program


class Change(Enum):
    NEW = "new"
    REGRESSION = "regression"
    KNOWN = "known"


@contextmanager
def holding_lock(folder: Path) -> Iterator[None]:
    """Held by whatever rewrites a file of this crash folder."""
    handle = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX)
        yield
    finally:
        os.close(handle)


@contextmanager
def rewriting(path: Path) -> Iterator[Record]:
    """The file's record, while no campaign can change it."""
    folder = path.resolve().parent
    with holding_lock(folder.parent if folder.name == MINOR else folder):
        yield files.read(path)


def size(program: Program) -> tuple[int, int, int]:
    """Orders programs from the simplest."""
    bases = program.bases
    setup = sum(len(call.setup) for call in program.calls)
    return len(program.steps), len(bases) + setup, sum(base.numel for base in bases)


def _led_by(finding: Record, old: Record, keeps_old: bool) -> Record:
    """The old record, with the finding's program in front."""
    others = old.witnesses if keeps_old else old.others
    whole_cause = ("signature", "aliases", "seen", "notes", "comments")
    return replace(
        finding,
        triggers=tuple(dict.fromkeys(finding.triggers + old.triggers)),
        blame=finding.blame or old.blame,
        others=tuple(other for other in others if other.program != finding.program),
        **{key: getattr(old, key) for key in whole_cause},
    )


class CrashFolder:
    def __init__(self, path: Path) -> None:
        if path.exists() and not path.is_dir():
            raise UsageError(f"{path} is not a folder")
        self.path = path
        self.entries: dict[str, tuple[Path, Record]] = {}
        self.problems: list[str] = []
        self._read: set[Path] = set()
        self.refresh()

    def refresh(self) -> None:
        """Read the files that have appeared since the last look."""
        fresh = [
            path for path in files.find([self.path]) if path.is_file() and path not in self._read
        ]
        records, problems = files.read_all(fresh)
        self._read.update(fresh)
        self.problems += problems
        for path, record in records.items():
            if record.signature and record.divergence:
                old = self.entries.get(record.signature)
                if old is None or not old[0].exists():  # It may have been renamed.
                    self.entries[record.signature] = path, record

    @contextmanager
    def locked(self) -> Iterator[None]:
        self.path.mkdir(parents=True, exist_ok=True)
        with holding_lock(self.path):
            self.refresh()
            yield

    def _current(self, signature: str) -> tuple[Path, Record] | None:
        """The cause's file, read again since the user may have edited it meanwhile."""
        named = (path for path, record in self.entries.values() if signature in record.signatures)
        if path := next(filter(Path.exists, named), None):
            try:
                return path, files.read(path)
            except UsageError as error:
                self.problems.append(str(error))
        return None

    def _save(self, path: Path, record: Record) -> None:
        files.write(path, record)
        self._read.add(path)
        self.entries[record.signature] = path, record

    def add(self, record: Record, machine: Machine) -> tuple[Path, Change]:
        """Save a finding just made on `machine`, or improve the file that has its cause."""
        with self.locked():
            current = self._current(record.signature) or self._filed_by_ops(record)
            if current is None:
                # Never write over a file that could not be read.
                path = next(path for path in self.names_for(record) if not path.exists())
                self._save(path, record)
                return path, Change.NEW
            path, old = current
            regressed = history.is_regression(old.seen, machine)
            new = old
            if not history.is_expected(old.seen, machine):
                counts = record.seen[0].shown, record.seen[0].tries
                new = replace(new, seen=history.with_result(old.seen, machine, *counts))
            # A smaller program replaces the old one only if no other device has seen the old one.
            if regressed or (new.seen == record.seen and size(record.program) < size(old.program)):
                new = _led_by(record, new, keeps_old=new.seen != record.seen)
            elif new is not old and all(record.program != w.program for w in old.witnesses):
                new = replace(new, others=(*old.others, record.witness))
            if new is not old:
                self._save(path, new)
            return path, Change.REGRESSION if regressed and not old.wont_fix else Change.KNOWN

    def _filed_by_ops(self, record: Record) -> tuple[Path, Record] | None:
        """The file that an earlier release made for this finding, if `retriage` has not run."""
        entry = self.entries.get(record.name_by_ops)
        return self._current(record.name_by_ops) if entry and record.repeats(entry[1]) else None

    def tidy(self) -> None:
        if self.path.is_dir() and os.access(self.path, os.W_OK):
            with self.locked():
                remove_drafts(self.path)

    def amend(self, signature: str, change: Callable[[Record], Record]) -> None:
        with self.locked():
            if current := self._current(signature):
                self._save(current[0], change(current[1]))

    def names_for(self, record: Record) -> Iterator[Path]:
        """The names that its file may get, best first."""
        found = record.hit.divergence
        ops = re.sub(r"[^a-z0-9_]+", "-", "-".join(record.program.ops[-2:]).lower()).strip("-_")
        digest = hashlib.sha256(record.signature.encode()).hexdigest()
        folder = self.path if found.severity == BUG else self.path / MINOR
        return (folder / f"{found.kind}-{ops}-{digest[:length]}.yaml" for length in range(6, 65))
