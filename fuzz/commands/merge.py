"""`merge`: joins crash folders. It does not import torch, and changes no source."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter, defaultdict
from functools import reduce
from pathlib import Path

from fuzz import errors
from fuzz.report.terminal import complain, printable
from fuzz.store import files
from fuzz.store.folder import CrashFolder
from fuzz.store.joining import join
from fuzz.store.record import Record


def merge(arguments: Namespace) -> int:
    records, problems = files.read_all(arguments.sources)
    causes: dict[str, dict[Path, Record]] = defaultdict(dict)
    for path, record in records.items():
        if record.signature and record.divergence:
            causes[record.signature][path] = record
        else:
            complain(f"{path}: left out, since it records no finding")
    folder = CrashFolder(arguments.crashes)
    with folder.locked():
        counts = Counter(_take_in(folder, key, causes[key]) for key in sorted(causes))
    problems += folder.problems
    for problem in dict.fromkeys(problems):
        complain(problem)
    tally = ", ".join(f"{counts[word]} {word}" for word in ("added", "updated", "unchanged"))
    print(printable(f"{arguments.crashes}: {tally}"))
    return errors.USAGE if problems else errors.GOOD


def _take_in(folder: CrashFolder, signature: str, copies: dict[Path, Record]) -> str:
    old_path, old = folder.entries.get(signature, (None, None))
    if old_path and old:
        copies = {old_path: old, **copies}
    record = reduce(join, copies.values())
    # A name that the user has chosen stays. Any other follows the program.
    keeps_name = old_path and old and old_path != folder.path_for(old, old_path)
    path = old_path if old_path and keeps_name else folder.path_for(record, old_path)
    if all(repr(copy) == repr(record) for copy in copies.values()):
        text = min(files.moved_text(source, path, record) for source in copies)
    else:
        text = files.to_text(record, path)
    if path == old_path and text == files.text_of(path):
        return "unchanged"
    files.write_atomically(path, text)
    if old_path and old_path != path:
        old_path.unlink()
    return "updated" if old else "added"
