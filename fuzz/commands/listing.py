"""`list`: the findings in a folder. It does not import torch."""

import json
from argparse import Namespace
from pathlib import Path

from fuzz import errors
from fuzz.report import terminal
from fuzz.store import files
from fuzz.store.priority import priority, urgency
from fuzz.store.record import Record

DEFAULT_FOLDER = Path("crashes")


def _place(record: Record) -> tuple[object, ...]:
    """The worst first, and seeds last."""
    return (False, *urgency(record)) if record.divergence else (True,)


def list_findings(arguments: Namespace) -> int:
    # The default folder does not exist until something is found.
    default = [DEFAULT_FOLDER] if DEFAULT_FOLDER.exists() else []
    records, problems = files.read_all([arguments.folder] if arguments.folder else default)
    for problem in problems:
        terminal.complain(problem)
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
            "culprit": record.blame or None,
            "signatures": record.signatures,
        }
        for path, record in sorted(records.items(), key=lambda item: _place(item[1]))
    ]
    if arguments.json:
        print(json.dumps(rows))
    else:
        columns = ("file", "priority", "severity", "kind", "steps", "title")
        terminal.print_table(columns, ([row[key] or "-" for key in columns] for row in rows))
    return errors.USAGE if problems else errors.GOOD
