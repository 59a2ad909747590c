"""`list`: the findings in a folder. It does not import torch."""

import json
from argparse import Namespace
from pathlib import Path

from fuzz import errors
from fuzz.report import terminal
from fuzz.store import files

DEFAULT_FOLDER = Path("crashes")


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
            "steps": len(record.program.body),
            "title": record.title,
            "flaky": record.flaky,
        }
        for path, record in records.items()
    ]
    if arguments.json:
        print(json.dumps(rows))
    else:
        columns = ("file", "severity", "kind", "steps", "title")
        terminal.print_table(columns, ([row[key] or "-" for key in columns] for row in rows))
    return errors.USAGE if problems else errors.GOOD
