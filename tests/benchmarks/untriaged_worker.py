"""A worker that screens nothing and forgets its hits, so that all its time goes to compiling."""

from dataclasses import replace

from fuzz.campaign import worker
from fuzz.campaign.tasks import Aimed, Compile, Report

handle = worker.Worker.handle


def compile_only(self, task):
    compiles = isinstance(task, Compile | Aimed)
    return replace(handle(self, task), hits=[]) if compiles else Report()


def main(connection):
    worker.Worker.handle = compile_only
    worker.main(connection)
