"""`replay`: runs program files again, and says what has changed since they were written."""

import json
import time
from argparse import Namespace
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

from fuzz import backends
from fuzz.campaign import devices, file_tasks
from fuzz.campaign.launcher import WorkerSpec
from fuzz.campaign.pool import Done
from fuzz.campaign.tasks import Replay, Task
from fuzz.report import junit, terminal
from fuzz.results.verdict import BUG, DEADLY_KINDS, KINDS, NO_BUG, Divergence
from fuzz.store import files, history
from fuzz.store.atomic import check_writable, write_atomically
from fuzz.store.folder import rewriting
from fuzz.store.record import Record
from fuzz.system import errors
from fuzz.system.errors import Absent, CannotTest, UsageError

DIVERGES, AGREES, SKIPPED = "diverges", "agrees", "skipped"
_PATCHED = "only a later version or commit can be recorded as its fix"


@dataclass
class Row:
    """`change` compares this result with the file's history.

    A skipped file is `untested` if it ought to have run here. Any other is meant for another
    machine or another release.
    """

    file: str
    status: str
    kinds: list[str] = field(default_factory=list)
    change: str = ""
    worse: bool = False
    detail: str = ""
    wont_fix: bool = False
    untested: bool = False


def replay(arguments: Namespace) -> int:
    started = time.monotonic()
    if arguments.device:
        devices.parse(arguments.device)
    records, problems = files.read_all(arguments.paths, check_ops=True)
    for problem in problems:
        terminal.complain(problem)
    if not (records or problems):
        terminal.complain(f"warning: no program file in {', '.join(map(str, arguments.paths))}")
    for path in [*(records if arguments.update else ()), *filter(None, [arguments.junit])]:
        check_writable(path)
    rows: dict[Path, Row] = {}
    tasks: dict[Path, tuple[WorkerSpec, Task]] = {}
    for path, record in records.items():
        try:
            spec = file_tasks.spec_by_flags(record, arguments)
            tasks[path] = spec, replace(Replay.of(record, arguments.update), doubts_fix=True)
        except CannotTest as error:
            rows[path] = _unrun(path, error)
    for path, result in file_tasks.run(tasks, arguments.jobs or devices.default_jobs()):
        if isinstance(result, UsageError) and arguments.backend:
            raise result
        if isinstance(result, Exception):
            rows[path] = _unrun(path, result)
            continue
        # Another backend's result says nothing about this file's history.
        own_backend = tasks[path][0].backend == records[path].target.backend
        rows[path] = _row(path, records[path], result, own_backend)
        if arguments.update and own_backend and rows[path].status != SKIPPED:
            with rewriting(path) as current:
                _update(path, current, result)
    others = [p for p, (spec, _) in tasks.items() if spec.backend != records[p].target.backend]
    if arguments.update and others:
        terminal.complain(
            f"warning: --update has recorded nothing in {len(others)} of the files, "
            f"whose history is of another backend than {arguments.backend}"
        )
    ordered = [rows[path] for path in records]
    if arguments.junit:
        cases = [_case(row, arguments.check) for row in ordered]
        cases += [junit.Case(problem, junit.ERROR, problem) for problem in problems]
        text = junit.document("stridefuzz.replay", cases, time.monotonic() - started)
        write_atomically(arguments.junit, text)
    _print(ordered, arguments.json)
    return errors.USAGE if problems else _exit_code(ordered, arguments)


def _unrun(path: Path, error: Exception) -> Row:
    return Row(str(path), SKIPPED, detail=str(error), untested=not isinstance(error, Absent))


