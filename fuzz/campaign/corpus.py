"""Programs worth mutating: those that reached something new in the compiler, seeds and findings."""

from __future__ import annotations

import random
from collections.abc import Sequence

from strategies.program import Program

MAX_PROGRAMS = 1000
_PARENTS = 16
_FINDINGS_SHARE = 0.25


class Corpus:
    def __init__(self) -> None:
        self._reached: set[str] = set()
        self._programs: list[Program] = []
        self._worth: list[float] = []

    def offer(self, program: Program, reached: frozenset[str]) -> None:
        if new := reached - self._reached:
            self._reached |= new
            self._programs = [*self._programs[-MAX_PROGRAMS:], program]
            self._worth = [*self._worth[-MAX_PROGRAMS:], len(new) / (len(program.body) + 2)]

    def parents(self, findings: Sequence[Program], key: str) -> list[Program]:
        choose, count = random.Random(key), round(_PARENTS * _FINDINGS_SHARE)
        if not self._programs and findings:
            return choose.choices(findings, k=_PARENTS)
        own = choose.choices(self._programs, self._worth, k=_PARENTS) if self._programs else []
        return own[count:] + (choose.choices(findings, k=count) if findings else [])
