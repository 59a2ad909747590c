"""Runs a function in a child process, which may crash or hang without harm to the caller.

Where forking is safe, each job gets a fork of the warm caller and an empty cache: a clean
process at no import cost. A GPU cannot be used across a fork, so there one child serves several
jobs, until it fails or a fresh one is asked for.
"""

from __future__ import annotations

import gc
import os
import resource
import shutil
import subprocess
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from fuzz import process
from fuzz.errors import CannotTest, UsageError

# Built kernels are never unloaded, so a child that serves many jobs grows.
_JOBS_PER_CHILD = 25
_START_SECONDS = 300.0
# A fork lives for one job, and has little garbage worth looking for.
_ALLOCATIONS_PER_COLLECTION = 200_000
_FOLDER = "STRIDEFUZZ_SANDBOX"


@dataclass(frozen=True)
class Phase:
    """What a job is about to do, and how long it may take. `note` is for the job's own use."""

    name: str
    seconds: float
    note: Any = None


@dataclass(frozen=True)
class Death:
    """A job ended without a result. `cause` is empty if it ran out of time."""

    phase: Phase
    cause: str
    last_words: str


Announce = Callable[[Phase], None]
Job = Callable[[Announce], Any]


class JobFailed(Exception):
    """The job itself raised: a fault of the fuzzer, not of what it tests."""


class Sandbox:
    def __init__(self, scratch: Path, forks: bool) -> None:
        self._scratch, self.forks = scratch, forks
        self._child: _Child | None = None

    def run(self, job: Job, fresh: bool = False) -> Any:
        """The job's result, or a `Death`. A job for a child that is not forked must pickle."""
        if fresh:
            self.close()
        if self._child is None:
            self._child = _Child(self._scratch, job if self.forks else None)
        child = self._child
        try:
            return child.serve(job)
        except BaseException:
            self.close()
            raise
        finally:
            if self.forks or child.dead or child.jobs >= _JOBS_PER_CHILD:
                self.close()

    def close(self) -> None:
        if self._child is not None:
            self._child.stop()
            self._child = None


class _Child:
    def __init__(self, scratch: Path, forked_job: Job | None) -> None:
        self.jobs, self.dead = 0, False
        self._folder = Path(tempfile.mkdtemp(dir=scratch))
        self._log = self._folder / "output"
        self._popen: subprocess.Popen[bytes] | None = None
        caches = {
            "TORCHINDUCTOR_CACHE_DIR": str(self._folder / "inductor"),
            "TRITON_CACHE_DIR": str(self._folder / "triton"),
            _FOLDER: str(self._folder),
        }
        if forked_job is None:
            self._popen, self._connection = process.start_module(__name__, self._log, caches, False)
            self._pid = self._popen.pid
            return
        self._connection, theirs = Pipe()
        parent, self._pid = os.getpid(), os.fork()
        if self._pid:
            theirs.close()
            return
        try:
            process.die_with_parent(parent)
            gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
            os.environ.update(caches)
            output = os.open(self._log, os.O_WRONLY | os.O_CREAT)
            os.dup2(output, 1)
            os.dup2(output, 2)
            _answer(forked_job, theirs)
        finally:
            os._exit(0)

    def serve(self, job: Job) -> Any:
        self.jobs += 1
        phase = Phase("starting", _START_SECONDS)
        with suppress(EOFError, ConnectionError):
            if self._popen:
                self._connection.send(job)
            while self._connection.poll(phase.seconds):
                tag, content = self._connection.recv()
                if tag == "result":
                    return content
                if tag == "error":
                    raise content
                phase = content
            self._reap()
            return Death(phase, "", "")
        return Death(phase, process.describe_exit(self._reap()), process.tail(self._log))

    def _reap(self) -> int:
        self.dead = True
        process.kill_tree(self._pid)
        if self._popen:
            return self._popen.wait()
        return os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1])

    def stop(self) -> None:
        if not self.dead:
            self._reap()
        self._connection.close()
        shutil.rmtree(self._folder, ignore_errors=True)


def _answer(job: Job, connection: Connection) -> None:
    # Crashes are routine here, and a core dump of torch is gigabytes.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # MLX's kernels and g++'s drafts go into the sandbox. Python keeps the temporary folder that it
    # has first seen, so a child that is not forked still finds the shared precompiled headers.
    tempfile.gettempdir()
    os.environ["TMPDIR"] = os.environ[_FOLDER]
    try:
        connection.send(("result", job(lambda phase: connection.send(("phase", phase)))))
    except (CannotTest, UsageError) as error:
        connection.send(("error", error))
    except Exception:
        connection.send(("error", JobFailed(traceback.format_exc())))


def main(connection: Connection) -> None:
    with suppress(EOFError):
        while True:
            _answer(connection.recv(), connection)
