"""`merge`: joins crash folders. It does not import torch, and changes no source."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from itertools import chain
from pathlib import Path

from fuzz.report.terminal import complain, printable
from fuzz.store import files
from fuzz.store.folder import CrashFolder
from fuzz.store.joining import causes_among, join
from fuzz.store.parallel import map_on_cores
from fuzz.store.record import Record
from fuzz.system import errors
from fuzz.system.errors import UsageError


def merge(arguments: Namespace) -> int:
    for source in arguments.sources:
        if arguments.crashes.resolve() in source.resolve().parents:
            raise UsageError(f"{source} lies within {arguments.crashes}; merge into another folder")
    records, problems = files.read_all(arguments.sources)
    findings = {path: r for path, r in records.items() if r.signature and r.divergence}
    for path in records.keys() - findings.keys():
        complain(f"{path}: left out, since it records no finding")
    folder = CrashFolder(arguments.crashes)
    folder.check_writable()
    with folder.locked():
        moves = list(_moves(folder, findings))
        counts = Counter(map_on_cores(partial(_carry_out, folder), moves))
        _follow_renames(folder, moves)
    problems += folder.problems
    for problem in dict.fromkeys(problems):
        complain(problem)
    tally = ", ".join(f"{counts[word]} {word}" for word in ("added", "updated", "unchanged"))
    print(printable(f"{arguments.crashes}: {tally}"))
    return errors.USAGE if problems else errors.GOOD


@dataclass(frozen=True)
class _Move:
    """`record` joins `copies`, and goes to `path`. `old_paths` are its files there so far."""

    record: Record
    copies: Mapping[Path, Record]
    path: Path
    old_paths: list[Path]


def _moves(folder: CrashFolder, findings: Mapping[Path, Record]) -> Iterator[_Move]:
    there, taken = dict(folder.entries.values()), set()
    everything = {**there, **findings}
    groups = [group for group in causes_among(everything) if findings.keys() & group]
    joined = [(reduce(join, (everything[path] for path in group)), group) for group in groups]
    signatures = {there[path].signature for path in there.keys() - chain(*groups)}

    def precedence(pair: tuple[Record, list[Path]]) -> tuple[object, ...]:
        """Of two causes with one signature, the one that has it in this folder keeps it."""
        record, group = pair
        has_it = any(there[path].signature == record.signature for path in group if path in there)
        return record.signature, not has_it, not record.is_bug, record.hit.divergence.gist

    for record, group in sorted(joined, key=precedence):
        record = record.named_apart_from(signatures)
        signatures.add(record.signature)
        old_paths = sorted(path for path in group if path in there)
        # A file that the user has renamed keeps its name. Any other is named for its program.
        renamed = (p for p in old_paths if p.is_symlink() or p not in folder.names_for(there[p]))
        free = (
            p for p in folder.names_for(record) if p in old_paths or not (p in taken or p.exists())
        )
        taken.add(path := next(chain(renamed, free)))
        yield _Move(record, {each: everything[each] for each in group}, path, old_paths)


def _follow_renames(folder: CrashFolder, moves: Sequence[_Move]) -> None:
    """Files name those that they are related to, and some of those now have other names."""
    records = dict(folder.entries.values()) | {move.path: move.record for move in moves}
    present = {path.name for path in records if path.exists()}
    names = {old.name: move.path.name for move in moves for old in move.copies}
    names = {old: new for old, new in names.items() if old not in present}
    for path, record in records.items():
        if path.exists() and names.keys() & record.related:
            related = dict.fromkeys(names.get(name, name) for name in record.related)
            related.pop(path.name, None)
            files.write(path, replace(files.read(path), related=tuple(related)))


def _carry_out(folder: CrashFolder, move: _Move) -> str:
    record, path = move.record, move.path
    if all(copy is record or repr(copy) == repr(record) for copy in move.copies.values()):
        text = min(files.moved_text(source, path, record) for source in move.copies)
    else:
        text = files.to_text(record, path)
    if move.old_paths == [path] and text == files.text_of(path):
        return "unchanged"
    folder.gather(move.old_paths, path, text)
    return "updated" if move.old_paths else "added"
