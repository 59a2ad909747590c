"""An endless, numbered sequence of programs for a seed.

An ordinary Hypothesis run repeats itself, and its examples depend on one another. Here each
program comes from its own random bytes, so any worker can draw any number, in any order.
"""

import random
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import count
from typing import Any, TypeVar

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from strategies.generator.choices import strategy_of
from strategies.generator.configs import SCALAR_WIDTH, RunConfig, run_configs, widen
from strategies.generator.programs import programs
from strategies.generator.space import DEFAULT_SPACE, SearchSpace
from strategies.model.program import Program

T = TypeVar("T")

# This many programs in a row have the same config, so that they can share a build.
BLOCK = 8

_ENTROPY_BYTES = 8192
_MAX_TRIES = 12


class Unreachable(ValueError):
    """A strategy rejects everything."""


def _sampler() -> Callable[[st.SearchStrategy[Any], bytes], list[Any]]:
    # One test serves every strategy: making a test costs more than drawing a program.
    wanted: list[st.SearchStrategy[Any]] = []
    drawn: list[Any] = []

    @settings(database=None, deadline=None, suppress_health_check=list(HealthCheck))
    @given(st.data())
    def keep(data: st.DataObject) -> None:
        drawn.append(data.draw(wanted[0]))

    feed = keep.hypothesis.fuzz_one_input  # type: ignore[attr-defined]

    def sample(strategy: st.SearchStrategy[Any], entropy: bytes) -> list[Any]:
        wanted[:], drawn[:] = [strategy], []
        feed(entropy)
        return drawn

    return sample


_sample = _sampler()


def example(strategy: st.SearchStrategy[T], key: str) -> T:
    """The example of `strategy` that `key` stands for."""
    source = random.Random(key)
    for tries in count():
        if drawn := _sample(strategy, source.randbytes(_ENTROPY_BYTES)):
            return drawn[0]
        if tries == _MAX_TRIES:
            break
    raise Unreachable(f"nothing could be drawn in {_MAX_TRIES} tries")


def config_at(
    seed: int | str, number: int, vector_widths: Sequence[int] = (SCALAR_WIDTH,), wide: bool = False
) -> RunConfig:
    """How program `number` of the sequence for `seed` is compiled and called.

    With `wide`, some blocks go beyond flat chains. The other blocks stay as they are.
    """
    return _config_of_block(seed, number // BLOCK, tuple(vector_widths), wide)


@lru_cache(maxsize=1)
def _config_of_block(
    seed: int | str, block: int, vector_widths: tuple[int, ...], wide: bool
) -> RunConfig:
    # Every seed's programs depend on the text of these keys.
    config = example(run_configs(vector_widths), f"{seed}/way/{block}")
    if not wide:
        return config
    return example(strategy_of(lambda choose: widen(choose, config)), f"{seed}/wide/{block}")


def program_at(
    seed: int | str,
    number: int,
    focus: str | None = None,
    vector_widths: Sequence[int] = (SCALAR_WIDTH,),
    damping: Mapping[str, float] | None = None,
    config: RunConfig | None = None,
    space: SearchSpace = DEFAULT_SPACE,
) -> Program:
    """Program `number` of the sequence for `seed`. See `programs` for the other arguments."""
    config = config or config_at(seed, number, vector_widths)
    return example(programs(focus, config, damping, space), f"{seed}/{number}")
