"""A traced model as plain data, which needs no torch and holds none of the model's values."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from strategies.model.example import Example
from strategies.model.program import Base, Step


class Origin(NamedTuple):
    """The path of the module that ran an op, and the nearest line of the user's own code."""

    module: str = ""
    line: str = ""

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.module and f"module {self.module}", self.line)))


@dataclass(frozen=True)
class Node:
    """A step, with the grad mode and autocast that it ran under, as `Ambient` has them."""

    step: Step
    contexts: tuple[Step, ...]
    origin: Origin = Origin()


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
    # The nodes that are checked together. A part that repeats an earlier one is left out.
    parts: Sequence[range] = ()
    custom_ops: Sequence[Example] = field(default=(), repr=False)

    @property
    def calls(self) -> int:
        return len(self.nodes) + sum(self.left_out.values())

    def origins_of(self, steps: Iterable[Step]) -> list[str]:
        """Where the model has these steps of one of its programs, which keep their names."""
        places = {_key(node.step): node.origin for node in self.nodes}
        found = ((step, places.get(_key(step))) for step in steps)
        return [f"{step.op} in {self.name}: {origin}" for step, origin in found if origin]

    def as_json(self) -> dict[str, object]:
        counts = {"ops": self.calls, "expressed": len(self.nodes), "left_out": dict(self.left_out)}
        counts["custom_ops"] = [example.name for example in self.custom_ops]
        return {"model": self.name, **counts, "triggers_of": list(self.causes)}

    def describe(self) -> list[str]:
        lines = [f"{self.name}: {len(self.nodes)} of its {self.calls} ops are expressed"]
        if self.left_out:
            named = ", ".join(f"{op} ({count})" for op, count in self.left_out.items())
            lines.append(f"  left out: {named}")
        if self.parts[1:]:
            checked = sum(map(len, self.parts))
            repeats = f"; the other {len(self.nodes) - checked} ops repeat those"
            lines.append(
                f"  it is checked in {len(self.parts)} parts"
                + repeats * (checked < len(self.nodes))
            )
        lines.append(f"  shipped causes whose triggers it holds: {len(self.causes) or 'none'}")
        return lines + [f"    {file}: {title}" for file, title in self.causes.items()]


def _key(step: Step) -> object:
    """A step that works in place has no name of its own."""
    return step.op, step.targets or step.reads
