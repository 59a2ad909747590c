"""`mark`: records that a cause will not be fixed, or where it has been reported."""

from argparse import Namespace
from dataclasses import replace
from typing import Any

from fuzz import errors
from fuzz.errors import UsageError
from fuzz.report.explanation import standing
from fuzz.report.terminal import printable
from fuzz.store import files, notes
from fuzz.store.folder import rewriting


def mark(arguments: Namespace) -> int:
    changes: dict[str, Any] = {}
    if arguments.wont_fix or arguments.reason:
        changes[notes.WONT_FIX] = arguments.reason or True
    if arguments.upstream:
        changes[notes.UPSTREAM] = arguments.upstream
    if arguments.reason and not notes.mark(changes, notes.WONT_FIX):
        raise UsageError(f"--reason {arguments.reason} would read as a no; use --clear for that")
    if not (changes or arguments.clear):
        raise UsageError("give --wont-fix, --upstream URL or --clear")
    for path in arguments.files:  # If one cannot be read, none is changed.
        files.read(path)
    for path in arguments.files:
        with rewriting(path) as record:
            own = dict(changes)
            if record.wont_fix and not (arguments.reason or arguments.clear):
                own.pop(notes.WONT_FIX, None)  # The reason that it has stays.
            names = (notes.WONT_FIX, notes.UPSTREAM) if arguments.clear else own
            old = {key for name in names for key in notes.spellings(record.notes, name)}
            record = replace(record, notes=notes.changed(record.notes, own, old - set(own)))
            files.write(path, record)
        print(printable(f"{path}: {standing(record) or 'not marked'}"))
    return errors.GOOD
