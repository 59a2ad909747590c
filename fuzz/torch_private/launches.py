"""Launches Inductor's Triton kernels under a config of our choice, whichever wins the timing."""

import copy
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any
from unittest.mock import patch
from weakref import WeakKeyDictionary

from fuzz.results.verdict import Configs

# With these, a kernel would go on from its one config to others, by timing again.
_NO_MORE_TUNING = {"coordinate_descent_tuning": False, "dynamic_scale_rblock": False}
_DOES_NOT_FIT = "No valid triton configs|out of resource|invalid configuration"


@dataclass(frozen=True)
class Way:
    """Each kernel takes its config of this number, or else its last. None is the autotuner's own.

    Only a simulated GPU heeds the other fields.
    """

    config: int | None = None
    has_small_blocks: bool = False
    is_reversed: bool = False


class Launches:
    """`most` is the most configs that a kernel has had, and `launched` those that were chosen."""

    def __init__(self) -> None:
        from torch._inductor.runtime import triton_heuristics as heuristics

        self.way, self.most = Way(), 1
        self.launched: Configs = {}
        # For each kernel: its configs, each with what makes the same kernel with only that one.
        self._pinned: WeakKeyDictionary[Any, list[tuple[Any, Callable[[], Any]]]]
        self._pinned = WeakKeyDictionary()
        self._autotune, self._run = heuristics.cached_autotune, heuristics.CachingAutotuner.run
        patch.object(heuristics, "cached_autotune", self._tuned).start()
        patch.object(
            heuristics.CachingAutotuner, "run", lambda *args, **more: self._launch(*args, **more)
        ).start()

    def begin(self, way: Way) -> None:
        self.way, self.most, self.launched = way, 1, {}

    def note(self, kernel: Any, config: Any) -> None:
        sizes = {key: value for key, value in config.kwargs.items() if type(value) is int}
        warps = {"num_warps": config.num_warps, "num_stages": config.num_stages}
        self.launched[kernel.fn.__name__] = sizes | warps

    def _tuned(self, size_hints: Any, configs: list[Any], *args: Any, **kwargs: Any) -> Any:
        def autotune(some: list[Any], function: Any, meta: dict[str, bool]) -> Any:
            # It takes keys out of the dictionaries that it is given.
            named = {key: copy.copy(value) for key, value in kwargs.items()}
            named["inductor_meta"] = (named.get("inductor_meta") or {}) | meta
            return self._autotune(size_hints, some, *map(copy.copy, args), **named)(function)

        def decorate(function: Any) -> Any:
            kernel, distinct = autotune(configs, function, {}), {str(c): c for c in configs}
            self._pinned[kernel] = [
                (config, cache(partial(autotune, [config], function, _NO_MORE_TUNING)))
                for config in distinct.values()
            ]
            return kernel

        return decorate

    def _launch(self, kernel: Any, *args: Any, **kwargs: Any) -> Any:
        choices = self._pinned.get(kernel, [])
        self.most = max(self.most, len(choices))
        if self.way.config is None or len(choices) < 2:
            return self._run(kernel, *args, **kwargs)
        config, pinned = choices[min(self.way.config, len(choices) - 1)]
        self.note(kernel, config)
        try:
            return self._run(pinned(), *args, **kwargs)
        except Exception as error:
            if not re.search(_DOES_NOT_FIT, str(error)):
                raise
        # The autotuner would never choose such a config.
        choices.remove((config, pinned))
        del self.launched[kernel.fn.__name__]
        return self._run(kernel, *args, **kwargs)


@cache
def hooked() -> Launches:
    """It acts on the kernels that are loaded from now on, for as long as the process lives."""
    return Launches()
