"""`compare`: replays files under two interpreters, and says what an upgrade would change."""

import json
from argparse import Namespace
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fuzz import backends
from fuzz.commands.interpreter import Interpreter
from fuzz.commands.listing import DEFAULT_FOLDER
from fuzz.commands.replay import AGREES, DIVERGES, SKIPPED
from fuzz.report import terminal
from fuzz.report.comparison import BOTH, CHANGES, FIXED, NEITHER, NEW, Comparison
from fuzz.report.explanation import standing
from fuzz.store import files
from fuzz.store.atomic import write_atomically
from fuzz.store.priority import priority, urgency
from fuzz.store.record import Record
from fuzz.system import errors
from fuzz.system.errors import UsageError
from fuzz.system.locations import shipped

_BY_STATUS = {
    (AGREES, DIVERGES): NEW,
    (DIVERGES, AGREES): FIXED,
    (DIVERGES, DIVERGES): BOTH,
    (AGREES, AGREES): NEITHER,
}


def compare(arguments: Namespace) -> int:
    old, new = Interpreter("--old", arguments.old), Interpreter("--new", arguments.new)
    paths = arguments.paths or _default_paths()
    records, problems = files.read_all(paths)
    for problem in problems:
        terminal.complain(problem)
    if not records:
        raise UsageError(f"there is no program file to compare in {', '.join(map(str, paths))}")
    flags = [
        f"--{flag}={value}"
        for flag in ("backend", "device", "jobs")
        if (value := getattr(arguments, flag))
    ]
    flags += [word for name in arguments.asked for word in backends.flag_for(name)]
    results = []
    for side in (old, new):
        terminal.complain(f"replaying {len(records)} files under {side.description}")
        results.append(side.replay(paths, flags, problems))
    changes = {path: _change(path, *results) for path in records}

    def place(path: Path) -> tuple[Any, ...]:
        record = records[path]
        return CHANGES.index(changes[path]), urgency(record) if record.divergence else ()

    changes = {path: changes[path] for path in sorted(changes, key=place)}
    comparison = Comparison(old.description, new.description, changes)
    if arguments.json:
        print(json.dumps([{"file": str(path), "change": to} for path, to in changes.items()]))
    else:
        _print(comparison, records, results)
    _write_page(arguments, comparison, records, problems)
    if problems or any(str(path) not in rows for path in records for rows in results):
        return errors.USAGE
    if any(to == NEW and not records[path].wont_fix for path, to in changes.items()):
        return errors.BAD
    is_untested = any(row["untested"] for rows in results for row in rows.values())
    return errors.SKIP if is_untested or set(changes.values()) == {SKIPPED} else errors.GOOD


def _default_paths() -> list[Path]:
    if DEFAULT_FOLDER.exists():
        return [DEFAULT_FOLDER]
    terminal.complain(f"there is no ./{DEFAULT_FOLDER}, so the shipped findings are compared")
    return [shipped("crashes"), shipped("seeds")]


def _change(path: Path, old: Mapping[str, Any], new: Mapping[str, Any]) -> str:
    before, after = (rows.get(str(path), {}).get("status") for rows in (old, new))
    return _BY_STATUS.get((before, after), SKIPPED)


def _print(
    comparison: Comparison, records: Mapping[Path, Record], results: list[dict[str, Any]]
) -> None:
    cells = []
    for path, change in comparison.changes.items():
        record, rows = records[path], [each.get(str(path), {}) for each in results]
        shown = [", ".join(row.get("kinds", ())) or row.get("status", SKIPPED) for row in rows]
        reasons = [row["detail"] for row in rows if row.get("status") == SKIPPED]
        detail = "; ".join(filter(None, [next(iter(reasons), record.title), standing(record)]))
        cells.append((path, change, priority(record) if record.divergence else "-", *shown, detail))
    terminal.print_table(("file", "change", "priority", "old", "new", "detail"), cells)
    counts = Counter(comparison.changes.values())
    print(", ".join(f"{counts[change]} {change}" for change in CHANGES))


def _write_page(
    arguments: Namespace,
    comparison: Comparison,
    records: Mapping[Path, Record],
    problems: list[str],
) -> None:
    from fuzz.report.page import page  # It loads torch, so it is imported late.

    with terminal.announcing_report(arguments.output):
        text = page(records, problems, None, [], comparison, asked=[arguments.backend])
        write_atomically(arguments.output, text)