def _row(path: Path, record: Record, done: Done, own_backend: bool) -> Row:
    verdicts, own = done.report.verdicts, record.divergence
    found = [item for verdict in verdicts for item in record.divergences_in(verdict)]
    if not found and not any(verdict.judged for verdict in verdicts):
        declined = (hit.divergence.summary for verdict in verdicts for hit in verdict.hits)
        return Row(
            str(path),
            SKIPPED,
            detail=verdicts[0].skipped or next(declined),
            untested=verdicts[0].is_mishap,
        )
    if not found and record.is_dismissed:
        return Row(str(path), AGREES, detail=NO_BUG)
    if not found and (neighbour := done.report.finding):
        return Row(str(path), AGREES, change="partly fixed", detail=f"still: {neighbour.title}")
    if not found:
        was_open = own_backend and history.is_expected(record.seen, done.machine)
        fixed = was_open and not record.flaky and history.is_latest(record.seen, done.machine)
        detail = _PATCHED if fixed and _is_patched(record, done) else ""
        return Row(str(path), AGREES, change="fixed" if fixed else "", detail=detail)
    kinds = [kind for kind in KINDS if any(item.kind == kind for item in found)]
    main = next((item for item in found if own and item.kind == own.kind), found[0])
    change, worse = _change(record, found, done) if own_backend else ("", False)
    wont_fix = bool(record.wont_fix)
    detail = f"{main.summary} (won't fix)" if wont_fix else main.summary
    return Row(str(path), DIVERGES, kinds, change, worse and not wont_fix, detail, wont_fix)


def _change(record: Record, found: list[Divergence], done: Done) -> tuple[str, bool]:
    own, sighting = record.divergence, history.sighting_on(record.seen, done.machine)
    if history.is_regression(record.seen, done.machine):
        return "regression", True
    if (sighting and not sighting.first) or not (own or sighting):
        return "newly diverges", True
    if own and own.severity != BUG and any(item.severity == BUG for item in found):
        return "now a bug", True
    kinds = [witness.hit.divergence.kind for witness in record.witnesses] if own else []
    if own and all(item.kind not in kinds for item in found):
        return f"changed kind, was {own.kind}", any(item.kind in DEADLY_KINDS for item in found)
    return "", False


def _is_patched(record: Record, done: Done) -> bool:
    """Whether a build of this very name has shown the bug, which must lie within that build."""
    is_torchs = backends.is_part_of_a_build(record.target.backend)
    return is_torchs and history.is_last_to_show(record.seen, done.machine)


def _update(path: Path, record: Record, done: Done) -> None:
    verdicts = done.report.verdicts
    shown = sum(bool(record.divergences_in(verdict)) for verdict in verdicts)
    if neighbour := done.report.finding:
        record, shown = replace(record, others=(*record.others, neighbour.witness)), len(verdicts)
    if not shown and _is_patched(record, done):
        return
    seen = history.with_replay(record.seen, done.machine, shown, len(verdicts))
    if (neighbour or seen != record.seen) and not record.is_dismissed:
        files.write(path, replace(record, seen=seen))


def _print(rows: list[Row], as_json: bool) -> None:
    if as_json:
        print(json.dumps([vars(row) for row in rows]))
        return
    cells = [(row.file, row.status, ", ".join(row.kinds), row.change, row.detail) for row in rows]
    terminal.print_table(("file", "status", "kinds", "change", "detail"), cells)
    counts = Counter(row.status for row in rows)
    fixed = sum(row.change == "fixed" for row in rows)
    diverge, agree, skipped = counts[DIVERGES], counts[AGREES], counts[SKIPPED]
    print(f"{diverge} diverge, {agree} agree ({fixed} fixed), {skipped} skipped")


def _is_bad(row: Row, check: bool) -> bool:
    return row.worse if check else row.status == DIVERGES and not row.wont_fix


def _case(row: Row, check: bool) -> junit.Case:
    failure = junit.FAILURE if _is_bad(row, check) else ""
    skipped = junit.ERROR if row.untested else junit.SKIPPED
    result = skipped if row.status == SKIPPED else failure
    return junit.Case(row.file, result, ": ".join(filter(None, (row.change, row.detail))))


def _exit_code(rows: list[Row], arguments: Namespace) -> int:
    if any(_is_bad(row, arguments.check) for row in rows):
        return errors.BAD
    # Whoever names a file wants that very one tested.
    missed = (row for row in rows if row.status == SKIPPED)
    if untested := [row for row in missed if row.untested or Path(row.file) in arguments.paths]:
        terminal.complain(f"{len(untested)} of the files could not be tested: {untested[0].detail}")
    is_idle = bool(rows) and all(row.status == SKIPPED for row in rows)
    return errors.SKIP if untested or is_idle else errors.GOOD
