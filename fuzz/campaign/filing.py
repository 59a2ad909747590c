"""Which causes are known, and what becomes of a finding."""

import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from fuzz import backends
from fuzz.campaign.tasks import Replay
from fuzz.store import history
from fuzz.store.folder import Change, CrashFolder
from fuzz.store.history import TRIES, Machine
from fuzz.store.record import Cause, Record
from fuzz.verdict import Verdict

# Another campaign may be adding to the same folder.
_REFRESH_SECONDS = 60.0


class Filing:
    """The causes in `shipped` are known too. With `copies`, those that show join the `folder`."""

    def __init__(self, folder: CrashFolder, shipped: CrashFolder | None, copies: bool) -> None:
        self.folder, self._shipped, self._copies = folder, shipped, copies
        # Other symptoms and triggers by which this run has reached a known cause.
        self._routes: dict[str, dict[Cause, None]] = defaultdict(dict)
        self._known: dict[str, list[Cause]] = {}
        self._given: set[tuple[str, str]] = set()
        self._copied: set[str] = set()
        self._refreshed = time.monotonic()

    @property
    def _entries(self) -> dict[str, tuple[Path, Record]]:
        return (self._shipped.entries if self._shipped else {}) | self.folder.entries

    def known(self, backend: str, machine: Machine) -> list[Cause]:
        """The causes that are on file as open here. Their repeats need no triage."""
        if time.monotonic() - self._refreshed > _REFRESH_SECONDS:
            self._refreshed = time.monotonic()
            self.folder.refresh()
            self._known.clear()
        key = repr((backend, machine))
        if key not in self._known:
            names = {name for _, own in self.folder.entries.values() for name in own.signatures}
            self._known[key] = [
                cause
                for signature, (_, record) in self._entries.items()
                if _is_of(record, backend) and not self._is_superseded(signature, record, names)
                for cause in dict.fromkeys(record.causes) | self._routes[signature]
                if _counts_as_known(cause, record, backend, machine)
            ]
        return self._known[key]

    def _is_superseded(self, signature: str, record: Record, own_names: set[str]) -> bool:
        """The user's file has the last word on a shipped cause, even under an older signature."""
        may_be = signature not in self.folder.entries and not own_names.isdisjoint(
            record.signatures
        )
        return may_be and self.folder.holder_of(record) is not None

    def entry_for(self, signature: str) -> tuple[Path, Record] | None:
        """A cause's file: the user's own if there is one, even under an older signature."""
        entry = self._entries.get(signature)
        if entry and signature not in self.folder.entries:
            own = self.folder.holder_of(entry[1])
            return self.folder.entries[own.signature] if own else entry
        return entry

    def note_repeats(
        self, signatures: Iterable[str], backend: str, machine: Machine
    ) -> list[Replay]:
        """These causes have shown. Gives the replays that their files are due, each only once."""
        due = []
        for signature in signatures:
            if self._copies:
                self._copy(signature)
            _, record = self.folder.entries.get(signature, (None, None))
            if not record or not _is_of(record, backend):
                continue
            if (signature, machine.model) not in self._given:
                self._given.add((signature, machine.model))
                if history.is_open_nearby(record.seen, machine):
                    due.append(Replay(record, TRIES, count=True))
                elif signature in self._copied and not history.has_result(record.seen, machine):
                    due.append(Replay.of(record, count=True))
        return due

    def _copy(self, signature: str) -> None:
        """Give the user the shipped file of this cause, if there is one and they have none."""
        if self._shipped and (entry := self._shipped.entries.get(signature)):
            path, record = entry
            if not self.folder.holder_of(record):
                self.folder.adopt(path.relative_to(self._shipped.path), record)
                self._copied.add(signature)

    def learn(self, routes: Sequence[Cause]) -> None:
        for route in routes:
            self._routes[route.signature][route] = None
            self._known.clear()

    def file(self, record: Record, machine: Machine) -> tuple[Path | None, str, Change]:
        """Also gives the signature of the finding's file, which may be another than its own."""
        is_own = self.folder.holder_of(record)
        shipped = self._shipped.holder_of(record) if self._shipped and not is_own else None
        if shipped and (self._copies or shipped.is_back_on(machine)):
            self._copy(shipped.signature)
        elif shipped:
            self.learn([replace(record.cause, signature=shipped.signature)])
            return None, shipped.signature, Change.KNOWN
        path, change = self.folder.add(record, machine)
        signature = self.folder.record_at(path).signature
        self.learn([replace(record.cause, signature=signature)])
        return path, signature, change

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


def _is_of(record: Record, backend: str) -> bool:
    return backends.compiler_of(record.target.backend) == backends.compiler_of(backend)


def _counts_as_known(cause: Cause, record: Record, backend: str, machine: Machine) -> bool:
    """What only another model has shown counts here too, if a cure can bear that out."""
    has_proof = bool(cause.cures) and record.target.backend == backend
    is_nearby = has_proof and history.is_open_nearby(record.seen, machine)
    return is_nearby or history.is_expected(record.seen, machine)
