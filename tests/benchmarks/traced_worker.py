"""A worker that writes the lines of torch/_inductor that its compiles reach to the file `LINES`."""

import os
from pathlib import Path

import coverage
import torch

from fuzz.campaign import worker
from fuzz.trial.batch import Trial

INDUCTOR = Path(torch.__file__).parent / "_inductor"
untraced = Trial.__call__


def traced(trial, announce):
    if not trial.value_sets:  # Triage, which reaches nothing that a drawn program has not.
        return untraced(trial, announce)
    tracer = coverage.Coverage(data_file=None, include=[f"{INDUCTOR}/*"], config_file=False)
    with tracer.collect():
        outcome = untraced(trial, announce)
    data = tracer.get_data()
    with open(os.environ["LINES_REACHED"], "a") as log:
        log.writelines(
            f"{f[len(str(INDUCTOR)) :]}:{n}\n" for f in data.measured_files() for n in data.lines(f)
        )
    return outcome


def main(connection):
    Trial.__call__ = traced
    worker.main(connection)
