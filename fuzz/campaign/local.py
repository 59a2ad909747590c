"""Worker processes on this machine: started, watched, kept within bounds, and killed."""

import os
import shutil
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import wait
from pathlib import Path

import psutil

from fuzz import backends
from fuzz.campaign import devices
from fuzz.campaign.launcher import STUCK, WORN, Ended, Message, Node, WorkerSpec
from fuzz.campaign.tasks import Report, Setup, Task
from fuzz.system import process
from fuzz.system.errors import last_words

_ENVIRONMENT = {
    "TORCHINDUCTOR_COMPILE_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    # Idle OpenMP threads must sleep, since other workers need their cores.
    "OMP_WAIT_POLICY": "passive",
    # Without this, `torch.cuda.is_available()` starts CUDA, and no fork can then use the GPU.
    "PYTORCH_NVML_BASED_CUDA_CHECK": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONWARNINGS": "ignore",
}

# Starting costs about ten seconds, and this many tasks take over an hour.
TASKS_PER_WORKER = 400
MAX_GROWTH_BYTES = 1 << 30
MAX_CACHE_BYTES = 1 << 30
MAX_LOG_BYTES = 1 << 20
_TRACEBACK_BYTES = 1 << 15
# How long a busy worker may go without a sign of life. Time spent waiting for its sandbox does not
# count, since that has limits of its own, but the reducer runs eager code in the worker.
MAX_TASK_SECONDS = 1800


def _before_torch(backend: str) -> str:
    function = backends.entry(backend).before_torch
    return (
        f"import pkgutil; pkgutil.resolve_name({function!r})({backend!r})" if function else "pass"
    )


class _Process:
    def __init__(self, spec: WorkerSpec, module: str, scratch: Path, log: Path) -> None:
        self.log, self._folder = log, Path(tempfile.mkdtemp(dir=scratch))
        self._tasks_done, self._warm_bytes = 0, 0
        self.busy_since: float | None = time.monotonic()
        environment = {
            **_ENVIRONMENT,
            # Inductor keeps its precompiled headers under this, and trusts whatever it finds there.
            "TMPDIR": str(process.private_folder() or self._folder),
            "TORCHINDUCTOR_CACHE_DIR": str(self._folder / "inductor"),
            "TRITON_CACHE_DIR": str(self._folder / "triton"),
            "HYPOTHESIS_STORAGE_DIRECTORY": str(self._folder / "hypothesis"),
            **backends.environment_for(spec.target),
            **devices.pin(spec.device, os.environ),
            **spec.environment,
        }
        log.write_bytes(b"")
        # A session of its own keeps Ctrl-C away, and lets one signal reach all its children.
        first = _before_torch(spec.backend)
        self._popen, self.connection = process.start_module(module, log, environment, True, first)
        self._guard = process.Guard(self._popen.pid, self._folder)
        self.send(Setup(spec.target, self._folder, spec.plan))

    def send(self, message: Setup | Task) -> None:
        self.busy_since = time.monotonic()
        with suppress(ConnectionError):  # The next poll notices a death.
            self.connection.send(message)

    def receive(self) -> Message:
        message = self.connection.recv()
        self.busy_since = None
        self._tasks_done += isinstance(message, Report)
        self._warm_bytes = self._warm_bytes or self._memory()
        with suppress(OSError):
            if self.log.stat().st_size > MAX_LOG_BYTES:
                os.truncate(self.log, 0)
        return message

    @property
    def worn(self) -> bool:
        return (
            self._tasks_done >= TASKS_PER_WORKER
            or self._memory() - self._warm_bytes > MAX_GROWTH_BYTES
            or process.bytes_under(self._folder) > MAX_CACHE_BYTES
        )

    @property
    def stuck(self) -> bool:
        if self.busy_since is None or time.monotonic() - self.busy_since < MAX_TASK_SECONDS:
            return False
        return process.seconds_since_beat(self._folder) > MAX_TASK_SECONDS

    def _memory(self) -> int:
        with suppress(psutil.Error):
            return psutil.Process(self._popen.pid).memory_info().rss
        return 0

    def kill(self) -> None:
        process.kill_group(self._popen.pid)

    def stop(self) -> str:
        self.kill()
        self._guard.dismiss()
        self.connection.close()
        cause = process.describe_exit(self._popen.wait())
        shutil.rmtree(self._folder, ignore_errors=True)
        return cause


class LocalLauncher:
    """`module` is what a worker runs."""

    def __init__(
        self,
        scratch: Path,
        logs: Path,
        nodes: Sequence[Node] = (),
        module: str = "fuzz.campaign.worker",
    ) -> None:
        self._scratch, self._logs, self._module = scratch, logs, module
        self._unannounced = list(nodes)
        self._processes: dict[int, _Process] = {}

    def arrivals(self) -> list[Node]:
        nodes, self._unannounced = self._unannounced, []
        return nodes

    def start(self, key: int, spec: WorkerSpec) -> None:
        log = self._logs / f"worker-{key}.log"
        self._processes[key] = _Process(spec, self._module, self._scratch, log)

    def send(self, key: int, task: Task) -> None:
        if key in self._processes:
            self._processes[key].send(task)

    def stop(self, key: int) -> None:
        if key in self._processes:
            self._processes.pop(key).stop()

    def poll(self, seconds: float) -> list[tuple[int, Message]]:
        heard = wait([worker.connection for worker in self._processes.values()], seconds)
        messages: list[tuple[int, Message]] = []
        for key, worker in list(self._processes.items()):
            if worker.connection in heard:
                messages += [(key, message) for message in self._hear(key, worker)]
            elif worker.stuck:
                self.stop(key)
                messages.append((key, Ended(STUCK)))
        return messages

    def _hear(self, key: int, worker: _Process) -> list[Message]:
        try:
            message = worker.receive()
        except (EOFError, OSError):
            cause = self._processes.pop(key).stop()
            return [Ended(cause, last_words(process.tail(worker.log, _TRACEBACK_BYTES)))]
        if isinstance(message, Report) and worker.worn:
            self.stop(key)
            return [message, Ended(WORN)]
        return [message]

    def close(self) -> None:
        for worker in self._processes.values():
            worker.kill()  # Kill them all before waiting for any, since each is slow to die.
        for key in list(self._processes):
            self.stop(key)
