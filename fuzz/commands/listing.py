"""`list`: the findings in a folder. It does not import torch."""

import json
from argparse import Namespace
from fnmatch import fnmatchcase
from pathlib import Path

from fuzz.report import terminal
from fuzz.report.explanation import standing
from fuzz.store import files
from fuzz.store.priority import priority, urgency
from fuzz.store.record import Record
from fuzz.store.status import status_of
from fuzz.system import errors

DEFAULT_FOLDER = Path("crashes")


def _place(record: Record) -> tuple[object, ...]:
    """The worst first, and seeds last."""
    return (False, *urgency(record)) if record.divergence else (True,)


def _has_op(record: Record, pattern: str) -> bool:
    """An op in place counts as the op."""
    ops = {op for witness in record.witnesses for op in witness.program.ops}
    return any(fnmatchcase(name, pattern) for op in ops for name in (op, op.removesuffix("_")))


def _is_wanted(record: Record, arguments: Namespace) -> bool:
    """It must have one of the values of each flag that is given."""
    found, backend = record.divergence, record.target.backend
    names = (backend, backend.partition("@")[0])  # With its target, and without.
    return (
        (not arguments.kind or bool(found and found.kind in arguments.kind))
        and (not arguments.priority or bool(found and str(priority(record)) in arguments.priority))
        and (not arguments.status or status_of(record) in arguments.status)
        and (not arguments.backend or any(name in arguments.backend for name in names))
        and (not arguments.op or any(_has_op(record, pattern) for pattern in arguments.op))
    )


def list_findings(arguments: Namespace) -> int:
    # The default folder does not exist until something is found.
    default = [DEFAULT_FOLDER] if DEFAULT_FOLDER.exists() else []
    records, problems = files.read_all([arguments.folder] if arguments.folder else default)
    for problem in problems:
        terminal.complain(problem)
    paths = {path.name: path for path in records}
    rows = [
        {
            "file": str(path),
            "signature": record.signature or None,
            "kind": record.divergence and record.divergence.kind,
            "severity": record.divergence and record.divergence.severity,
            "ops": record.program.ops,
            "steps": len(record.program.steps),
            "title": record.title,
            "flaky": record.flaky,
            "priority": record.divergence and priority(record),
            "status": status_of(record),
            "backend": record.target.backend,
            "culprit": record.blame or None,
            "signatures": record.signatures,
            "related": [str(paths[name]) for name in record.related if name in paths],
            "wont_fix": record.wont_fix or None,
            "upstream": record.upstream or None,
        }
        for path, record in sorted(records.items(), key=lambda item: _place(item[1]))
        if _is_wanted(record, arguments)
    ]
    if records and not rows:
        terminal.complain(f"none of the {len(records)} files matches")
    if arguments.json:
        print(json.dumps(rows))
    else:
        columns = ("file", "status", "priority", "severity", "kind", "steps", "title")
        marks = [standing(records[Path(str(row["file"]))]) for row in rows]
        cells = [
            [*(row[key] or "-" for key in columns), m] for row, m in zip(rows, marks, strict=True)
        ]
        terminal.print_table((*columns, "triaged" if any(marks) else ""), cells)
    return errors.USAGE if problems else errors.GOOD
