"""A folder of crash files, one for each cause. Several campaigns may share it."""

import fcntl
import hashlib
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from enum import Enum
from pathlib import Path

from fuzz.results.verdict import BUG, MINOR
from fuzz.store import files, history
from fuzz.store.atomic import check_writable, remove_drafts, write_atomically
from fuzz.store.history import Machine
from fuzz.store.record import Record
from fuzz.system.errors import UsageError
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


def _with_finding(old: Record, finding: Record, machine: Machine) -> Record:
    """What a file becomes when its cause is found again. It never loses a program."""
    new = old
    if not history.is_expected(old.seen, machine):
        counts = finding.seen[0].shown, finding.seen[0].tries
        new = replace(old, seen=history.with_result(old.seen, machine, *counts))
    # The title and the user's links are about the leading program, so only its like may take over.
    is_simpler = finding.program.ops == old.program.ops and size(finding.program) < size(
        old.program
    )
    if history.is_regression(old.seen, machine) or (is_simpler and new.seen == finding.seen):
        return _led_by(finding, new)
    programs = [witness.program for witness in old.witnesses]
    has_news = new is not old or (finding.diagnoses and not finding.is_explained_by(old))
    if has_news and finding.program not in programs:
        return replace(new, others=(*old.others, finding.witness))
    if finding.program == old.program and finding.diagnoses and not old.diagnoses:
        return _led_by(finding, new)
    return new


def _led_by(finding: Record, old: Record) -> Record:
    """The old record, with the finding's program in front."""
    whole_cause = ("signature", "aliases", "seen", "notes", "comments", "related")
    return replace(
        finding,
        triggers=tuple(dict.fromkeys(finding.triggers + old.triggers)),
        blame=finding.blame or old.blame,
        others=tuple(other for other in old.witnesses if other.program != finding.program),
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
        present = files.find([self.path]) if self.path.exists() else []
        fresh = [path for path in present if path not in self._read]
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

    def check_writable(self) -> None:
        for folder in (self.path, self.path / MINOR):
            try:
                check_writable(folder / "finding.yaml")
            except OSError as error:
                raise OSError(error.errno, error.strerror, str(folder)) from None

    def holder_of(self, finding: Record, machine: Machine) -> Record | None:
        """The record of the file whose diagnosis explains this finding, just made on `machine`."""

        def may_hold(old: Record) -> bool:
            # If the file's programs agree here, its fix has missed this one, and is not undone.
            is_mended = old.is_back_on(machine) and history.is_first_fixed(old.seen, machine)
            return not is_mended or finding.program in (each.program for each in old.witnesses)

        found = (old for _, old in self.entries.values() if finding.is_explained_by(old))
        first = self._first(filter(may_hold, found), finding)
        return first or self._first(filter(may_hold, self._copies_of(finding)), finding)

    def copy_of(self, record: Record) -> Record | None:
        """This folder's own version of another folder's file."""
        return self._first(self._copies_of(record), record)

    def _copies_of(self, record: Record) -> Iterator[Record]:
        found = (old for _, old in self.entries.values() if old.is_copy_of(record))
        return (old for old in found if old.is_bug == record.is_bug)

    def _first(self, found: Iterator[Record], wanted: Record) -> Record | None:
        present = (old for old in found if self.entries[old.signature][0].exists())
        return min(present, key=lambda old: wanted.signature not in old.signatures, default=None)

    def _current(self, signature: str) -> tuple[Path, Record] | None:
        """The cause's file, read again since the user may have edited it meanwhile."""
        if (entry := self.entries.get(signature)) and entry[0].exists():
            try:
                return entry[0], files.read(entry[0])
            except UsageError as error:
                self.problems.append(str(error))
        return None

    def _save(self, path: Path, record: Record) -> None:
        files.write(path, record)
        self._read.add(path)
        self.entries[record.signature] = path, record

    def add(self, record: Record, machine: Machine, known_as: str = "") -> tuple[Path, Change]:
        """Save a finding just made on `machine`, or improve the file that has its cause."""
        with self.locked():
            _, known = self.entries.get(known_as, (None, None))
            holder = known or self.holder_of(record, machine)
            if not (current := holder and self._current(holder.signature)):
                return self._create(record), Change.NEW
            path, old = current
            if (new := _with_finding(old, record, machine)) is not old:
                self._save(path, new)
            return path, Change.REGRESSION if old.is_back_on(machine) else Change.KNOWN

    def create(self, record: Record) -> Path:
        with self.locked():
            return self._create(record)

    def adopt(self, name: Path, record: Record) -> bool:
        """Take a copy of another folder's file, by its `name` there, unless one is here."""
        with self.locked():
            # If it has to be renamed, it must still be known as a copy.
            aliased = record.signature in self.entries
            record = replace(record, aliases=(*record.aliases, *[record.signature] * aliased))
            return not self.copy_of(record) and bool(self._create(record, self.path / name))

    def _create(self, record: Record, *preferred: Path) -> Path:
        taken = {signature for signature, (path, _) in self.entries.items() if path.exists()}
        record = record.named_apart_from(taken)
        # Never write over a file that could not be read.
        names = (*preferred, *self.names_for(record))
        self._save(path := next(path for path in names if not os.path.lexists(path)), record)
        return path

    def record_at(self, path: Path) -> Record:
        return next(record for own, record in self.entries.values() if own == path)

    def gather(self, old_paths: Sequence[Path], path: Path, text: str) -> None:
        """Put one file in the place of these. A link to any of them then leads to it.

        What lies in a linked subfolder belongs to another folder too, and is left there.
        """
        leaving = [old for old in old_paths if old != path and not self._is_elsewhere(old)]
        targets = {os.path.realpath(old) for old in leaving if not old.is_symlink()}
        names = files.entries_of(self.path) if targets else []
        links = [name for name in names if name.is_symlink() and os.path.realpath(name) in targets]
        if leaving and path not in old_paths:
            path.parent.mkdir(exist_ok=True)
            leaving[0].replace(path)  # So it keeps its mode.
        write_atomically(path, text)
        for link in links:
            link.unlink()
            link.symlink_to(os.path.relpath(path.resolve(), link.parent.resolve()))
        for old in leaving:
            old.unlink(missing_ok=True)

    def _is_elsewhere(self, path: Path) -> bool:
        return path.parent != self.path / MINOR and files.is_linked(path.parent, self.path)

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
