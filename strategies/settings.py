"""Ways to compile and call a program. The defaults get most of the weight."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from hypothesis import strategies as st

from strategies.choices import Choices, strategy_of
from strategies.program import Settings

# Inductor options that users really set.
OPTIONS: tuple[dict[str, bool | int], ...] = (
    {"cpp_wrapper": True},
    {"freezing": True},
    {"emulate_precision_casts": True},
    {"fallback_random": True},
    {"memory_planning": True},
    {"epilogue_fusion": False},
    {"pattern_matcher": False},
)
MODES = ("reduce-overhead", "max-autotune-no-cudagraphs")

# `cpp.simdlen` is in bits, and 1 asks for scalar code, which every CPU has.
SCALAR_WIDTH = 1


@dataclass(frozen=True)
class Way:
    """What the programs of one batch must have in common."""

    settings: Settings = Settings()
    backward: bool = False
    calls: int = 1


def draw_way(choose: Choices, vector_widths: Sequence[int] = (SCALAR_WIDTH,)) -> Way:
    options: dict[str, bool | int] = {}
    if choose.chance(0.06):
        options |= choose.pick(OPTIONS)
    if vector_widths and choose.chance(0.06):
        options["cpp.simdlen"] = choose.pick(vector_widths)
    settings = Settings(
        dynamic=True if choose.chance(0.10) else None,
        mode=choose.pick(MODES) if choose.chance(0.03) else None,
        threads=choose.between(2, 4) if choose.chance(0.06) else 1,
        options=options,
    )
    calls = choose.between(2, 3) if choose.chance(0.08) else 1
    return Way(settings, backward=choose.chance(0.12), calls=calls)


def ways(vector_widths: Sequence[int] = (SCALAR_WIDTH,)) -> st.SearchStrategy[Way]:
    """Ways to compile. `vector_widths` are those to try besides the CPU's widest."""
    return strategy_of(lambda choose: draw_way(choose, vector_widths))
