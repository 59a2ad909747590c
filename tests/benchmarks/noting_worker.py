"""A worker that notes, for each task, what it built and how long it spent on known causes."""

import os
import pickle
import time
from dataclasses import dataclass, field
from pathlib import Path

from fuzz.campaign import worker
from fuzz.campaign.tasks import Investigate
from fuzz.trial.tester import Tester

FOLDER = "STRIDEFUZZ_NOTES"


@dataclass
class Note:
    """`failing` is the time of the compiles that failed."""

    task: str
    started: float
    seconds: float = 0
    failing: float = 0
    known: float = 0
    explored: int = 0
    built: list = field(default_factory=list)


def _seconds_on_known_causes(note, task, report):
    """Every failed compile counts, and every hit's share of its task, so this errs high."""
    if isinstance(task, Investigate):
        return (task.case.seconds + note.seconds) * bool(report.repeats or report.known_as)
    programs = max(report.explored, report.screened, report.compiled, 1)
    hits = len(report.hits) + report.repeats.total()
    return note.failing + (note.seconds - note.failing) * min(hits / programs, 1)


def main(connection):
    handle, test, attempt = worker.Worker.handle, Tester.test, Tester._attempt
    notes = [Note("start", 0)]

    def noted_attempt(self, trial):
        started, outcome = time.monotonic(), attempt(self, trial)
        if not isinstance(outcome, list):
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
        with (Path(os.environ[FOLDER]) / f"{os.getpid()}.pickle").open("ab") as file:
            pickle.dump(note, file)
        return report

    worker.Worker.handle, Tester.test, Tester._attempt = noted_handle, noted_test, noted_attempt
    worker.main(connection)
