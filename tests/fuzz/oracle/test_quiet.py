"""The oracle must not cry wolf."""

import pytest

from fuzz.store import files
from fuzz.store.folder import shipped
from fuzz.verdict import BUG, STRICT, Tally
from strategies.settings import Way
from strategies.stream import program_at
from strategies.values import VALUE_SETS
from tests.support import rounding
from tests.support.programs import verdicts

QUIET = [
    *files.find([shipped("seeds") / "quiet"]),
    shipped("seeds") / "founding/bicubic-uint8-resize.yaml",
]


@pytest.mark.parametrize("name", rounding.NAMES)
def test_a_backend_that_rounds_differently_gives_no_hit(name, tester_for):
    tester, tally = tester_for(f"tests.support.rounding:{name}"), Tally()
    programs = [program_at(name, n, way=Way(backward=n < 16)) for n in range(96)]
    for verdict in tester.test(programs, VALUE_SETS[1:]):
        tally.add(verdict.tally)
        # Dynamo has errors of its own, whatever the backend.
        assert [
            h
            for h in verdict.hits
            if h.divergence.severity != STRICT and h.divergence.kind != "error"
        ] == []
    assert tally.dismissed["rounding"] > 0
    assert tally.unjudged < 0.1 * tally.elements  # A small sample; the benchmark holds it to 3%.


@pytest.mark.parametrize("name", rounding.NAMES)
def test_the_quiet_programs_are_quiet_however_they_are_rounded(name):
    programs = [files.read(path).program for path in QUIET]
    assert len(programs) == 9
    judged = verdicts(f"tests.support.rounding:{name}", programs)
    assert [
        hit for verdict in judged for hit in verdict.hits if hit.divergence.severity == BUG
    ] == []
