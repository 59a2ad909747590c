"""Launches Inductor's kernels in the interpreter, in any of the ways that a GPU might."""

import copy
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from unittest.mock import patch

import torch
from torch._inductor.runtime.triton_heuristics import CachingAutotuner
from triton import next_power_of_2

from fuzz.backends.simulated_gpu import eager
from fuzz.backends.simulated_gpu.watch import Watch

# In these, blocks may be of any size and run in any order.
_PLAIN_GRIDS = ("Grid1D", "Grid2D", "Grid3D", "GridND", "Grid2DWithYZOverflow")
# A small block cuts a dimension into at most this many parts. Each costs the interpreter time.
_PARTS = {"X": 4, "R0_": 4}
_OTHER_PARTS = 2


@dataclass(frozen=True)
class Way:
    """Each kernel takes its config of this number, or else its last."""

    config: int = 0
    has_small_blocks: bool = False
    is_reversed: bool = False


class Launcher:
    """`before` sees each kernel as it is launched. `configs` is the most that any has had."""

    def __init__(self, before: Callable[[Any, Any], None]) -> None:
        self.way, self.configs, self._before = Way(), 1, before
        run = CachingAutotuner.run

        def launch(kernel: Any, *args: Any, **kwargs: Any) -> Any:
            return self._launch(run, kernel, args, kwargs)

        patch.object(CachingAutotuner, "run", launch).start()

    def _launch(self, run: Callable[..., Any], kernel: Any, args: Any, kwargs: Any) -> Any:
        self.configs = max(self.configs, len(kernel.configs))
        config = kernel.configs[min(self.way.config, len(kernel.configs) - 1)]
        self._before(kernel, config)
        args = [eager.on_host(arg) if torch.is_tensor(arg) else arg for arg in args]
        is_plain = kernel.inductor_meta.get("grid_type") in _PLAIN_GRIDS
        if is_plain and self.way.has_small_blocks and not _has_least_blocks(kernel.inductor_meta):
            config = _with_small_blocks(config, dict(zip(kernel.fn.arg_names, args, strict=False)))
        watch = Watch(
            list(filter(torch.is_tensor, args)), is_plain, is_plain and self.way.is_reversed
        )
        with patch.object(kernel, "configs", [config]), watch.over_a_launch():
            return run(kernel, *args, **kwargs)


def _has_least_blocks(meta: dict[str, Any]) -> bool:
    is_a_limit = (key for key in meta if "min_" in key and "block" in key and "scan" not in key)
    return any(meta[key] for key in is_a_limit) or bool(meta.get("native_matmul"))


def _with_small_blocks(config: Any, arguments: dict[str, Any]) -> Any:
    small = copy.deepcopy(config)
    for key, block in config.kwargs.items():
        axis = key.removesuffix("BLOCK")
        if size := arguments.get(f"{axis.lower()}numel"):
            part = next_power_of_2(size) // _PARTS.get(axis, _OTHER_PARTS)
            small.kwargs[key] = min(block, max(part, 1))
    return small
