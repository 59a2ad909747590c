"""A worker that forks itself for every job, as on a CPU. Only the stand-in device allows that."""

import os

from fuzz.campaign import worker
from fuzz.trial import tester
from fuzz.trial.sandbox import Sandbox


def main(connection):
    os.environ["REHEARSAL_SURVIVES_FORKS"] = "1"
    tester.Sandbox = lambda scratch, *_: Sandbox(scratch, forks=True)
    worker.main(connection)
