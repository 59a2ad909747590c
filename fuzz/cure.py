"""Parts of a compiler that can be turned off. A cause is known by those that make it go away."""

import re
from dataclasses import dataclass
from enum import StrEnum, auto

VECTORISATION = "vectorisation"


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
    def variants(self) -> str:
        """What it has in common with the other numbered variants of one rewrite."""
        return re.sub(r"\d+$", "N", str(self))


@dataclass(frozen=True)
class Source:
    """A function of the compiler. `file` starts within its package, and is empty for C++."""

    function: str
    file: str = ""


@dataclass(frozen=True)
class Experiment:
    """How a trial's compiler differs from the real one."""

    off: tuple[Switch, ...] = ()
    # Without this, C++ kernels are not built and do nothing. Layouts and errors still show.
    builds: bool = True


@dataclass
class Survey:
    """What one compile did. `used` is in the order in which the parts last began to act."""

    used: dict[Switch, Source]
    # The generated kernels, or the last graph if no kernel was generated.
    generated: str = ""
