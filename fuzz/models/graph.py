"""A traced model as plain data, which needs no torch and holds none of the model's values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from strategies.model.program import Base, Step

# A model with more than this is checked in consecutive parts.
_MAX_ELEMENTS, _MAX_NODES = 1 << 26, 400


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

    @property
    def parts(self) -> list[range]:
        """All its nodes, which for all but a large model is one range."""
        starts, elements = [0], 0
        for number, node in enumerate(self.nodes):
            weights = (self.slots[name].base for name in node.step.reads)
            own = sum(base.numel for base in weights if base.held)
            is_full = elements + own > _MAX_ELEMENTS or number - starts[-1] == _MAX_NODES
            if number > starts[-1] and is_full:
                starts.append(number)
                elements = 0
            elements += own
        return [range(*ends) for ends in pairwise([*starts, len(self.nodes)])]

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
