"""`merge`: joins crash folders. It does not import torch, and changes no source."""

from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from pathlib import Path

from fuzz import errors
from fuzz.errors import UsageError
from fuzz.report.terminal import complain, printable
from fuzz.store import files
from fuzz.store.atomic import write_atomically
from fuzz.store.folder import CrashFolder
from fuzz.store.joining import join
from fuzz.store.parallel import map_on_cores
from fuzz.store.record import Record


def merge(arguments: Namespace) -> int:
    for source in arguments.sources:
        if arguments.crashes.resolve() in source.resolve().parents:
            raise UsageError(f"{source} lies within {arguments.crashes}; merge into another folder")
    records, problems = files.read_all(arguments.sources)
    causes: dict[str, dict[Path, Record]] = defaultdict(dict)
    for path, record in records.items():
        if record.signature and record.divergence:
            causes[record.signature][path] = record
        else:
            complain(f"{path}: left out, since it records no finding")
    folder = CrashFolder(arguments.crashes)
    with folder.locked():
        counts = Counter(map_on_cores(_carry_out, list(_moves(folder, causes))))
    problems += folder.problems
    for problem in dict.fromkeys(problems):
        complain(problem)
    tally = ", ".join(f"{counts[word]} {word}" for word in ("added", "updated", "unchanged"))
    print(printable(f"{arguments.crashes}: {tally}"))
    return errors.USAGE if problems else errors.GOOD


@dataclass(frozen=True)
class _Move:
    """`record` joins `copies`, and goes to `path`. `old_path` is the cause's file there so far."""

    record: Record
    copies: Mapping[Path, Record]
    path: Path
    old_path: Path | None


def _moves(folder: CrashFolder, causes: Mapping[str, Mapping[Path, Record]]) -> Iterator[_Move]:
    taken: set[Path] = set()
    for signature in sorted(causes):
        old_path, old = folder.entries.get(signature, (None, None))
        copies = {**({old_path: old} if old_path and old else {}), **causes[signature]}
        record = reduce(join, copies.values())
        free = (
            p for p in folder.names_for(record) if p == old_path or not (p in taken or p.exists())
        )
        # A file that the user has renamed keeps its name. Any other is named for its program.
        path = (
            old_path if old_path and old and old_path not in folder.names_for(old) else next(free)
        )
        taken.add(path)
        yield _Move(record, copies, path, old_path)


def _carry_out(move: _Move) -> str:
    record, path, old_path = move.record, move.path, move.old_path
    if all(copy is record or repr(copy) == repr(record) for copy in move.copies.values()):
        text = min(files.moved_text(source, path, record) for source in move.copies)
    else:
        text = files.to_text(record, path)
    if path == old_path and text == files.text_of(path):
        return "unchanged"
    write_atomically(path, text)
    if old_path and old_path != path:
        old_path.unlink()
    return "updated" if old_path else "added"
