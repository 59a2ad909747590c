"""Finds the earlier program that damaged a long-lived child, such as by trampling its heap."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from fuzz.trial.batch import Trial
from fuzz.trial.sandbox import Job
from strategies.model.program import Program

T = TypeVar("T")

# The search runs a child's history up to three times over.
_SEARCH_SECONDS = 600.0


def find_culprit(history: Sequence[Job], kills: Callable[[list[Trial]], bool]) -> Program | None:
    """`kills` says whether a fresh child dies of these trials, or of the victim after them."""
    deadline = time.monotonic() + _SEARCH_SECONDS

    def in_time(trials: list[Trial]) -> bool:
        return time.monotonic() < deadline and kills(trials)

    trial = _halved([job for job in history if isinstance(job, Trial)], in_time)
    if trial is None:
        return None
    return _halved(list(trial.programs), lambda part: in_time([replace(trial, programs=part)]))


def _halved(items: list[T], kills: Callable[[list[T]], bool]) -> T | None:
    """The one item that kills by itself, if there is one."""
    if not (items and kills(items)):
        return None
    while len(items) > 1:
        middle = len(items) // 2
        half = next(filter(kills, (items[middle:], items[:middle])), None)
        if half is None:
            return None
        items = half
    return items[0]
