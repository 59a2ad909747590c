"""The sources that a run with `--focus` draws from, and their shares of its time."""

from collections import Counter
from collections.abc import Iterable, Sequence

from fuzz.backends import GRAPH_PASSES, LOWERINGS
from fuzz.campaign.sources import BLIND, COMPILER, GPU_OPS, LEADS, SYMBOLS, TRIAGE, VARIANTS, Work
from fuzz.results.focus import Focus

# The cheapest tier that runs the files whose paths start so. Any other takes the compiler.
_TIERS = {
    LOWERINGS: (
        *("_inductor/lowering.py", "_inductor/decomposition.py"),
        *("_decomp/", "_refs/", "_prims"),
    ),
    GRAPH_PASSES: ("_inductor/fx_passes/", "_functorch/", "_dynamo/", "_meta_", "_subclasses/"),
}
_FLOORS = {TRIAGE: 0.33, LEADS: 0.1, VARIANTS: 0.1}
# For all the likely sources together, and for each of the others.
_LIKELY_SHARE, _UNLIKELY_SHARE = 0.4, 0.01
# A likely source is taken to have this many lines of its own more than it has shown.
_UNSEEN_LINES = 1


def _tier_for(file: str) -> str:
    return next((tier for tier, paths in _TIERS.items() if file.startswith(paths)), COMPILER)


class Focusing:
    """Every source is tried until one reaches the focus. From then on, the unlikely ones rest."""

    def __init__(self, foci: Sequence[Focus], sources: Iterable[Work]) -> None:
        self._foci, sources = foci, list(sources)
        tiers = {_tier_for(file) for focus in foci for file in focus.files}
        # A chain takes as long to compile as several loop nests or single ops.
        likely = [work for work in sources if work.tier in tiers and work is not BLIND]
        # An op with no code of its own is best reached by drawing that op.
        if any("aten." in hint for focus in foci for hint in focus.hints):
            ops = [work for work in sources if work is GPU_OPS or work.source == SYMBOLS]
            likely = [work for work in likely if work.tier != GRAPH_PASSES] + ops
        # The lines and entries that each has reached.
        self._likely: dict[Work, set[str]] = {work: set() for work in likely or sources}
        self._reached: set[str] = set()

    def note(self, work: Work, names: set[str]) -> None:
        if work in self._likely or (names - self._reached and work not in _FLOORS):
            self._likely.setdefault(work, set()).update(names)
        self._reached |= names

    def floors(self, kinds: Sequence[Work]) -> dict[Work, float]:
        """For those of them that are to have a turn, in the order of their first."""
        floors = {work: _FLOORS[work] for work in kinds if work in _FLOORS}
        # Any program may run the top of a pass. What counts is the lines that few sources reach.
        holders = Counter(name for names in self._likely.values() for name in names)
        weights = {
            work: _UNSEEN_LINES + sum(1 / holders[name] for name in names)
            for work, names in self._likely.items()
            if work in kinds
        }
        floors |= {
            work: _LIKELY_SHARE * own / sum(weights.values()) for work, own in weights.items()
        }
        if floors and all(self._reached & (focus.lines | focus.entries) for focus in self._foci):
            return floors
        return floors | {work: _UNLIKELY_SHARE for work in kinds if work not in floors}
