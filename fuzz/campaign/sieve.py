"""Tells which programs of a compile have reached the focus. The hits of the others are dropped."""

from collections.abc import Sequence

from fuzz.campaign.tasks import Report
from fuzz.results.coverage import Feature
from fuzz.results.focus import Focus, of_the_focus
from fuzz.results.verdict import DEADLY_KINDS, Verdict
from fuzz.trial.tester import Tester
from strategies.model.program import Program

OUTSIDE = "a hit outside the focus"


class Sieve:
    def __init__(self, tester: Tester, focus: Sequence[Focus]) -> None:
        self._tester, self._focus = tester, focus
        # The lines for which some program is known.
        self._placed: set[Feature] = set()

    def sift(self, programs: Sequence[Program], verdicts: list[Verdict], report: Report) -> None:
        for program, verdict in zip(programs, verdicts, strict=True):
            own: frozenset[Feature] | None = of_the_focus(verdict.reached)
            # A batch tells only what its members have reached together, and a death tells nothing.
            is_wanted = own and len(programs) > 1 and (verdict.hits or own - self._placed)
            if is_wanted or any(hit.divergence.kind in DEADLY_KINDS for hit in verdict.hits):
                alone = self._tester.reach(program, self._focus)
                own = None if alone is None else of_the_focus(alone)
            if own and own - self._placed:
                self._placed |= own
                report.near.append(program)
            elif own is not None and not own and verdict.hits:
                report.tally.dismissed[OUTSIDE] += len(verdict.hits)
                verdict.hits = []
        # What takes several members together must not be sought again in every batch.
        self._placed.update(*(of_the_focus(verdict.reached) for verdict in verdicts))
