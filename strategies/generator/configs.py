"""Draws how a program is compiled and called. The defaults get most of the weight."""

from collections.abc import Sequence
from dataclasses import replace

from hypothesis import strategies as st

from strategies.generator.choices import Choices, strategy_of
from strategies.generator.space import RunConfig as RunConfig
from strategies.model.program import CUDA_GRAPHS, FREEZING, Settings, Step
from strategies.model.syntax import parse_step

# Inductor options that users really set.
OPTIONS: tuple[dict[str, bool | int], ...] = (
    {"cpp_wrapper": True},
    {FREEZING: True},
    {"emulate_precision_casts": True},
    {"fallback_random": True},
    {"memory_planning": True},
    {"epilogue_fusion": False},
    {"pattern_matcher": False},
)
MODES = (CUDA_GRAPHS, "max-autotune-no-cudagraphs")

# `cpp.simdlen` is in bits, and 1 asks for scalar code, which every CPU has.
SCALAR_WIDTH = 1

# Weights by the number of calls and `same_tensors`. Dynamo makes a number symbolic when it first
# changes, so only a third call can meet a stale one.
_CALLS = {(1, False): 92, (2, False): 4, (3, False): 2, (3, True): 2}

# Flat chains over views and dtypes are the core of the search, and keep the larger part.
WIDE_SHARE = 0.42
# State and guards show their faults in later calls.
_WIDE_CALLS = {1: 5, 2: 4, 3: 2}
GRAD_OFF = tuple(map(parse_step, ("no_grad()", "inference_mode()")))
AUTOCASTS = tuple(parse_step(f"autocast(dtype={dtype})") for dtype in ("bfloat16", "float16"))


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


def widen(choose: Choices, config: RunConfig) -> RunConfig:
    """Sometimes the config as it is, and otherwise one that goes beyond flat chains."""
    settings = config.settings
    freezes = FREEZING in settings.options
    if config.same_tensors or not (freezes or choose.chance(WIDE_SHARE)):
        return config
    backward = not freezes and choose.chance(0.35)
    module = freezes or choose.chance(0.3)
    freezes = freezes or (module and not backward and choose.chance(0.4))
    has_context = freezes or choose.chance(0.3)
    settings = replace(
        settings,
        dynamic=settings.dynamic or choose.chance(0.12) or None,
        options={**settings.options, FREEZING: True} if freezes else settings.options,
        fullgraph=not choose.chance(0.1),
    )
    calls = choose.weighted(_WIDE_CALLS) if module or has_context else config.calls
    around = [_draw_around(choose, grad_off=freezes or (not backward and choose.chance(0.6)))]
    for _ in range(calls - 1):
        changes = not freezes and choose.chance(0.6)
        other = _draw_around(choose, choose.chance(0.6)) if choose.chance(0.7) else ()
        around.append(other if changes else around[0])
    constructs = not (module or has_context or not settings.fullgraph) or choose.chance(0.4)
    contexts = tuple(around) if has_context else ()
    return RunConfig(settings, backward, calls, False, contexts, module, constructs)


def _draw_around(choose: Choices, grad_off: bool) -> tuple[Step, ...]:
    contexts = (choose.pick(GRAD_OFF),) if grad_off else ()
    casts = not grad_off or choose.chance(0.3)
    return (*contexts, AUTOCASTS[choose.chance(0.25)]) if casts else contexts


def run_configs(vector_widths: Sequence[int] = (SCALAR_WIDTH,)) -> st.SearchStrategy[RunConfig]:
    """Configs. `vector_widths` are those to try besides the CPU's widest."""
    return strategy_of(lambda choose: draw_config(choose, vector_widths))
