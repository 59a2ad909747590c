"""Draws programs from a model: the whole of it as given, and then its ops and subgraphs, varied."""

import random
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from fuzz.backends.limits import Limits
from fuzz.models import variations
from fuzz.models.graph import Graph
from fuzz.models.programs import (
    INFERENCE,
    NO_GRAD,
    TRAINING,
    Mode,
    leading_to,
    program_of,
    without_dropout,
)
from fuzz.triage.reducer import attempt
from strategies.generator.configs import AUTOCASTS, MODES
from strategies.generator.stream import Unreachable
from strategies.model.program import FREEZING, Program, Settings

T = TypeVar("T")

_FROZEN = Mode(Settings(options={FREEZING: True}))
# The blocks take these in turn, so that the usual ways to run a model all come early.
_MODES = (
    _FROZEN,
    TRAINING,
    INFERENCE,
    Mode(Settings(dynamic=True), held=False),
    Mode(around=(NO_GRAD, AUTOCASTS[0])),
    replace(TRAINING, held=False),
    Mode(around=(), held=False),
    replace(TRAINING, around=AUTOCASTS[:1]),
    _FROZEN,
    replace(TRAINING, settings=Settings(dynamic=True)),
    Mode(Settings(threads=3)),
    replace(_FROZEN, around=(NO_GRAD, AUTOCASTS[0])),
    Mode(Settings(mode=MODES[-1])),
)
# One block in this many starts with a variation of the whole model.
# The number of modes is no multiple of it.
_WHOLE_EVERY = 5
# Tuning builds several kernels for each product.
_TUNED_PER_BLOCK = 2
_LENGTHS = {1: 4, 2: 3, 3: 3, 5: 3, 8: 2, 13: 1.5, 21: 0.7}
_DTYPES = {"": 12, "bfloat16": 2, "float16": 2, "float64": 1}
_BATCHES = (1, 2, 3, 5, 8)
_ORDERS = (variations.channels_last, variations.last_two_swapped)
_ATTEMPTS = 6


@dataclass(frozen=True)
class Piece:
    graph: Graph
    numbers: Sequence[int]
    mode: Mode

    def program(self) -> Program | None:
        """None if eager refuses it."""
        return attempt(partial(program_of, self.graph, self.numbers, self.mode))


# Gives pieces for a seed and a number. The first that eager takes is the one with that number.
Candidates = Callable[[str, int], list[Piece]]


def first_program(candidates: Candidates, seed: str, number: int) -> Program:
    """With its `candidates` given, this is an `Aim`."""
    for piece in candidates(seed, number):
        if program := piece.program():
            return program
    raise Unreachable("eager refuses every variation")


def as_given(graphs: Sequence[Graph], limits: Limits, seed: str, number: int) -> list[Piece]:
    """Each part of each model in turn, at full size, less the ops that break the limits."""
    graph, part = [(graph, part) for graph in graphs for part in graph.parts][number]
    # Nothing after a dropout could be judged.
    graph, mode = without_dropout(graph), _own_mode(graph)

    def is_allowed(node: int) -> bool:
        program = Piece(graph, [node], mode).program() if limits else None
        return not (program and limits.breach(program))

    return [Piece(graph, list(filter(is_allowed, part)), mode)]


@dataclass(frozen=True)
class Deck:
    """Numbers come in blocks of one model and one mode, which can share a compile.

    With a `focus`, each piece ends in one of those ops.
    """

    graphs: Sequence[Graph]
    block: int
    focus: Collection[str] = ()

    def candidates(self, seed: str, number: int) -> list[Piece]:
        block, position = divmod(number, self.block)
        turn, which = divmod(block, len(self.graphs))
        graph, choose = self.graphs[which], random.Random(f"{seed}/{number}")
        mode = _MODES[(turn - 1) % len(_MODES)]
        if not turn:
            mode = _own_mode(graph)
        elif mode.settings.mode and position >= _TUNED_PER_BLOCK:
            mode = INFERENCE
        if turn and not (self.focus or position or turn % _WHOLE_EVERY):
            varied = (_varied(graph, choose, mode, n < _ATTEMPTS // 2) for n in range(_ATTEMPTS))
            return [Piece(each, choose.choice(graph.parts), mode) for each in varied]
        # The oracle's work grows with the tensors, so the first turns have small ones if they can.
        are_small = [turn < _WHOLE_EVERY and n < _ATTEMPTS // 2 for n in range(_ATTEMPTS)]
        return [self._subgraph(graph, choose, mode, small) for small in are_small]

    def _subgraph(self, graph: Graph, choose: random.Random, mode: Mode, is_small: bool) -> Piece:
        """Each op has an equal chance to end it, however often the model calls that op."""
        ops = sorted({node.step.op for node in graph.nodes})
        op = choose.choice([op for op in ops if op in self.focus] or ops)
        last = choose.choice([n for n, node in enumerate(graph.nodes) if node.step.op == op])
        numbers = leading_to(graph, last, _pick(choose, _LENGTHS))
        return Piece(_varied(graph, choose, mode, is_small), numbers, mode)


def _own_mode(graph: Graph) -> Mode:
    return TRAINING if graph.is_training else INFERENCE


def _pick(choose: random.Random, weights: Mapping[T, float]) -> T:
    return choose.choices(list(weights), list(weights.values()))[0]


def _varied(graph: Graph, choose: random.Random, mode: Mode, is_small: bool = False) -> Graph:
    dtype, casts = _pick(choose, _DTYPES), any(step in AUTOCASTS for step in mode.around)
    if choose.random() < 0.4:
        graph = variations.with_batch(graph, choose.choice(_BATCHES))
    if choose.random() < 0.9:
        graph = without_dropout(graph)
    # On most CPUs, eager takes seconds for a real layer in half precision.
    if is_small or dtype or casts or choose.random() < 0.7:
        graph = variations.smaller(graph, weights_too=is_small or choose.random() < 0.5)
    if choose.random() < 0.35:
        graph = variations.with_order(graph, choose.choice(_ORDERS))
    return variations.with_dtype(graph, dtype) if dtype and not casts else graph
