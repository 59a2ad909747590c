"""A bug is fixed only if the neighbours of its programs agree too."""

from collections.abc import Iterator
from functools import partial

import torch

from fuzz.results.verdict import Hit
from fuzz.store.record import Record
from fuzz.triage import surgery
from fuzz.triage.checker import Checker
from fuzz.triage.pipeline import Triage
from fuzz.triage.reducer import attempt
from fuzz.triage.takings import takings_of
from strategies.model.encoding import fingerprint
from strategies.model.program import Arg, Program, leaves

_MAX_NEIGHBOURS = 48
# Each that goes wrong costs a diagnosis, and may prove to have another cause.
_MAX_DIAGNOSED = 3
# A fix often looks for one value of a constant, and misses the others that people write.
_EDGES = (torch.finfo().min, torch.finfo().max, -torch.inf, 0.0)


def neighbours_of(hit: Hit) -> list[Program]:
    """The program with one thing changed: a constant, an argument, a layout, a size or values."""
    variants = (variant for taking in takings_of(hit) for variant in taking.variants)
    found = {fingerprint(each): each for each in (*_with_edges(hit.program), *variants)}
    return [each for each in found.values() if each != hit.program][:_MAX_NEIGHBOURS]


def _with_edges(program: Program) -> Iterator[Program]:
    for number, step in enumerate(program.body):
        if any(type(leaf) is float for leaf in leaves((*step.args, *step.kwargs.values()))):
            steps = (step.with_leaves(partial(_for_a_float, edge)) for edge in _EDGES)
            makers = (partial(surgery.with_step, program, number, each) for each in steps)
            yield from filter(None, map(attempt, makers))


def _for_a_float(new: float, leaf: Arg) -> Arg:
    return new if type(leaf) is float else leaf


def surviving_neighbour(record: Record, triage: Triage) -> Record | None:
    """The finding of a neighbour that still goes wrong at the site of this record's cause."""
    with triage.tester.on_one_hit():
        hits = Checker(triage.tester, record.hit.divergence).hits(neighbours_of(record.hit))
        shown = list(filter(None, hits))[:_MAX_DIAGNOSED]
        findings = filter(None, (triage.finding(triage.confirm(hit)) for hit in shown))
        return next((finding for finding in findings if _has_its_site(finding, record)), None)


def _has_its_site(finding: Record, record: Record) -> bool:
    """Its needs may be others, since the fix has taken some of the fault away."""
    ours, theirs = ([cure.op or cure.variants for cure in each.cures] for each in (finding, record))
    return (bool(ours) and ours == theirs) or finding.is_explained_by(record)
