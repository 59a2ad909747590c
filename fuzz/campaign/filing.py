"""Which causes are known, and what becomes of a finding."""

import time
from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from fuzz import backends
from fuzz.store import history
from fuzz.store.folder import Change, CrashFolder
from fuzz.store.history import Machine
from fuzz.store.record import Cause, Record
from fuzz.verdict import Verdict

# Another campaign may be adding to the same folder.
_REFRESH_SECONDS = 60.0


class Filing:
    """`also_known` are causes that are never saved."""

    def __init__(self, folder: CrashFolder, also_known: Mapping[str, Record]) -> None:
        self.folder, self._also_known = folder, also_known
        # Other symptoms and triggers by which this run has reached a known cause.
        self._routes: dict[str, dict[Cause, None]] = defaultdict(dict)
        self._known: dict[str, list[Cause]] = {}
        self._given: set[tuple[str, str]] = set()
        self._refreshed = time.monotonic()

    def known(self, backend: str, machine: Machine) -> list[Cause]:
        """The causes that are on file as open here. Their repeats need no triage."""
        if time.monotonic() - self._refreshed > _REFRESH_SECONDS:
            self._refreshed = time.monotonic()
            self.folder.refresh()
            self._known.clear()
        key = repr((backend, machine))
        if key not in self._known:
            filed = {signature: record for signature, (_, record) in self.folder.entries.items()}
            self._known[key] = [
                cause
                for signature, record in (dict(self._also_known) | filed).items()
                if _is_of(record, backend)
                for cause in dict.fromkeys(record.causes) | self._routes[signature]
                if _counts_as_known(cause, record, backend, machine)
            ]
        return self._known[key]

    def untried(self, signatures: Container[str], backend: str, machine: Machine) -> list[Record]:
        """Those of the backend's findings that have no result on this model. Each is given once."""
        found = []
        for signature, (_, record) in self.folder.entries.items():
            key = signature, machine.model
            is_due = signature in signatures and key not in self._given and _is_of(record, backend)
            if is_due and history.is_open_nearby(record.seen, machine):
                self._given.add(key)
                found.append(record)
        return found

    def learn(self, routes: Sequence[Cause]) -> None:
        for route in routes:
            self._routes[route.signature][route] = None
            self._known.clear()

    def file(self, record: Record, machine: Machine) -> tuple[Path | None, Change]:
        for old in self._also_known.values():
            if record.signature in old.signatures or record.repeats(old):
                if old.wont_fix or not history.is_regression(old.seen, machine):
                    self.learn([replace(record.cause, signature=old.signature)])
                    return None, Change.KNOWN
        path, change = self.folder.add(record, machine)
        # The file may be that of an earlier release, and go by another signature.
        names = (name for name, (own, _) in self.folder.entries.items() if own == path)
        filed = next(names, record.signature)
        self.learn([replace(record.cause, signature=filed)])
        return path, change

    def note_replay(self, record: Record, machine: Machine, verdicts: Sequence[Verdict]) -> None:
        """Say in a finding's file whether it shows on this other device."""
        kind = record.hit.divergence.kind
        judged = [verdict for verdict in verdicts if not verdict.skipped]
        shown = sum(any(found.kind == kind for found in record.divergences_in(v)) for v in judged)

        def noted(old: Record) -> Record:
            if history.sighting_on(old.seen, machine):  # That device has found it meanwhile.
                return old
            return replace(old, seen=history.with_result(old.seen, machine, shown, len(judged)))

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
