"""A released import path."""

from collections.abc import Mapping

from hypothesis.strategies import SearchStrategy

from strategies.generator import programs as current
from strategies.model.program import Program
from strategies.palette import USUAL, Palette
from strategies.settings import Way


def programs(
    focus: str | None = None,
    way: Way | None = None,
    damping: Mapping[str, float] | None = None,
    palette: Palette = USUAL,
) -> SearchStrategy[Program]:
    return current.programs(focus, way, damping, palette)
