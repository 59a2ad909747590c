"""A worker that notes, for each task, what it built and how long it spent on known causes."""

import os
import pickle
import time
from dataclasses import dataclass, field
from pathlib import Path

from fuzz.campaign import explorer, sorting, worker
from fuzz.campaign.tasks import Investigate
from fuzz.trial.tester import Tester
from fuzz.verdict import FATAL_KINDS

FOLDER = "STRIDEFUZZ_NOTES"


@dataclass
class Note:
    """`sifting` is the time taken to tell repeats, and `failing` that of compiles that failed."""

    task: str
    started: float
    seconds: float = 0
    sifting: float = 0
    failing: float = 0
    known: float = 0
    explored: int = 0
    built: list = field(default_factory=list)
    # The signature of what triage found, which may prove to be on file.
    finding: str = ""


def _seconds_on_known_causes(note, task, report):
    """All sifting counts, even where it ends with a new cause, so this errs on the high side."""
    if isinstance(task, Investigate):
        return note.seconds if report.repeats else note.sifting
    has_new_error = any(hit.divergence.kind in FATAL_KINDS for hit in report.hits)
    direct = note.sifting + (0 if has_new_error else note.failing)
    programs = report.explored or report.screened or 1
    return direct + (note.seconds - direct) * min(report.repeats.total() / programs, 1)


def main(connection):
    handle, test, attempt = worker.Worker.handle, Tester.test, Tester._attempt
    notes, is_sifting = [Note("start", 0)], []

    def sifting(function):
        def timed(*arguments):
            started = time.monotonic()
            is_sifting.append(True)
            try:
                return function(*arguments)
            finally:
                is_sifting.pop()
                notes[0].sifting += time.monotonic() - started

        return timed

    def noted_attempt(self, trial):
        started, outcome = time.monotonic(), attempt(self, trial)
        if not (is_sifting or isinstance(outcome, list)):
            notes[0].failing += time.monotonic() - started
        return outcome

    def noted_test(self, programs, *arguments, searches=False, **keywords):
        verdicts = test(self, programs, *arguments, searches=searches, **keywords)
        judged = (each for each, verdict in zip(programs, verdicts, strict=True) if verdict.judged)
        notes[0].built += judged if searches else ()
        return verdicts

    def noted_handle(self, task):
        notes[0] = note = Note(type(task).__name__.lower(), time.monotonic())
        report = handle(self, task)
        note.seconds, note.explored = time.monotonic() - note.started, report.explored
        note.known = _seconds_on_known_causes(note, task, report)
        note.finding = report.finding.signature if report.finding else ""
        with (Path(os.environ[FOLDER]) / f"{os.getpid()}.pickle").open("ab") as file:
            pickle.dump(note, file)
        return report

    worker.sift = sorting.sift = sifting(worker.sift)
    explorer.known_pattern = sifting(explorer.known_pattern)
    worker.Worker.handle, Tester.test, Tester._attempt = noted_handle, noted_test, noted_attempt
    worker.main(connection)
