"""`mark`: records a person's decision: won't fix, reported, the same as another, or not."""

from argparse import Namespace
from dataclasses import replace
from typing import Any

from fuzz.report.explanation import standing
from fuzz.report.terminal import printable
from fuzz.store import files, notes
from fuzz.store.folder import rewriting
from fuzz.system import errors
from fuzz.system.errors import UsageError

_LINKS = (notes.SAME_AS, notes.APART_FROM)


def mark(arguments: Namespace) -> int:
    changes: dict[str, Any] = {}
    if arguments.wont_fix or arguments.reason:
        changes[notes.WONT_FIX] = arguments.reason or True
    if arguments.upstream:
        changes[notes.UPSTREAM] = arguments.upstream
    if arguments.reason and not notes.mark(changes, notes.WONT_FIX):
        raise UsageError(f"--reason {arguments.reason} would read as a no; use --clear for that")
    link = notes.SAME_AS if arguments.same else notes.APART_FROM if arguments.apart else ""
    if not (changes or link or arguments.clear):
        raise UsageError("give --wont-fix, --upstream URL, --same, --apart or --clear")
    if arguments.same and arguments.apart:
        raise UsageError("give only one of --same and --apart")
    # If one cannot be read, none is changed.
    signatures = {files.read(path).signature for path in arguments.files}
    if link and len(signatures - {""}) < 2:
        raise UsageError("--same and --apart need two or more findings with different signatures")
    for path in arguments.files:
        with rewriting(path) as record:
            own = dict(changes)
            if record.wont_fix and not (arguments.reason or arguments.clear):
                own.pop(notes.WONT_FIX, None)  # The reason that it has stays.
            if link:
                others = signatures - {"", record.signature}
                own[link] = sorted(
                    others.union(() if arguments.clear else record.names_under(link))
                )
                # The later decision replaces the earlier.
                (opposite,) = {*_LINKS} - {link}
                if others & record.names_under(opposite) and not arguments.clear:
                    own[opposite] = sorted(record.names_under(opposite) - others)
            keys = (notes.WONT_FIX, notes.UPSTREAM, *_LINKS) if arguments.clear else own
            old = {key for name in keys for key in notes.spellings(record.notes, name)}
            record = replace(record, notes=notes.changed(record.notes, own, old - set(own)))
            files.write(path, record)
        links = [
            f"{key}: {', '.join(sorted(names))}"
            for key in _LINKS
            if (names := record.names_under(key))
        ]
        marks = "; ".join(filter(None, (standing(record), *links)))
        print(printable(f"{path}: {marks or 'not marked'}"))
    return errors.GOOD
