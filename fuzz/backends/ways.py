"""Makes a call once for each way in which a GPU might launch its kernels, and keeps the worst."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from fuzz.backends.observation import Observation
from fuzz.results.verdict import Configs
from fuzz.torch_private import launches
from fuzz.torch_private.launches import Way
from strategies.model import memory
from strategies.model.eager import tensors_in

_OWN = Way()


class _Result(NamedTuple):
    sides: list[Observation]
    configs: Configs


class Ways:
    """`others` gives the ways besides the autotuner's, for kernels with up to so many configs.

    `pinned` holds the configs of the last call, if another way would have done better.
    """

    def __init__(self, others: Callable[[int], list[Way]]) -> None:
        self._others = others
        self.pinned: Configs = {}

    def once(self, call: Callable[[], list[Observation]], way: Way = _OWN) -> list[Observation]:
        hook = launches.hooked()
        hook.begin(way)
        self.pinned = {} if way == _OWN else hook.launched  # It is filled even if the call raises.
        try:
            return call()
        finally:
            hook.way = _OWN

    def worst(
        self, call: Callable[[], list[Observation]], eager: Callable[[int], Observation]
    ) -> list[Observation]:
        """For each member of the call, the result that is furthest from eager's."""
        hook = launches.hooked()
        results = [_Result(self.once(call), hook.launched)]
        results += [_Result(self.once(call, way), hook.launched) for way in self._others(hook.most)]
        self.pinned = {}
        return [self._worst_for(n, results, eager) for n in range(len(results[0].sides))]

    def _worst_for(
        self, member: int, results: Sequence[_Result], eager: Callable[[int], Observation]
    ) -> Observation:
        first, *others = sides = [result.sides[member] for result in results]
        if not any(any(_mismatches(first, other)) for other in others):
            return first
        expected = eager(member)
        counts = [_mismatches(expected, side) for side in sides]
        # On a real GPU, only a config that we have chosen is known by name.
        worst = max(range(len(sides)), key=lambda n: (counts[n], bool(results[n].configs)))
        if min(counts) != counts[worst]:
            self.pinned = results[worst].configs
        return sides[worst]


def _tensors(seen: Observation) -> list[Tensor | None]:
    outputs = tensors_in(list(seen.outputs.values()))
    return [*outputs, *map(seen.contents, seen.bases), *(base.grad for base in seen.bases.values())]


def _mismatches(expected: Observation, actual: Observation) -> tuple[int, ...]:
    """How many elements are far off, and how many are off by more than a few roundings."""
    pairs = [
        (first.detach().cpu(), second.detach().cpu())
        for first, second in zip(_tensors(expected), _tensors(actual), strict=False)
        if first is not None and second is not None
        if (first.shape, first.dtype) == (second.shape, second.dtype)
        if not (memory.overruns(first) or memory.overruns(second))
    ]

    def count(first: Tensor, second: Tensor, is_far: bool) -> int:
        is_inexact = first.is_floating_point() or first.is_complex()
        room = (0.05 if is_far else 4 * torch.finfo(first.dtype).eps) if is_inexact else 0
        return int((~torch.isclose(first, second, room, room, equal_nan=True)).sum())

    return tuple(sum(count(*pair, is_far) for pair in pairs) for is_far in (True, False))
