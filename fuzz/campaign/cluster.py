"""Workers on every node of a Ray cluster.

Ray only places one agent on each node, and the agent keeps that node's workers as a local run
would. Everything that matters stays with the supervisor on the driver: the stream of programs, the
known causes, waiting hits and the crash folder. So nodes share no files, and a node can vanish at
any moment at the cost of the tasks that it was on, which are handed out again.
"""

import logging
import os
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, redirect_stdout
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any

from fuzz.campaign import devices
from fuzz.campaign.launcher import NODE_LOST, Ended, Message, Node, WorkerSpec
from fuzz.campaign.local import LocalLauncher
from fuzz.campaign.tasks import Task
from fuzz.system.errors import CannotTest
from fuzz.system.process import Guard

try:
    import ray
except ImportError:
    raise CannotTest("--ray needs Ray: pip install ray") from None

# An agent answers at least this often, which is how long a task may wait to be sent.
_EXCHANGE_SECONDS = 0.2
_RESCAN_SECONDS = 5.0
# A node that has failed is tried again after this long, if Ray still lists it.
_RETRY_SECONDS = 60.0
# A node that is cut off may stay listed for a while. One whose resources are taken never answers.
_SILENCE_SECONDS = 180.0

Command = tuple[str, tuple[Any, ...]]


class Agent:
    """The actor on a node. Its workers die with it, and it dies with the driver."""

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="stridefuzz-")
        self._guard = Guard(None, Path(self._folder.name))
        self._launcher = LocalLauncher(Path(self._folder.name), Path(self._folder.name))

    def describe(self, device_names: Sequence[str], cores: int) -> Node | str:
        """The node, or why it cannot work."""
        try:
            # The nodes' CPUs may differ, so they need their models too.
            cpu = devices.discover()[0]
            chosen = [cpu if d.kind == "cpu" else d for d in devices.select(device_names)]
            return Node(chosen, min(devices.default_jobs(), cores))
        except CannotTest as error:
            return str(error)

    def exchange(self, commands: list[Command]) -> list[tuple[int, Message]]:
        for name, arguments in commands:
            getattr(self._launcher, name)(*arguments)
        return self._launcher.poll(_EXCHANGE_SECONDS)

    def close(self) -> None:
        self._launcher.close()
        self._guard.dismiss()
        self._folder.cleanup()


@dataclass
class _Link:
    """The driver's end of one agent. `call` is the one call that is under way."""

    name: str
    actor: Any
    call: Any
    asked: float = field(default_factory=time.monotonic)
    joined: bool = False
    commands: list[Command] = field(default_factory=list)
    keys: set[int] = field(default_factory=set)


class RayLauncher:
    """`jobs` is for each node. Nodes that join the cluster later are taken on too."""

    def __init__(
        self,
        address: str,
        device_names: Sequence[str],
        jobs: int | None,
        log: Path,
        warn: Callable[[str], None],
    ) -> None:
        self._device_names, self._jobs, self._warn = device_names, jobs, warn
        self._links: dict[str, _Link] = {}
        self._not_before: dict[str, float] = {}
        self._arrived: list[Node] = []
        self._numbers, self._scanned = count(1), 0.0
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        # Ray prints its news to standard output, which belongs to the result.
        self._quiet = ExitStack()
        self._quiet.enter_context(redirect_stdout(self._quiet.enter_context(log.open("w"))))
        try:
            ray.init(address=address, logging_level=logging.CRITICAL, log_to_driver=False)
        except (ConnectionError, ValueError, RuntimeError) as error:
            self._quiet.close()
            raise CannotTest(f"cannot reach a Ray cluster at {address}: {error}") from None

    def arrivals(self) -> list[Node]:
        if time.monotonic() - self._scanned > _RESCAN_SECONDS:
            self._scan()
        if not self._links:
            raise CannotTest("no node of the cluster can run workers")
        nodes, self._arrived = self._arrived, []
        return nodes

    def _scan(self) -> None:
        self._scanned = time.monotonic()
        try:
            nodes = ray.nodes()
        except ray.exceptions.RayError as error:
            raise CannotTest(f"the cluster's head is gone: {error}") from None
        for node in nodes:
            key, resources = node["NodeID"], node["Resources"]
            due = self._not_before.get(key, 0) < self._scanned
            if node["Alive"] and resources.get("CPU") and due and key not in self._links:
                here = ray.util.scheduling_strategies.NodeAffinitySchedulingStrategy(key, False)
                # Claiming the GPUs is what makes Ray leave them visible.
                claim = {"num_cpus": resources["CPU"], "num_gpus": resources.get("GPU", 0)}
                actor = ray.remote(Agent).options(scheduling_strategy=here, **claim).remote()
                call = actor.describe.remote(self._device_names, max(int(resources["CPU"]), 1))
                name = f"node {next(self._numbers)} ({node['NodeManagerAddress']})"
                self._links[key] = _Link(name, actor, call)

    def start(self, key: int, spec: WorkerSpec) -> None:
        for link in self._links.values():
            if link.name == spec.node:
                link.keys.add(key)
        self._command(key, "start", spec)

    def send(self, key: int, task: Task) -> None:
        self._command(key, "send", task)

    def stop(self, key: int) -> None:
        self._command(key, "stop")

    def _command(self, key: int, name: str, *arguments: Any) -> None:
        for link in self._links.values():
            if key in link.keys:
                link.commands.append((name, (key, *arguments)))

    def poll(self, seconds: float) -> list[tuple[int, Message]]:
        for link in self._links.values():
            if link.call is None:
                link.call, link.asked = link.actor.exchange.remote(link.commands), time.monotonic()
                link.commands = []
        calls = [link.call for link in self._links.values()]
        ray.wait(calls, timeout=seconds)
        ready, _ = ray.wait(calls, num_returns=len(calls), timeout=0) if calls else ([], [])
        messages: list[tuple[int, Message]] = []
        for key, link in list(self._links.items()):
            if link.call in ready:
                messages += self._collect(key, link)
            elif time.monotonic() - link.asked > _SILENCE_SECONDS:
                messages += self._drop(key, "it does not answer, or its resources are in use")
        return messages

    def _collect(self, key: str, link: _Link) -> list[tuple[int, Message]]:
        try:
            answer, link.call = ray.get(link.call), None
        except ray.exceptions.RayError as error:
            cause = str(error).strip().splitlines()[-1]
            return self._drop(key, f"{cause}. Is the same stridefuzz installed there?")
        if link.joined:
            return answer
        if isinstance(answer, str):
            return self._drop(key, answer)
        link.joined = True
        self._arrived.append(replace(answer, name=link.name, jobs=self._jobs or answer.jobs))
        return []

    def _drop(self, key: str, why: str) -> list[tuple[int, Message]]:
        link = self._links.pop(key)
        ray.kill(link.actor)
        self._not_before[key] = time.monotonic() + _RETRY_SECONDS
        if not link.joined:
            self._warn(f"{link.name} is left out: {why}")
        return [(worker, Ended(NODE_LOST)) for worker in link.keys]

    def close(self) -> None:
        calls = [link.actor.close.remote() for link in self._links.values()]
        if calls:
            ray.wait(calls, num_returns=len(calls), timeout=2)
        ray.shutdown()
        self._quiet.close()
