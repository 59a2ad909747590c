"""Grad mode and autocast. Each step is recorded with those in force, and regions are made later."""

from collections.abc import Callable, Collection, Sequence
from itertools import groupby
from typing import NamedTuple

import torch

from strategies.model.dtypes import symbol_of
from strategies.model.program import Region, Step


class Ambient(NamedTuple):
    """For each kind of context, the step that sets it as it is."""

    inference: Step = Step((), "inference_mode", (), {"mode": False})
    grad: Step = Step((), "enable_grad", ())
    autocast: Step = Step((), "autocast", (), {"enabled": False})

    @classmethod
    def now(cls) -> "Ambient":
        found = cls()
        if torch.is_inference_mode_enabled():
            found = found._replace(inference=Step((), "inference_mode", ()))
        elif not torch.is_grad_enabled():
            found = found._replace(grad=Step((), "no_grad", ()))
        for device in filter(torch.is_autocast_enabled, ("cpu", "cuda", "xpu", "mps")):
            dtype = symbol_of(torch.get_autocast_dtype(device))
            found = found._replace(autocast=Step((), "autocast", (), {"dtype": dtype}))
        return found

    @property
    def steps(self) -> tuple[Step, ...]:
        """The contexts that lead here from the default ones."""
        return tuple(own for own, plain in zip(self, Ambient(), strict=True) if own != plain)


def folded(
    steps: Sequence[tuple[Step, Ambient]],
    outside: Ambient,
    outputs: Collection[str],
    new_name: Callable[[], str],
    kind: int = 0,
) -> tuple[Step, ...]:
    """The steps, with each run of them whose context is not that `outside` put into a region."""
    if kind == len(outside):
        return tuple(step for step, _ in steps)
    body: list[Step] = []
    done = 0
    for context, group in groupby(steps, lambda item: item[1][kind]):
        run = list(group)
        done += len(run)
        needed = {*outputs, *(name for step, _ in steps[done:] for name in step.reads)}
        inner = folded(run, outside, needed, new_name, kind + 1)
        body += inner if context == outside[kind] else [_within(context, inner, needed, new_name)]
    return tuple(body)


def _within(
    holder: Step, body: tuple[Step, ...], needed: Collection[str], new_name: Callable[[], str]
) -> Step:
    """What is `needed` after the region keeps its name there, and gets a new one inside."""
    inner = {name: new_name() for step in body for name in step.targets if name in needed}
    region = Region((), body, tuple(inner)).renamed(lambda name: inner.get(name, name))
    return Step(tuple(inner), holder.op, (), holder.kwargs, len(inner) > 1, (region,))
