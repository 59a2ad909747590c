"""Draws programs from a model: the whole of it first, then its ops and subgraphs, varied."""

import random
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from fuzz.models import variations
from fuzz.models.graph import Graph
from fuzz.models.programs import (
    INFERENCE,
    NO_GRAD,
    TRAINING,
    Mode,
    leading_to,
    parts_of,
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
# One block in this many starts with the whole model. The number of modes is no multiple of it.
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


@dataclass(frozen=True)
class Deck:
    """Numbers come in blocks of one model and one mode, which can share a compile.

    With a `focus`, each piece ends in one of those ops.
    """

    graphs: Sequence[Graph]
    block: int
    focus: Collection[str] = ()

    def program(self, seed: str, number: int) -> Program:
        """An `Aim`."""
        for piece in self.candidates(seed, number):
            if program := piece.program():
                return program
        raise Unreachable("eager refuses every variation")

    def candidates(self, seed: str, number: int) -> list[Piece]:
        """The first of these that eager takes is the piece with this number."""
        block, position = divmod(number, self.block)
        turn, which = divmod(block, len(self.graphs))
        graph, choose = self.graphs[which], random.Random(f"{seed}/{number}")
        mode = _MODES[(turn - 1) % len(_MODES)]
        if turn in (0, _WHOLE_EVERY):
            # At full size, the oracle would take minutes over a backward pass.
            mode = TRAINING if graph.is_training and not turn else INFERENCE
        elif mode.settings.mode and position >= _TUNED_PER_BLOCK:
            mode = INFERENCE
        wholes = [] if self.focus else _wholes(graph, turn, position, choose, mode)
        # The oracle's work grows with the tensors, so the first turns have small ones if they can.
        are_small = [turn < _WHOLE_EVERY and n < _ATTEMPTS // 2 for n in range(_ATTEMPTS)]
        return wholes or [self._subgraph(graph, choose, mode, small) for small in are_small]

    def _subgraph(self, graph: Graph, choose: random.Random, mode: Mode, is_small: bool) -> Piece:
        """Each op has an equal chance to end it, however often the model calls that op."""
        ops = sorted({node.step.op for node in graph.nodes})
        op = choose.choice([op for op in ops if op in self.focus] or ops)
        last = choose.choice([n for n, node in enumerate(graph.nodes) if node.step.op == op])
        numbers = leading_to(graph, last, _pick(choose, _LENGTHS))
        return Piece(_varied(graph, choose, mode, is_small), numbers, mode)


def _wholes(
    graph: Graph, turn: int, position: int, choose: random.Random, mode: Mode
) -> list[Piece]:
    parts = list(parts_of(graph))
    if turn in (0, _WHOLE_EVERY):
        # Judging real images takes most of a minute, so they wait for the second time.
        steady = without_dropout(graph)
        graphs = [variations.smaller(steady), steady] if turn == 0 else [steady]
        return [Piece(each, part, mode) for part in parts[position:][:1] for each in graphs]
    tries = 0 if turn % _WHOLE_EVERY or position else _ATTEMPTS
    varied = (_varied(graph, choose, mode, is_small=n < tries // 2) for n in range(tries))
    return [Piece(each, choose.choice(parts), mode) for each in varied]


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
