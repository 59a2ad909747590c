"""A launcher starts workers and talks to them, on this machine or on the nodes of a cluster."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from fuzz.campaign.devices import Device
from fuzz.campaign.tasks import Plan, Report, Task
from fuzz.results.verdict import Target
from fuzz.store.history import Machine


@dataclass(frozen=True)
class Node:
    """A machine that can take `jobs` workers. The local one has no name."""

    devices: Sequence[Device]
    jobs: int
    name: str = ""


@dataclass(frozen=True)
class WorkerSpec:
    """What a worker is for. When its process ends, another is started from the same spec."""

    backend: str
    device: Device
    plan: Plan = Plan()
    environment: Mapping[str, str] = field(default_factory=dict)
    node: str = ""

    @property
    def target(self) -> Target:
        return Target(self.backend, self.device.kind)

    @property
    def name(self) -> str:
        name = f"{self.backend} on {self.device.name}"
        return f"{name} of {self.node}" if self.node else name


WORN, STUCK, NODE_LOST = "worn out", "stuck", "the loss of its node"


@dataclass(frozen=True)
class Ended:
    """A worker's process is gone. `cause` is a signal, an exit code, or one of the above."""

    cause: str
    last_words: str = ""


Message = Machine | Report | Exception | Ended


class Launcher(Protocol):
    def arrivals(self) -> list[Node]:
        """The nodes that have become usable since the last call."""

    def start(self, key: int, spec: WorkerSpec) -> None: ...
    def send(self, key: int, task: Task) -> None: ...
    def stop(self, key: int) -> None: ...

    def poll(self, seconds: float) -> list[tuple[int, Message]]:
        """What the workers have to say, waiting this long for the first."""

    def close(self) -> None: ...
