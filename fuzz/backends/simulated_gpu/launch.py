"""Launches Inductor's kernels in the interpreter, in any of the ways that a GPU might."""

import copy
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from math import prod
from typing import Any
from unittest.mock import patch

import torch
from torch._inductor.runtime import triton_heuristics
from torch._inductor.runtime.hints import TRITON_MAX_BLOCK
from triton import cdiv, next_power_of_2

from fuzz.backends.simulated_gpu import eager
from fuzz.backends.simulated_gpu.watch import Watch, check_promises
from fuzz.torch_private import launches

# In these, blocks may be of any size and run in any order.
_PLAIN_GRIDS = ("Grid1D", "Grid2D", "Grid3D", "GridND", "Grid2DWithYZOverflow")
# A small block cuts a dimension into at most this many parts. Each costs the interpreter time.
_PARTS = {"XBLOCK": 4, "YBLOCK": 4, "R0_BLOCK": 4}
_OTHER_PARTS = 2
# With small blocks, a plain grid's second axis overflows into its third above this. Another kind of
# grid may do so whether or not its kernel was written for it, so it keeps the real limit.
_SHORT_AXIS = 3
# A config that would take more blocks and turns of a loop than this gets larger blocks. A
# sorting network has a hundred times the steps of another kernel.
_MAX_TURNS, _MAX_TURNS_OF_A_SORT = 48, 4


class Launcher:
    """Unless `builds` is off, `build` sees each kernel and its config as it is launched."""

    def __init__(self, build: Callable[[Any, Any], None]) -> None:
        self.builds = self.runs = True
        run = triton_heuristics.CachingAutotuner.run

        def launch(kernel: Any, *args: Any, **kwargs: Any) -> None:
            if not self.runs:
                return
            arguments = dict(zip(kernel.fn.arg_names, args, strict=False))
            # With no clock to go by, the config that is quickest to interpret wins.
            config = min(kernel.configs, key=lambda c: prod(_turns(c.kwargs, arguments).values()))
            if self.builds:
                build(kernel, config)
            _launch(partial(run, kernel, **kwargs), kernel, config, args)

        patch.object(triton_heuristics.CachingAutotuner, "run", launch).start()
        launches.hooked()


def _launch(run: Callable[..., Any], kernel: Any, config: Any, args: Any) -> None:
    hook, meta = launches.hooked(), kernel.inductor_meta
    arguments = dict(zip(kernel.fn.arg_names, args, strict=False))
    check_promises(kernel.triton_meta, arguments)
    is_plain = meta.get("grid_type") in _PLAIN_GRIDS
    if is_plain and not _has_least_blocks(meta):
        sorts = "sort_with_index" in kernel.fn.fn.__code__.co_names
        most = _MAX_TURNS_OF_A_SORT if sorts else _MAX_TURNS
        config = _resized(config, arguments, hook.way.has_small_blocks, most)
    hook.note(kernel, config)
    tensors = list(filter(torch.is_tensor, args))
    watch = Watch(tensors, is_plain, is_plain and hook.way.is_reversed)
    short = patch.object(triton_heuristics, "get_max_y_grid", lambda: _SHORT_AXIS)
    with (
        patch.object(kernel, "configs", [config]),
        short if is_plain and hook.way.has_small_blocks else nullcontext(),
        watch.over_a_launch(),
    ):
        run(*(eager.on_host(arg) if torch.is_tensor(arg) else arg for arg in args))


def _has_least_blocks(meta: dict[str, Any]) -> bool:
    is_a_limit = (key for key in meta if "min_" in key and "block" in key and "scan" not in key)
    return any(meta[key] for key in is_a_limit) or bool(meta.get("native_matmul"))


def _turns(blocks: dict[str, int], arguments: dict[str, Any]) -> dict[str, int]:
    """How many blocks it takes to cover each axis."""
    sizes = {key: arguments.get(f"{key.removesuffix('BLOCK').lower()}numel") for key in blocks}
    return {key: cdiv(size, blocks[key]) for key, size in sizes.items() if size}


def _resized(config: Any, arguments: dict[str, Any], is_small: bool, most_turns: int) -> Any:
    config = copy.deepcopy(config)
    blocks = config.kwargs
    sizes = _turns(dict.fromkeys(blocks, 1), arguments)
    for key, size in sizes.items() if is_small else ():
        part = next_power_of_2(size) // _PARTS.get(key, _OTHER_PARTS)
        blocks[key] = min(blocks[key], max(part, 1))
    largest = {key: TRITON_MAX_BLOCK.get(key.removesuffix("BLOCK"), 0) for key in sizes}
    while prod((turns := _turns(blocks, arguments)).values()) > most_turns:
        if not (growing := [key for key in sizes if blocks[key] < largest[key]]):
            break
        blocks[max(growing, key=turns.__getitem__)] *= 2
    return config
