"""Which causes are known, and what becomes of a finding."""

import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from fuzz import backends
from fuzz.campaign.tasks import Replay
from fuzz.results.verdict import Verdict
from fuzz.store import history, notes
from fuzz.store.folder import Change, CrashFolder
from fuzz.store.history import TRIES, Machine
from fuzz.store.joining import with_related
from fuzz.store.record import Cause, Record

# Another campaign may be adding to the same folder.
_REFRESH_SECONDS = 60.0
# A model has one block many times.
_MAX_ORIGINS = 6


class Filing:
    """The causes in `shipped` are known too. With `copies`, those that show join the `folder`."""

    def __init__(self, folder: CrashFolder, shipped: CrashFolder | None, copies: bool) -> None:
        self.folder, self._shipped, self._copies = folder, shipped, copies
        # Diagnoses that this run has made of known causes, and that their files lack.
        self._learnt: dict[str, list[Cause]] = defaultdict(list)
        self._known: dict[str, list[Cause]] = {}
        self._given: set[tuple[str, str]] = set()
        self._copied: set[str] = set()
        self._refreshed = time.monotonic()

    @property
    def _entries(self) -> dict[str, tuple[Path, Record]]:
        return (self._shipped.entries if self._shipped else {}) | self.folder.entries

    def known(self, backend: str, machine: Machine) -> list[Cause]:
        """The causes that a hit may be a repeat of here."""
        if time.monotonic() - self._refreshed > _REFRESH_SECONDS:
            self._refreshed = time.monotonic()
            self.folder.refresh()
            self._known.clear()
        key = repr((backend, machine))
        if key not in self._known:
            self._known[key] = list(dict.fromkeys(self._causes(backend, machine)))
        return self._known[key]

    def _causes(self, backend: str, machine: Machine) -> Iterable[Cause]:
        shipped = self._shipped.entries.values() if self._shipped else ()
        for _, record in (*self.folder.entries.values(), *shipped):
            # The user's file has the last word on a cause's history. Ours may know its diagnosis.
            _, own = self.entry_for(record.signature) or (None, record)
            seen, causes = own.seen, [*self._learnt[own.signature]]
            is_open = history.is_expected(seen, machine) or history.is_open_elsewhere(seen, machine)
            if backends.share_causes(record.target.backend, backend):
                # Any other is filed again, which records that it shows here.
                causes += [cause for cause in record.causes if is_open or not cause.diagnoses]
            for cause in causes:
                if not cause.diagnoses or not own.is_back_on(machine):
                    yield replace(cause, signature=own.signature)

    def entry_for(self, signature: str) -> tuple[Path, Record] | None:
        """A cause's file: the user's own if there is one, even under an older signature."""
        entry = self._entries.get(signature)
        if entry and signature not in self.folder.entries:
            own = self.folder.copy_of(entry[1])
            return self.folder.entries[own.signature] if own else entry
        return entry

    def note_repeats(
        self, signatures: Iterable[str], backend: str, machine: Machine
    ) -> list[Replay]:
        """These causes have shown. Gives the replays that their files are due, each only once."""
        due = []
        for signature in signatures:
            if (signature, machine.model) in self._given:
                continue
            self._given.add((signature, machine.model))
            if self._copies:
                self._copy(signature)
            _, record = self.folder.entries.get(signature, (None, None))
            if not record or backends.compiler_of(record.target.backend) != backends.compiler_of(
                backend
            ):
                continue
            if history.is_open_elsewhere(record.seen, machine):
                due.append(Replay(record, TRIES, count=True))
            elif signature in self._copied and not history.has_result(record.seen, machine):
                due.append(Replay.of(record, count=True))
        return due

    def _copy(self, signature: str) -> None:
        """Give the user the shipped file of this cause, if there is one and they have none."""
        if self._shipped and (entry := self._shipped.entries.get(signature)):
            path, record = entry
            if self.folder.adopt(path.relative_to(self._shipped.path), record):
                self._copied.add(signature)

    def learn(self, causes: Sequence[Cause]) -> None:
        for cause in causes:
            self._learnt[cause.signature].append(cause)
            self._known.clear()

    def file(
        self, record: Record, known_as: str, machine: Machine
    ) -> tuple[Path | None, str, Change]:
        """`known_as` is the cause that triage has matched. Also gives the file's signature."""
        self._known.clear()
        folders = filter(None, (self.folder, self._shipped))
        holder = next(filter(None, (folder.holder_of(record, machine) for folder in folders)), None)
        entry = self.entry_for(known_as or (holder.signature if holder else ""))
        if entry and (old := entry[1]).signature not in self.folder.entries:
            if not (self._copies or old.is_back_on(machine)):
                self.learn([replace(record.cause, signature=old.signature)])
                return None, old.signature, Change.KNOWN
            self._copy(old.signature)
        record = with_related(record, dict(self._entries.values()))
        record = record if entry else record.named_apart_from(self._entries)
        path, change = self.folder.add(record, machine, entry[1].signature if entry else "")
        return path, self.folder.record_at(path).signature, change

    def note_origins(self, signature: str, origins: Sequence[str]) -> None:
        """Say in a cause's file where the user's model has it."""

        def noted(old: Record) -> Record:
            own = sorted({*old.names_under(notes.IN_MODEL), *origins})
            return replace(old, notes=notes.changed(old.notes, {notes.IN_MODEL: own}))

        _, record = self.folder.entries.get(signature, (None, None))
        known = record.names_under(notes.IN_MODEL) if record else {*origins}
        if len(known) < _MAX_ORIGINS and not known.issuperset(origins):
            self.folder.amend(signature, noted)

    def note_replay(self, record: Record, machine: Machine, verdicts: Sequence[Verdict]) -> None:
        """Say in a finding's file whether it shows on this machine."""
        kinds = {witness.hit.divergence.kind for witness in record.witnesses}
        judged = [verdict for verdict in verdicts if not verdict.skipped]
        shown = sum(any(found.kind in kinds for found in record.divergences_in(v)) for v in judged)

        def noted(old: Record) -> Record:
            if history.has_result(old.seen, machine):  # That machine has found it meanwhile.
                return old
            if not shown:  # The cause has just shown in another program, so it is not fixed.
                return replace(old, seen=history.with_absence(old.seen, machine, len(judged)))
            return replace(old, seen=history.with_replay(old.seen, machine, shown, len(judged)))

        if judged:
            self.folder.amend(record.signature, noted)
            self._known.clear()
