"""`retriage`: attributes, ranks and joins the files of a folder, on this build."""

from argparse import Namespace
from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from pathlib import Path

from fuzz import errors
from fuzz.campaign import devices, file_tasks
from fuzz.campaign.launcher import WorkerSpec
from fuzz.campaign.tasks import Retriage, Task
from fuzz.errors import CannotTest, UsageError
from fuzz.report.terminal import complain, printable
from fuzz.store import files
from fuzz.store.folder import CrashFolder
from fuzz.store.joining import causes_among, join
from fuzz.store.record import Record
from fuzz.verdict import BUG, MINOR


def retriage(arguments: Namespace) -> int:
    if not arguments.folder.is_dir():
        raise UsageError(f"{arguments.folder} is not a folder")
    folder = CrashFolder(arguments.folder)
    records, problems = files.read_all([folder.path], check_ops=True)
    for problem in problems:
        complain(problem)
    findings = {path: r for path, r in records.items() if r.signature and r.divergence}
    tasks: dict[Path, tuple[WorkerSpec, Task]] = {}
    for path, record in findings.items():
        try:
            tasks[path] = file_tasks.spec_for(record, None, None), Retriage(record)
        except CannotTest as error:
            complain(f"{path}: left as it is: {error}")
    done = 0
    for path, result in file_tasks.run(tasks, arguments.jobs or devices.default_jobs()):
        if isinstance(result, Exception) or not result.report.finding:
            complain(f"{path}: left as it is: {result}")
            continue
        done += 1
        # Each file is saved as it comes, so that an interrupted run has lost nothing.
        new = _save(folder, path, result.report.finding)
        culprit = new.blame or "no culprit is known"
        complain(f"[{done}/{len(tasks)}, {result.seconds:.1f} s] {path}: {culprit}")
    with folder.locked():
        current, _ = files.read_all(findings)
        groups = causes_among(current)
        for group in groups:
            _join_files(folder, {path: current[path] for path in group})
    print(printable(f"{folder.path}: {len(findings)} files are now {len(groups)}"))
    if problems:
        return errors.USAGE
    return errors.SKIP if findings and not done else errors.GOOD


def _save(folder: CrashFolder, path: Path, new: Record) -> Record:
    with folder.locked():
        old = files.read(path)  # The user may have added a note meanwhile.
        new = replace(new, notes=old.notes, comments=old.comments)
        if files.to_text(new, path) != files.to_text(old, path):
            files.write(path, new)
    return new


def _join_files(folder: CrashFolder, group: Mapping[Path, Record]) -> None:
    """The file whose program leads keeps its name, so that links to it still hold."""
    record = reduce(join, group.values())
    path = min(group, key=lambda path: (group[path].program != record.program, path))
    usual_places = [folder.path, folder.path / MINOR]
    moved = usual_places[record.hit.divergence.severity != BUG] / path.name
    if path.parent in usual_places and not moved.exists():
        moved.parent.mkdir(exist_ok=True)
        path = path.replace(moved)  # So it keeps its mode.
    if list(group) != [path]:
        files.write(path, record)
    for old in group.keys() - {path}:
        old.unlink(missing_ok=True)
