"""A bug is fixed only if the neighbours of its programs agree too."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, count, zip_longest

import torch

from fuzz.results.verdict import Hit
from fuzz.store.record import Record
from fuzz.triage import surgery
from fuzz.triage.checker import Checker
from fuzz.triage.pipeline import Triage
from fuzz.triage.reducer import attempt
from fuzz.triage.takings import takings_of
from strategies.model.encoding import fingerprint
from strategies.model.program import Arg, Program, Step, leaves

_MAX_NEIGHBOURS = 48
# Each that goes wrong costs a diagnosis, and may prove to have another cause.
_MAX_DIAGNOSED = 3
# A fix often looks for one value of a constant, and misses the others that people write.
_EDGES = (torch.finfo().min, torch.finfo().max, -torch.inf, 0.0)


def neighbours_of(hit: Hit) -> list[Program]:
    """The program with one thing changed: a constant, an argument, a layout, a size or values."""
    variants = (variant for taking in takings_of(hit) for variant in taking.variants)
    makers = (
        partial(surgery.with_step, hit.program, number, other)
        for number, step in enumerate(hit.program.body)
        for other in (*_with_edges(step), *_nudged(step))
    )
    near = filter(None, map(attempt, makers))
    mixed = filter(None, chain.from_iterable(zip_longest(near, variants)))
    found = {fingerprint(each): each for each in mixed}
    return [each for each in found.values() if each != hit.program][:_MAX_NEIGHBOURS]


def _leaves_of(step: Step) -> list[Arg]:
    return [*leaves((*step.args, *step.kwargs.values()))]


def _with_edges(step: Step) -> Iterator[Step]:
    if any(type(leaf) is float for leaf in _leaves_of(step)):
        yield from (step.with_leaves(partial(_for_a_float, edge)) for edge in _EDGES)


def _nudged(step: Step) -> Iterator[Step]:
    """With one whole number one higher. Reduction has left each about as low as it can be."""
    for place in range(len(_leaves_of(step))):
        if (other := step.with_leaves(partial(_raised_at, place, count()))) != step:
            yield other


def _raised_at(place: int, places: Iterator[int], leaf: Arg) -> Arg:
    return leaf + 1 if next(places) == place and type(leaf) is int else leaf


def _for_a_float(new: float, leaf: Arg) -> Arg:
    return new if type(leaf) is float else leaf


def surviving_neighbour(record: Record, triage: Triage) -> Record | None:
    """The finding of a neighbour that still goes wrong at the site of this record's cause."""
    with triage.tester.on_one_hit():
        hits = Checker(triage.tester, record.hit.divergence).hits(neighbours_of(record.hit))
        shown = list(filter(None, hits))[:_MAX_DIAGNOSED]
        findings = filter(None, (triage.finding(triage.confirm(hit)) for hit in shown))
        return next((finding for finding in findings if finding.is_left_of(record)), None)
