"""Runs a function in a child process, which may crash or hang without harm to the caller.

A child is a fork of the caller, a fork of a `ForkServer`, or failing both a new interpreter. Each
starts with empty caches, and serves jobs until it dies, has had its number, or is dismissed.
"""

from __future__ import annotations

import os
import resource
import shutil
import tempfile
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from fuzz.system import process
from fuzz.system.errors import CannotTest, UsageError
from fuzz.trial.fork_server import ForkServer

# Built kernels are never unloaded, so a child that serves many jobs grows.
JOBS_PER_CHILD = 25
_START_SECONDS = 300.0
_FOLDER = "STRIDEFUZZ_SANDBOX"
# The C libraries through which Triton calls the driver. They hold no kernel, and are passed on.
_LAUNCHERS = "triton/*/*.so"
# Each is named by a hash of its source and of the command that built it.
_KERNELS = "inductor/*/*.so"


@dataclass(frozen=True)
class Phase:
    """What a job is about to do, and how long it may take. `note` is for the job's own use."""

    name: str
    seconds: float
    note: Any = None


Announce = Callable[[Phase], None]
Job = Callable[[Announce], Any]


@dataclass(frozen=True)
class Death:
    """A job ended without a result. `cause` is empty if it ran out of time."""

    phase: Phase
    cause: str
    last_words: str
    # Whether the child lived but lost its GPU. The driver's words are then the cause.
    on_device: bool = False
    # The jobs that the same child had served before, any of which may have damaged it.
    history: tuple[Job, ...] = field(default=(), repr=False)


class JobFailed(Exception):
    """The job itself raised: a fault of the fuzzer, not of what it tests."""

    # The last that the job announced.
    phase: Phase | None = None


class DeviceLost(Exception):
    """Raised by a job whose process can no longer use its GPU, which counts as its death."""


class Sandbox:
    """With `forks`, a child is a fork of the caller, and by default serves one job.

    Jobs must pickle unless that is so.
    """

    def __init__(self, scratch: Path, forks: bool, jobs_per_child: int | None = None) -> None:
        self.scratch, self.forks = scratch, forks
        self._jobs_per_child = jobs_per_child or (1 if forks else JOBS_PER_CHILD)
        self._child: _Child | None = None
        self.server: ForkServer | None = None
        # What a new interpreter gets, beyond the caller's own variables. None takes one away.
        self.environment: dict[str, str | None] = {}
        # While this is set, the C++ kernels that a child builds are kept here for the later ones.
        self.kernels: Path | None = None

    def run(self, job: Job, fresh: bool = False) -> Any:
        """The job's result, or a `Death`."""
        if fresh:
            self.close()
        inherits = self.forks and self._jobs_per_child == 1
        if self._child is None:
            self._child = self._start(job if inherits else None)
        child, history = self._child, self._child.history
        try:
            result = child.serve(None if inherits else job, partial(process.beat, self.scratch))
        except BaseException:
            self.close()
            raise
        if isinstance(result, Death):
            result = replace(result, history=tuple(history))
        elif self.kernels:  # A child that died may have left half of one.
            _link(_KERNELS, child.folder, self.kernels)
        history.append(job)
        if isinstance(result, Death) or len(history) >= self._jobs_per_child:
            self.close()
        return result

    def close(self) -> None:
        child, self._child = self._child, None
        if child is not None:
            child.stop()
            _link(_LAUNCHERS, child.folder, self.scratch)
            shutil.rmtree(child.folder, ignore_errors=True)

    def _start(self, job: Job | None) -> _Child:
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        _link(_LAUNCHERS, self.scratch, folder)
        if self.kernels:
            _link(_KERNELS, self.kernels, folder)
        if self.forks:
            return _Child(folder, *process.fork(partial(_forked, folder, job)), process.wait)
        if self.server:
            pid, connection = self.server.start(partial(_forked, folder, None))
            return _Child(folder, pid, connection, self.server.wait)
        environment = self.environment | _variables(folder)
        popen, connection = process.start_module(__name__, _log(folder), environment, False)
        return _Child(folder, popen.pid, connection, lambda pid: popen.wait())


class _Child:
    def __init__(
        self, folder: Path, pid: int, connection: Connection, wait: Callable[[int], int]
    ) -> None:
        self.folder, self._pid, self._connection, self._wait = folder, pid, connection, wait
        self._reaped = False
        self.history: list[Job] = []

    def serve(self, job: Job | None, beat: Callable[[], None]) -> Any:
        """`job` is None for a child that was forked with its job in hand."""
        phase = Phase("starting", _START_SECONDS)
        with suppress(EOFError, ConnectionError):
            if job is not None:
                self._connection.send(job)
            while self._speaks_within(phase.seconds, beat):
                tag, content = self._connection.recv()
                if tag == "result":
                    return content
                if tag == "error":
                    if isinstance(content, JobFailed):
                        content.phase = phase
                    raise content
                if tag == "device lost":
                    return Death(phase, content, process.tail(_log(self.folder)), on_device=True)
                phase = content
            return Death(phase, "", "")
        return Death(phase, process.describe_exit(self._reap()), process.tail(_log(self.folder)))

    def _speaks_within(self, seconds: float, beat: Callable[[], None]) -> bool:
        """Wait for a message. `beat` meanwhile tells the supervisor that this worker is alive."""
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            beat()
            if self._connection.poll(min(left, process.BEAT_SECONDS)):
                return True
        return self._connection.poll()

    def _reap(self) -> int:
        self._reaped = True
        process.kill_tree(self._pid)
        return self._wait(self._pid)

    def stop(self) -> None:
        if not self._reaped:
            self._reap()
        self._connection.close()


def _link(libraries: str, source: Path, target: Path) -> None:
    for library in source.glob(libraries):
        with suppress(OSError):
            link = target / library.relative_to(source)
            link.parent.mkdir(parents=True, exist_ok=True)
            link.hardlink_to(library)


def _log(folder: Path) -> Path:
    return folder / "output"


def _variables(folder: Path) -> dict[str, str]:
    return {
        "TORCHINDUCTOR_CACHE_DIR": str(folder / "inductor"),
        "TRITON_CACHE_DIR": str(folder / "triton"),
        _FOLDER: str(folder),
    }


def _forked(folder: Path, job: Job | None, connection: Connection) -> None:
    os.environ.update(_variables(folder))
    output = os.open(_log(folder), os.O_WRONLY | os.O_CREAT)
    os.dup2(output, 1)
    os.dup2(output, 2)
    main(connection, job)


def main(connection: Connection, only_job: Job | None = None) -> None:
    process.collect_seldom()
    # Crashes are routine here, and a core dump of torch is gigabytes.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # MLX's kernels and g++'s drafts go into the sandbox. Python keeps the temporary folder that it
    # has first seen, so a new interpreter still finds the shared precompiled headers.
    tempfile.gettempdir()
    os.environ["TMPDIR"] = os.environ[_FOLDER]
    if only_job:
        _answer(only_job, connection)
        return
    with suppress(EOFError):
        while True:
            _answer(connection.recv(), connection)


def _answer(job: Job, connection: Connection) -> None:
    try:
        connection.send(("result", job(lambda phase: connection.send(("phase", phase)))))
    except DeviceLost as error:
        connection.send(("device lost", str(error)))
    except (CannotTest, UsageError) as error:
        connection.send(("error", error))
    except Exception:
        connection.send(("error", JobFailed(traceback.format_exc())))
