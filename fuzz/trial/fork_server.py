"""A process that has loaded everything and does nothing but fork.

A GPU cannot be used in a fork of a process that has started its runtime, and a worker starts it
with its first backward pass. So a worker forks this server before that. They share their memory,
which the standard library's fork server, being a new interpreter, would not.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from multiprocessing.reduction import recv_handle, send_handle

from fuzz.system import process
from fuzz.system.errors import DeviceFault

_START, _WAIT = "start", "wait"


class ForkServer:
    def __init__(self) -> None:
        self._pid, self._connection = process.fork(_serve)

    def start(self, main: Callable[[Connection], None]) -> tuple[int, Connection]:
        """As `process.fork` does, but `main` must pickle."""
        ours, theirs = Pipe()
        with theirs:
            return self._ask(_START, main, theirs), ours

    def wait(self, pid: int) -> int:
        """The exit code of a child that has been killed, or has died."""
        return self._ask(_WAIT, pid)

    def close(self) -> None:
        process.kill_tree(self._pid)
        process.wait(self._pid)
        self._connection.close()

    def _ask(self, verb: str, argument: object, pipe: Connection | None = None) -> int:
        try:
            self._connection.send((verb, argument))
            if pipe is not None:
                send_handle(self._connection, pipe.fileno(), self._pid)
            return self._connection.recv()
        except (EOFError, ConnectionError):  # Only a new worker can make another server.
            raise DeviceFault("its fork server was killed: check for a lack of memory") from None


def _serve(worker: Connection) -> None:
    with suppress(EOFError):
        while True:
            verb, argument = worker.recv()
            worker.send(_start(argument, worker) if verb == _START else process.wait(argument))


def _start(main: Callable[[Connection], None], worker: Connection) -> int:
    with Connection(recv_handle(worker)) as pipe:
        parent, pid = os.getpid(), os.fork()
        if not pid:
            worker.close()
            process.live_as_child(parent, main, pipe)
    return pid
