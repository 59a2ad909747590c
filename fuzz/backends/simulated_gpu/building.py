"""Builds each kernel with Triton's real compiler, to learn whether it takes it. None is run.

A process that interprets cannot compile, so a server does. Any sandbox may ask it by sending one
end of a new connection. The work is done by a fork, which is replaced when the compiler dies.
"""

import ast
import hashlib
import inspect
import os
import runpy
import signal
import socket
import tempfile
import traceback
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from fuzz import torch_private
from fuzz.backends.base import Gap
from fuzz.backends.simulated_gpu import Chip, RejectedByTriton
from fuzz.system import process

_BUILDS_PER_FORK = 200
# A sandbox has long since given up by then, and the next must not wait behind a hung compile.
_BUILD_SECONDS = 120


@dataclass(frozen=True)
class Order:
    source: str
    name: str
    chip: Chip
    signature: dict[str, str]
    constants: dict[str, Any]
    attributes: dict[Any, Any]
    options: dict[str, Any]


class Builder:
    def __init__(self, chip: Chip) -> None:
        # Triage builds the same kernels in many sandboxes, which all note here what was taken.
        self._chip, self._taken = chip, Path(tempfile.mkdtemp(dir=torch_private.cache_folder()))
        variables = {"TRITON_INTERPRET": "0", "TRITON_STORE_BINARY_ONLY": "1"}
        self._server, connection = process.start_module(
            __name__, Path(os.devnull), variables, False
        )
        self._socket = socket.socket(fileno=os.dup(connection.fileno()))

    def build(self, kernel: Any, config: Any) -> None:
        """Raises `RejectedByTriton`."""
        order = self._order(kernel, config)
        if (note := self._taken / hashlib.sha256(repr(order).encode()).hexdigest()).exists():
            return
        ours, theirs = Pipe()
        with ours:
            try:
                with theirs:
                    socket.send_fds(self._socket, [b"."], [theirs.fileno()])
                ours.send(order)
                ours.recv()
            except (EOFError, OSError):
                raise Gap("the server for Triton's compiler has gone") from None
            try:
                complaint = ours.recv()
            except EOFError:
                complaint = "its compiler dies"
        if complaint:
            raise RejectedByTriton(complaint)
        note.parent.mkdir(parents=True, exist_ok=True)
        note.touch()

    def _order(self, kernel: Any, config: Any) -> Order:
        meta, names = kernel.triton_meta, kernel.fn.arg_names
        launch = {"num_warps": config.num_warps, "num_stages": config.num_stages}
        given = launch | config.kwargs
        # What the kernel does not take is for the compiler, such as ROCm's waves_per_eu.
        options = {key: value for key, value in given.items() if key in launch or key not in names}
        constants = meta["constants"] | {key: given[key] for key in given if key in names}
        source, options = Path(inspect.getfile(kernel.fn.fn)).read_text(), options | {"debug": True}
        signature, attributes = meta["signature"], meta["configs"][0]
        return Order(
            source, kernel.fn.__name__, self._chip, signature, constants, attributes, options
        )


def main(connection: Connection) -> None:
    from torch._inductor.runtime import triton_helpers, triton_heuristics  # noqa: F401
    from torch._inductor.runtime.triton_compat import triton_key

    vars(triton_helpers)["set_driver_to_gpu"] = lambda: None
    triton_key()  # It hashes all of Triton, which no fork should do again.
    orders, parent = socket.socket(fileno=os.dup(connection.fileno())), os.getpid()
    while orders.recv(1, socket.MSG_PEEK):
        if not (child := os.fork()):
            process.live_as_child(parent, _serve, orders)
        os.waitpid(child, 0)


def _serve(orders: socket.socket) -> None:
    for _ in range(_BUILDS_PER_FORK):
        if not (descriptors := socket.recv_fds(orders, 1, 1)[1]):
            return
        # The sandbox may have been killed meanwhile.
        with Connection(descriptors[0]) as client, suppress(EOFError, OSError):
            signal.alarm(_BUILD_SECONDS)
            _answer(client)
        signal.alarm(0)


def _answer(client: Connection) -> None:
    order = client.recv()
    client.send("begun")
    try:
        _compile(order)
        client.send("")
    except Exception as error:
        while error.__cause__ and isinstance(error.__cause__, Exception):
            error = error.__cause__
        # A compilation error quotes the source first, and ends with what is wrong.
        lines = "".join(traceback.format_exception_only(error)).strip().splitlines()
        client.send(lines[-1].strip())


def _compile(order: Order) -> None:
    import triton
    from triton.backends.compiler import GPUTarget
    from triton.compiler import ASTSource

    module = ast.parse(order.source)
    for function in module.body:
        if isinstance(function, ast.FunctionDef):  # Inductor's own decorator would ask a driver.
            function.decorator_list = function.decorator_list[-1:]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TRITON_CACHE_DIR"], file = folder, Path(folder, "kernel.py")
        file.write_text(ast.unparse(module))
        kernel = runpy.run_path(str(file))[order.name]
        source = ASTSource(kernel, order.signature, order.constants, order.attributes)
        chip = order.chip
        target = GPUTarget(chip.vendor, chip.arch, chip.warp_size)
        triton.compile(source, target=target, options=order.options | {"sanitize_overflow": False})
