"""The state folder: hits that wait for triage, statistics, logs and the workers' caches."""

from __future__ import annotations

import fcntl
import hashlib
import shlex
import shutil
import tempfile
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from fuzz.campaign.journal import Journal
from fuzz.campaign.sources import Work
from fuzz.results.verdict import Hit, Target
from fuzz.store import files
from fuzz.store.atomic import remove_drafts
from fuzz.store.record import Case, Record
from fuzz.system.errors import UsageError
from fuzz.system.process import private_folder
from strategies.model.encoding import fingerprint

_BATCH_SUFFIX = ".batch.yaml"
_WORKER_LOGS = "worker-*.log"
_MAX_UNCONFIRMED = 200
_MAX_FAULT_LOG_BYTES = 1 << 20


@dataclass(frozen=True)
class Pending:
    """A hit, and the file that keeps it safe until triage is over. `queue` is where it showed."""

    case: Case
    target: Target
    path: Path
    queue: str = ""
    # The kind of work that gave the hit's program. This and what follows do not outlive the run.
    origin: Work | None = None
    # The user's seed file that gave it.
    seed: str = ""
    # For the hit of a shipped seed that is on record as diverging, what it is counted as untriaged.
    known_as: str = ""

    @property
    def hit(self) -> Hit:
        return self.case.hit


def _scratch_for(state: Path) -> Path:
    """Inductor does not quote the paths that it gives to a C++ compiler."""
    if shlex.quote(str(state)) == str(state):
        return state / "stridefuzz-caches"
    name = hashlib.sha256(bytes(state)).hexdigest()[:12]
    return (private_folder() or Path(tempfile.gettempdir())) / f"stridefuzz-caches-{name}"


class State:
    """Holds the folder's lock while it is entered. A refused command leaves it as it was."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.scratch, self.logs = _scratch_for(path.absolute()), path / "logs"
        self.journal, self.fault_log = Journal(path), self.logs / "faults.log"

    def __enter__(self) -> State:
        self._is_new = not self.path.exists()
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            self._lock = (self.path / "lock").open("a")
        except OSError as error:
            raise UsageError(
                f"cannot use {self.path} as the state folder: {error.strerror}"
            ) from None
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self._lock.close()
            raise UsageError(
                f"another campaign is using {self.path}; give this one its own --state"
            ) from None
        # A killed run may have left its caches behind.
        shutil.rmtree(self.scratch, ignore_errors=True)
        self.scratch.mkdir(exist_ok=True)
        self.logs.mkdir(exist_ok=True)
        self._kept = {path: path.read_bytes() for path in self._last_runs_files()}
        for old in self.logs.glob(_WORKER_LOGS):
            old.unlink()
        remove_drafts(self.path)
        self.journal.mend()
        return self

    def _last_runs_files(self) -> list[Path]:
        return [*filter(Path.is_file, self.journal.paths), *self.logs.glob(_WORKER_LOGS)]

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        shutil.rmtree(self.scratch, ignore_errors=True)
        # Once a program has been judged, an error ends the run with its summary, and not so.
        if isinstance(error, UsageError):
            self._restore()
        self._lock.close()

    def _restore(self) -> None:
        for path in {*self._last_runs_files(), *self._kept}:
            if path not in self._kept:
                path.unlink()
            elif not path.exists() or path.read_bytes() != self._kept[path]:
                path.write_bytes(self._kept[path])
        if self._is_new:
            (self.path / "lock").unlink()
            with suppress(OSError):  # Someone else has put files there meanwhile.
                self.logs.rmdir()
                self.path.rmdir()

    def save(self, hit: Hit, target: Target, queue: str = "") -> Pending:
        key = f"{hit.divergence.kind}-{fingerprint(hit.program)[:12]}"
        tag = hashlib.sha256(repr((target, queue, hit.divergence.symptom)).encode()).hexdigest()[:4]
        path = self.path / "pending" / f"{key}-{tag}.yaml"
        return self.update(Pending(Case(hit), target, path, queue))

    def update(self, pending: Pending) -> Pending:
        """Write the hit as it now stands, so that a later run goes on from there."""
        hit, target, path = pending.hit, pending.target, pending.path
        if hit.batch:
            files.write(path.with_suffix(_BATCH_SUFFIX), Record(hit.batch, target))
        # State format 1 stores the queue's name under the key `lane`.
        found, notes = hit.divergence, {"lane": pending.queue} if pending.queue else {}
        files.write(path, Record(hit.program, target, found.summary, found, notes=notes))
        return pending

    def load(self) -> tuple[list[Pending], list[str]]:
        """What earlier runs left untriaged, and the files that cannot be read."""
        folder = self.path / "pending"
        records, problems = files.read_all([folder] if folder.is_dir() else [])
        waiting = []
        for path, record in records.items():
            if record.divergence:
                batch = records.get(path.with_suffix(_BATCH_SUFFIX))
                waiting.append(
                    Pending(
                        Case(replace(record.hit, batch=batch.program if batch else None)),
                        record.target,
                        path,
                        str(record.notes.get("lane", "")),
                    )
                )
        return waiting, problems

    def resolve(self, pending: Pending) -> None:
        pending.path.unlink(missing_ok=True)
        pending.path.with_suffix(_BATCH_SUFFIX).unlink(missing_ok=True)

    def set_aside(self, pending: Pending) -> None:
        """Keep a hit that did not show again, for anyone who wants to look."""
        folder = self.path / "unconfirmed"
        folder.mkdir(exist_ok=True)
        if pending.path.exists():
            pending.path.replace(folder / pending.path.name)
        self.resolve(pending)
        for old in sorted(folder.iterdir(), key=lambda path: path.stat().st_mtime)[
            :-_MAX_UNCONFIRMED
        ]:
            old.unlink()

    def log_fault(self, text: str) -> Path:
        path = self.fault_log
        full = path.exists() and path.stat().st_size > _MAX_FAULT_LOG_BYTES
        with path.open("w" if full else "a") as log:
            log.write(text + "\n")
        return path
