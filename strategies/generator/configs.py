"""Draws how a program is compiled and called. The defaults get most of the weight."""

from collections.abc import Sequence
from dataclasses import dataclass

from hypothesis import strategies as st

from strategies.generator.choices import Choices, strategy_of
from strategies.model.program import Settings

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

# Weights by the number of calls and `same_tensors`. Dynamo makes a number symbolic when it first
# changes, so only a third call can meet a stale one.
_CALLS = {(1, False): 92, (2, False): 4, (3, False): 2, (3, True): 2}


@dataclass(frozen=True)
class RunConfig:
    """What the programs of one batch must have in common.

    With `same_tensors`, the calls differ only in their Python numbers.
    """

    settings: Settings = Settings()
    backward: bool = False
    calls: int = 1
    same_tensors: bool = False


def draw_config(choose: Choices, vector_widths: Sequence[int] = (SCALAR_WIDTH,)) -> RunConfig:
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
    return RunConfig(settings, choose.chance(0.12), *choose.weighted(_CALLS))


def run_configs(vector_widths: Sequence[int] = (SCALAR_WIDTH,)) -> st.SearchStrategy[RunConfig]:
    """Configs. `vector_widths` are those to try besides the CPU's widest."""
    return strategy_of(lambda choose: draw_config(choose, vector_widths))
