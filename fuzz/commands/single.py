"""The commands that work on one file: `import`, `reduce` and `export`."""

import os
import subprocess
import sys
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from fuzz import backends
from fuzz.backends.scripting import Style
from fuzz.campaign import devices, file_tasks
from fuzz.campaign.tasks import CheckImport, Reduce, Replay, Stages
from fuzz.commands.show import explained
from fuzz.importer.case import Imported, read_case
from fuzz.importer.faithful import difference
from fuzz.oracle.tracebacks import scrub
from fuzz.report.issue import Reproducer, issue_text
from fuzz.report.terminal import complain
from fuzz.results.verdict import Target
from fuzz.store import files
from fuzz.store.atomic import check_writable
from fuzz.store.export import exported
from fuzz.store.record import Record
from fuzz.system import errors
from fuzz.system.errors import CannotTest, UsageError
from fuzz.system.process import temporary_folder

_LOG_LINES, _SCRIPT_SECONDS = 40, 600


def import_file(arguments: Namespace) -> int:
    if arguments.output.resolve() == arguments.case.resolve():
        raise UsageError("-o names the case file itself")
    imported = read_case(arguments.case)
    _check_against_original(arguments.case, imported)
    files.write(arguments.output, imported.record)
    print(f"{arguments.output}: {len(imported.record.program.steps)} steps")
    return errors.GOOD


def _check_against_original(path: Path, imported: Imported) -> None:
    record = imported.record
    try:
        if backends.entry(record.target.backend).scripting.style in (Style.EAGER, Style.MLX):
            raise CannotTest(f"{record.target.backend} cannot run a case file")
        spec = file_tasks.spec_for(record, record.target.backend, imported.device)
        task = CheckImport(record.program, imported.original)
        original, program = file_tasks.run_one(path, spec, task).report.verdicts
    except CannotTest as error:
        complain(f"{path}: the program is not checked against its original: {error}")
        return
    if problem := difference(original, program, imported.doubts):
        raise UsageError(f"{path}: {problem}")


def reduce_file(arguments: Namespace) -> int:
    path: Path = arguments.file
    record = files.read(path, check_ops=True)
    if arguments.output:
        check_writable(arguments.output)
    spec = file_tasks.spec_by_flags(record, arguments)
    plan = replace(spec.plan, dtypes=arguments.dtypes, skip_ops=arguments.skip_ops)
    report = file_tasks.run_one(path, replace(spec, plan=plan), Reduce(record)).report
    if report.finding is None:
        if report.verdicts and report.verdicts[0].skipped:
            raise CannotTest(report.verdicts[0].skipped)
        raise UsageError(f"{path}: it does not diverge here, so there is nothing to reduce")
    reduced = replace(report.finding, notes=record.notes, comments=record.comments)
    # It is still the same cause, so it keeps its history and its other names and programs.
    if report.known_as:
        whole = ("signature", "aliases", "others", "related")
        reduced = replace(reduced, **{key: getattr(record, key) for key in whole})
        others = tuple(item for item in record.seen if item.model != reduced.seen[0].model)
        reduced = replace(
            reduced, seen=record.seen if len(others) < len(record.seen) else others + reduced.seen
        )
    if arguments.output:
        files.write(arguments.output, reduced)
    else:
        print(files.to_text(reduced, path), end="")
    complain(f"{len(record.program.steps)} steps reduced to {len(reduced.program.steps)}")
    return errors.GOOD


def export_file(arguments: Namespace) -> int:
    path: Path = arguments.file
    record = files.read(path, check_ops=True)
    device = devices.parse(arguments.device)[0] if arguments.device else record.target.device
    record = replace(record, target=Target(arguments.backend or record.target.backend, device))
    if arguments.backend:
        _check_backend(arguments.backend)
    try:
        backends.check_is_asked_for(record.target.backend, [arguments.backend, *arguments.asked])
    except CannotTest as error:
        raise UsageError(f"{path}: {error}") from None
    if record.divergence is None:
        record = _with_finding(path, record, arguments)
    elif record.others:
        record = _led_by_what_diverges(path, record, arguments)
    try:
        text = exported(record)
    except UsageError as error:
        raise UsageError(f"{path}: {error}") from None
    if arguments.issue:
        spec = file_tasks.spec_by_flags(record, arguments)
        verdicts = file_tasks.run_one(path, spec, Stages(record.program)).report.verdicts
        names = [*backends.load(spec.target).stages, spec.backend]
        command = [sys.executable, "-P", "-m", "torch.utils.collect_env"]
        environment = subprocess.run(command, capture_output=True, text=True).stdout
        record = explained(arguments, record)
        run = _reproducer(record, text)
        text = issue_text(record, run, dict(zip(names, verdicts, strict=True)), scrub(environment))
    print(text, end="")
    return errors.GOOD


def _reproducer(record: Record, plain: str) -> Reproducer:
    """The script that keeps to PyTorch's rules, if that shows the bug, or else the plain one."""
    backend = record.target.backend
    if (whole := exported(record, whole=True)) != plain:
        if (run := _ran(whole, backend)).fails and "assert is_same" in run.log:
            return replace(run, has_baseline=True)
    return _ran(plain, backend)


def _ran(text: str, backend: str) -> Reproducer:
    # Only a user's own backend may be imported from the working folder.
    places = (os.getcwd() if backends.is_imported(backend) else None, os.environ.get("PYTHONPATH"))
    with temporary_folder() as folder, (folder / "log").open("wb") as log:
        (folder / "bug.py").write_text(text, encoding="utf-8")
        own = {
            "TORCHINDUCTOR_CACHE_DIR": str(folder),
            "PYTHONPATH": os.pathsep.join(filter(None, places)),
        }
        command, fails = [sys.executable, "bug.py"], True
        with suppress(subprocess.TimeoutExpired):
            run = partial(subprocess.run, command, cwd=folder, stdout=log, stderr=log)
            fails = run(env=os.environ | own, timeout=_SCRIPT_SECONDS).returncode != 0
        lines = Path(log.name).read_text(errors="replace").replace(f"{folder}/", "").splitlines()
    return Reproducer(text, scrub("\n".join(lines[-_LOG_LINES:])), fails)


def _check_backend(name: str) -> None:
    """A script may be meant for another machine, which has backends that this one lacks."""
    try:
        if name not in backends.NAMED and not backends.is_imported(name):
            backends.load(Target(name))
    except UsageError as error:
        complain(f"warning: the script will not run here: {error}")


def _led_by_what_diverges(path: Path, record: Record, arguments: Namespace) -> Record:
    """Of a cause's programs, the first that diverges on this build, as `replay` picks it."""
    try:
        spec = file_tasks.spec_by_flags(record, arguments)
        verdicts = file_tasks.run_one(path, spec, Replay(record, tries=1)).report.verdicts
    except CannotTest:
        return record
    shown = [hit.program for verdict in verdicts for hit in verdict.hits]
    witness = next((each for each in record.witnesses if each.program in shown), record)
    whole_cause = {key: getattr(record, key) for key in ("target", "signature", "seen", "notes")}
    return replace(witness, **whole_cause)


def _with_finding(path: Path, record: Record, arguments: Namespace) -> Record:
    """A seed says nothing of what is wrong with it, so it is run to find out."""
    try:
        spec = file_tasks.spec_by_flags(record, arguments)
        verdict = file_tasks.run_one(path, spec, Replay(record, tries=1)).report.verdicts[0]
    except CannotTest as error:
        complain(f"{error}; the script compares everything at default tolerances")
        return record
    return replace(
        record, target=spec.target, divergence=next(iter(record.divergences_in(verdict)), None)
    )
