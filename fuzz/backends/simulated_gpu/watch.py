"""Watches an interpreted kernel for what is a fault even where the values come out right."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

import numpy as np
import torch
from torch import Tensor
from triton.runtime import interpreter

from fuzz.backends.simulated_gpu import KernelFault, eager
from fuzz.results.verdict import BROKEN_PROMISE, ILLEGAL_ACCESS, RACE, UNWRITTEN

_NOBODY, _SEVERAL = -1, -2


def check_promises(meta: dict[str, Any], arguments: dict[str, Any]) -> None:
    """Inductor tells Triton's compiler these things, which the interpreter takes no notice of."""
    names = list(meta["signature"])
    for (place,), attributes in meta["configs"][0].items():
        value = arguments.get(names[place], 0)
        number = value.data_ptr() if isinstance(value, Tensor) else value
        divisor = dict(map(tuple, attributes)).get("tt.divisibility")
        if divisor and not isinstance(number, float) and number % divisor:
            raise KernelFault(BROKEN_PROMISE)
    if any(arguments.get(name, value) != value for name, value in meta["constants"].items()):
        raise KernelFault(BROKEN_PROMISE)


class _Buffer:
    """For each byte, the block that has read it and the one that has changed it."""

    def __init__(self, tensor: Tensor) -> None:
        storage = eager.on_host(tensor).untyped_storage()
        self.start = storage.data_ptr()
        self.bytes = torch.empty(0, dtype=torch.uint8).set_(storage).numpy()
        self.reader, self.writer = np.full((2, storage.nbytes()), _NOBODY, np.int32)
        self.unwritten = eager.unwritten_bytes(tensor)


class Watch:
    """Races are not sought in a kernel whose blocks are meant to talk through memory."""

    def __init__(self, tensors: Sequence[Tensor], seeks_races: bool, is_reversed: bool) -> None:
        by_storage = {tensor.untyped_storage().data_ptr(): tensor for tensor in tensors}
        self._buffers = list(map(_Buffer, by_storage.values()))
        self._seeks_races, self._is_reversed = seeks_races, is_reversed
        self._block, self._fault = 0, ""

    @contextmanager
    def over_a_launch(self) -> Iterator[None]:
        builder = interpreter.interpreter_builder
        hooks = {
            "set_grid_idx": self._on_block,
            "create_masked_load": self._on_load,
            "create_masked_store": self._on_store,
            "create_atomic_rmw": self._on_atomic,
        }
        wrapped: Any = {name: hook(getattr(builder, name)) for name, hook in hooks.items()}
        with patch.multiple(builder, **wrapped):
            yield
        if self._fault:
            raise KernelFault(self._fault)

    def _on_block(self, enter: Callable[..., None]) -> Callable[..., None]:
        def hook(*place: int) -> None:
            self._block += 1
            pairs = zip(interpreter.interpreter_builder.grid_dim, place, strict=True)
            enter(*(size - 1 - at if self._is_reversed else at for size, at in pairs))

        return hook

    def _within(self, pointers: Any, mask: Any) -> tuple[Any, list[tuple[_Buffer, Any]]]:
        """The mask without its stray lanes, and the bytes of each buffer that the others reach."""
        width = max(pointers.get_element_ty().primitive_bitwidth // 8, 1)
        addresses, wanted = np.broadcast_arrays(pointers.data.astype(np.int64), mask.data)
        wanted, allowed, reached = wanted != 0, np.zeros_like(wanted, bool), []
        for buffer in self._buffers:
            offsets = addresses - buffer.start
            own = wanted & (offsets >= 0) & (offsets <= len(buffer.bytes) - width)
            if own.any():
                allowed |= own
                reached.append((buffer, (offsets[own][:, None] + np.arange(width)).ravel()))
        if (allowed != wanted).any():
            self._fault = ILLEGAL_ACCESS
        return interpreter.TensorHandle(allowed, mask.dtype), reached

    def _meets(self, blocks: Any) -> None:
        if self._seeks_races and ((blocks != _NOBODY) & (blocks != self._block)).any():
            self._fault = self._fault or RACE

    def _on_load(self, load: Callable[..., Any]) -> Callable[..., Any]:
        def hook(pointers: Any, mask: Any, *rest: Any, **named: Any) -> Any:
            mask, reached = self._within(pointers, mask)
            for buffer, places in reached:
                self._meets(buffer.writer[places])
                if buffer.unwritten is not None and buffer.unwritten[places].any():
                    self._fault = self._fault or UNWRITTEN
                readers = buffer.reader[places]
                is_first = (readers == _NOBODY) | (readers == self._block)
                buffer.reader[places] = np.where(is_first, self._block, _SEVERAL)
            return load(pointers, mask, *rest, **named)

        return hook

    def _on_store(self, store: Callable[..., Any]) -> Callable[..., Any]:
        def hook(pointers: Any, values: Any, mask: Any, *rest: Any, **named: Any) -> None:
            mask, reached = self._within(pointers, mask)
            olds = [buffer.bytes[places] for buffer, places in reached]
            store(pointers, values, mask, *rest, **named)
            # Two writes to one place may be the program's own doing, and are left to the oracle.
            for (buffer, places), old in zip(reached, olds, strict=True):
                changed = places[buffer.bytes[places] != old]
                self._meets(buffer.reader[changed])
                buffer.writer[changed] = self._block
                if buffer.unwritten is not None:
                    buffer.unwritten[places] = False

        return hook

    def _on_atomic(self, update: Callable[..., Any]) -> Callable[..., Any]:
        def hook(op: Any, pointers: Any, values: Any, mask: Any, *rest: Any, **named: Any) -> Any:
            mask, reached = self._within(pointers, mask)
            for buffer, places in reached:
                if buffer.unwritten is not None:
                    buffer.unwritten[places] = False
            return update(op, pointers, values, mask, *rest, **named)

        return hook
