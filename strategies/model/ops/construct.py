"""What the op table knows about a step that holds regions."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Construct:
    """`run` takes a function for each region, then the step's arguments, and returns a tuple.

    `spelling` is the same in Python, as a template that `source.py` fills. `fields` makes further
    fields for it from the text of the arguments, the keywords, and the number of `results`.
    """

    run: Callable[..., tuple[Any, ...]]
    spelling: str = ""
    regions: int = 1
    fields: Callable[..., dict[str, str]] = lambda args, **keywords: {}
    # A template for what must stand before the function, which it defines as `name`.
    definition: str = ""
    # How many leading arguments are not passed on to the regions.
    own_arguments: int = 0
    # For a region that is written in a `with` block. A caller may hold such a context too.
    context: Callable[..., AbstractContextManager[Any]] | None = None
    # Whether the first region returns its one output as it is, and not in a tuple.
    returns_bare: bool = False
    # The same meaning for the oracle, which follows it step by step. It may only pass values on,
    # test them and clone them. Without it, the oracle takes the whole step for one op.
    followed_as: Callable[..., tuple[Any, ...]] | None = None
    # Whether its results are the same whatever the random ops within it draw.
    for_any_stream: bool = False
    # Whether its last region is a backward pass, which runs later than the step.
    has_backward: bool = False
    # Whether it runs only one of its two regions.
    is_a_choice: bool = False
    # The keyword that numbers the operands to which it may write. The compiler takes its word.
    declares_writes_in: str = ""

    @property
    def is_closed(self) -> bool:
        """Whether its regions stand before the function, and so can read only their parameters."""
        return "{0}" in self.definition

    @property
    def is_inline(self) -> bool:
        """Whether its region is written in place, with no parameters."""
        return bool(self.context) or not self.spelling
