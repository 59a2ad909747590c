"""Halves a long piece of a model that shows a fault, before the reducer gets it.

The reducer would try many edits, each at the price of compiling nearly the whole model.
"""

from dataclasses import replace

from fuzz.models.pieces import Piece
from fuzz.results.verdict import Hit
from fuzz.triage.checker import Checker
from fuzz.trial.tester import Tester
from strategies.model.program import Program

SHORT = 8
# The two halves share this many nodes, so that a pattern in the middle stays whole in one.
_OVERLAPS = (4, 12)


def narrowed(hit: Hit, piece: Piece, tester: Tester) -> Hit:
    real = Checker(tester, hit.divergence)
    for checker in [real] if (first := real.earliest(hit.program)).is_real else [first, real]:
        program = _program(_shortest(piece, checker), checker)
        if program and len(program.steps) < len(hit.program.steps):
            if shown := real.shows(program):
                return shown
    return hit


def _shortest(piece: Piece, checker: Checker) -> Piece:
    numbers = piece.numbers
    for overlap in _OVERLAPS if len(numbers) > SHORT else ():
        length = (len(numbers) + overlap) // 2
        for half in (numbers[:length], numbers[-length:]) if length < len(numbers) else ():
            shorter = replace(piece, numbers=half)
            if (program := _program(shorter, checker)) and checker.shows(program):
                return _shortest(shorter, checker)
    return piece


def _program(piece: Piece, checker: Checker) -> Program | None:
    program = piece.program()
    return program and checker.tester.backend.adapted(program)
