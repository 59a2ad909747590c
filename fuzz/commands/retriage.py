"""`retriage`: diagnoses, splits and joins the files of a folder, on this build."""

import os
from argparse import Namespace
from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from pathlib import Path

from fuzz.campaign import devices, file_tasks
from fuzz.campaign.launcher import WorkerSpec
from fuzz.campaign.tasks import Retriage, Task
from fuzz.report.terminal import complain, printable
from fuzz.results.verdict import MINOR
from fuzz.store import files
from fuzz.store.folder import CrashFolder
from fuzz.store.joining import causes_among, join, with_related
from fuzz.store.record import Record
from fuzz.system import errors
from fuzz.system.errors import Absent, CannotTest, UsageError


def retriage(arguments: Namespace) -> int:
    if not arguments.folder.is_dir():
        raise UsageError(f"{arguments.folder} is not a folder")
    folder = CrashFolder(arguments.folder)
    folder.check_writable()
    records, problems = files.read_all([folder.path], check_ops=True)
    for problem in problems:
        complain(problem)
    findings = {path: r for path, r in records.items() if r.signature and r.divergence}
    tasks: dict[Path, tuple[WorkerSpec, Task]] = {}
    left: list[Exception] = []

    def leave(path: Path, why: Exception) -> None:
        left.append(why)
        complain(f"{path}: left as it is: {why}")

    for path, record in findings.items():
        try:
            tasks[path] = file_tasks.spec_for(record, None, None), Retriage(record)
        except CannotTest as error:
            leave(path, error)
    done, split = 0, {}
    for path, result in file_tasks.run(tasks, arguments.jobs or devices.default_jobs()):
        if isinstance(result, Exception):
            leave(path, result)
            continue
        assert result.report.finding
        done += 1
        # Each file is saved as it comes, so that an interrupted run has lost nothing.
        for part in filter(None, (part.finding for part in result.report.parts)):
            split[folder.create(part)] = part
        new = _save(folder, path, result.report.finding)
        culprit = new.blame or "no culprit is known"
        complain(f"[{done}/{len(tasks)}, {result.seconds:.1f} s] {path}: {culprit}")
    with folder.locked():
        current, _ = files.read_all([*findings, *split])
        groups = causes_among(current)
        joined = [(reduce(join, (current[path] for path in group)), group) for group in groups]
        # Of two causes that now have one signature, the one that had it before keeps it.
        joined.sort(
            key=lambda pair: all(current[p].signature != pair[0].signature for p in pair[1])
        )
        signatures: set[str] = set()
        for record, group in joined:
            record = record.named_apart_from(signatures)
            signatures.add(record.signature)
            _replace_files(folder, {path: current[path] for path in group}, record)
        _relate(folder)
    print(printable(f"{folder.path}: {len(findings)} files are now {len(groups)}"))
    if problems:
        return errors.USAGE
    # A file that asks for an option which this torch lacks is meant for another release.
    is_short = any(not isinstance(why, Absent | UsageError) for why in left)
    return errors.SKIP if is_short or (findings and not done) else errors.GOOD


def _relate(folder: CrashFolder) -> None:
    records, _ = files.read_all([folder.path])
    for path, record in records.items():
        if record.all_diagnoses and (new := with_related(record, records)) != record:
            files.write(path, new)


def _save(folder: CrashFolder, path: Path, new: Record) -> Record:
    with folder.locked():
        old = files.read(path)  # The user may have added a note meanwhile.
        new = replace(new, notes=old.notes, comments=old.comments)
        if files.to_text(new, path) != files.to_text(old, path):
            files.write(path, new)
    return new


def _replace_files(folder: CrashFolder, group: Mapping[Path, Record], record: Record) -> None:
    """The file whose program leads keeps its name, so that references to it still hold."""
    path = min(group, key=lambda path: (group[path].program != record.program, path))
    usual_places = [folder.path, folder.path / MINOR]
    moved = usual_places[not record.is_bug] / path.name
    if path.parent in usual_places and not (path.is_symlink() or os.path.lexists(moved)):
        old_paths, path = sorted(group, key=lambda old: old != path), moved
    else:
        old_paths = list(group)
    if old_paths != [path] or record is not group[path]:
        folder.gather(old_paths, path, files.to_text(record, path))
