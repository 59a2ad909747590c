"""A traced model as plain data, which needs no torch and holds none of the model's values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from strategies.model.program import Base, Step


@dataclass(frozen=True)
class Node:
    """A step, with the grad mode and autocast that it ran under, as `Ambient` has them."""

    step: Step
    contexts: tuple[Step, ...]


@dataclass(frozen=True)
class Slot:
    """What one of the model's tensors is like. `order` has its dimensions, outermost first."""

    base: Base
    order: tuple[int, ...]


@dataclass(frozen=True)
class Graph:
    """`left_out` counts, by name, the ops that no step can express."""

    name: str
    nodes: Sequence[Node] = field(repr=False)
    slots: Mapping[str, Slot] = field(repr=False)
    outputs: tuple[str, ...]
    batch: int
    is_training: bool
    left_out: Mapping[str, int] = field(default_factory=dict)
    # The files of the shipped causes whose triggers it holds, each with its title.
    causes: Mapping[str, str] = field(default_factory=dict, repr=False)
    # The same nodes and slots with one more row in the batch, if the model takes that.
    wider: "Graph | None" = field(default=None, repr=False)

    @property
    def calls(self) -> int:
        return len(self.nodes) + sum(self.left_out.values())

    def as_json(self) -> dict[str, object]:
        counts = {"ops": self.calls, "expressed": len(self.nodes), "left_out": dict(self.left_out)}
        return {"model": self.name, **counts, "triggers_of": list(self.causes)}

    def describe(self) -> list[str]:
        lines = [f"{self.name}: {len(self.nodes)} of its {self.calls} ops are expressed"]
        if self.left_out:
            named = ", ".join(f"{op} ({count})" for op, count in self.left_out.items())
            lines.append(f"  left out: {named}")
        lines.append(f"  shipped causes whose triggers it holds: {len(self.causes) or 'none'}")
        return lines + [f"    {file}: {title}" for file, title in self.causes.items()]
