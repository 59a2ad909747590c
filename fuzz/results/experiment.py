"""The parts of a compiler that an experiment can turn off, and what it sees of them."""

import re
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

VECTORISATION = "vectorisation"
# Stands between the names of a function and of one that is defined in it.
WITHIN = "/"


class Layer(StrEnum):
    """What sort of thing a switch turns off."""

    META = auto()  # an op's rule for fake tensors. The real kernel answers in its place.
    DECOMPOSITION = auto()
    PASS = auto()
    PATTERN = auto()
    LOWERING = auto()  # The op goes to its eager fallback.
    SETTING = auto()  # a config option that guards one small piece of code
    FEATURE = auto()  # a large part, such as vectorisation, that holds many causes


@dataclass(frozen=True)
class Switch:
    layer: Layer
    # An op, a function, or a key of the table of options. It is only ever compared with names.
    name: str

    def __str__(self) -> str:
        return f"{self.layer} {self.name}"

    @property
    def op(self) -> str:
        """For one op's rule, that op without its overload, such as `aten.div`."""
        is_rule = self.layer in (Layer.META, Layer.DECOMPOSITION, Layer.LOWERING)
        return ".".join(self.name.split(".")[:2]) if is_rule else ""

    @property
    def variants(self) -> str:
        """What it has in common with the other numbered variants of one rewrite."""
        return re.sub(r"\d+$", "N", str(self))


class Code(NamedTuple):
    """A function of the compiler. `file` starts within its package, and is empty for C++."""

    function: str
    file: str = ""

    @property
    def outer(self) -> "Code":
        """The function that holds this one, or itself."""
        return Code(self.function.partition(WITHIN)[0], self.file)


class Ran(NamedTuple):
    """A line that has run, with its place in its function and in its file."""

    function: Code
    offset: int
    number: int


@dataclass(frozen=True)
class Experiment:
    """How a trial's compiler differs from the real one."""

    off: tuple[Switch, ...] = ()
    # Without this, C++ kernels are not built and do nothing. Layouts and errors still show.
    builds: bool = True
    # The functions and files whose lines are noted, with those of what they call.
    traced: tuple[Code, ...] = ()


@dataclass
class Survey:
    """What one compile did. `used` is in the order in which the parts last began to act."""

    used: dict[Switch, Code]
    # For each graph, forward and then backward, its kernels or else its last form.
    generated: list[str] = field(default_factory=list)
    lines: set[Ran] = field(default_factory=set)
    # The ways in which the code generator has arranged its loops, where it can tell.
    paths: set[str] = field(default_factory=set)
