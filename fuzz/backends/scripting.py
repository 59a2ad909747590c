"""How an exported script, which has no `Backend` to ask, runs the reference and the subject."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto


class Style(Enum):
    """Each but the last has a writer in `fuzz/store/export/`."""

    TORCH_COMPILE = auto()  # a function against `torch.compile` of it
    EXPORT = auto()  # a function against its export, saved and loaded
    AOTI = auto()  # a function against the AOTInductor package of its export
    EAGER = auto()  # a function on contiguous CPU copies, against itself on the views
    MLX = auto()  # a function against `mx.compile` of it
    NONE = auto()  # for a subject that no script can run


@dataclass(frozen=True)
class Scripting:
    """The fields after `style` are for `Style.TORCH_COMPILE`."""

    style: Style = Style.TORCH_COMPILE
    # Whether `torch.compile` needs `backend=`.
    names_backend: bool = True
    # Inductor options, beyond the program's own.
    options: Mapping[str, str] = field(default_factory=dict)
    # Code to put on either side of the imports.
    before_torch: str = ""
    after_torch: str = ""
