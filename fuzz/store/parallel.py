"""Spreads the reading or writing of thousands of files over the cores."""

import gc
import os
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any, TypeVar

from fuzz.system.process import die_with_parent

T = TypeVar("T")
R = TypeVar("R")

_WORTH_FORKING = 500
_MAX_FORKS = 16
_jobs: list[Callable[[int], Any]] = []


def map_on_cores(function: Callable[[T], R], items: Sequence[T]) -> list[R]:
    """For plain Python work of about a millisecond an item. Items reach the forks unpickled."""
    if len(items) < _WORTH_FORKING or sys.platform != "linux" or threading.active_count() > 1:
        return list(map(function, items))
    cores = min(len(os.sched_getaffinity(0)), _MAX_FORKS)
    setup = (os.getpid(), lambda number: function(items[number]))
    with ProcessPoolExecutor(cores, get_context("fork"), _take_job, setup) as pool:
        return list(pool.map(_do_job, range(len(items)), chunksize=100))


def _take_job(parent: int, job: Callable[[int], Any]) -> None:
    die_with_parent(parent)
    gc.freeze()  # The collector would otherwise walk all that the parent holds.
    _jobs.append(job)


def _do_job(number: int) -> Any:
    return _jobs[0](number)
