"""The hits of one queue that wait for triage, and which of them is next."""

from collections import Counter, defaultdict
from dataclasses import replace

from fuzz.campaign.sources import AS_GIVEN, Work
from fuzz.campaign.state import Pending
from fuzz.results.verdict import BUG, DEADLY_KINDS, KINDS, SILENT_KINDS, Hit
from fuzz.store.record import Case
from strategies.model.program import SPECIAL

# A guess at what a hit takes, which orders hits before any has been triaged.
_USUAL_SECONDS = 10.0
# A hit that has taken this long waits behind those that have not.
_SLOW_SECONDS = 60.0


class Backlog:
    def __init__(self) -> None:
        self.pending: list[Pending] = []
        self.in_triage: dict[int, Pending] = {}
        # The hits that triage has failed to explain.
        self.stuck: list[Pending] = []
        self._taken: Counter[object] = Counter()
        # How many of this run's findings each op is the only step of.
        self._blamed: Counter[tuple[str, bool]] = Counter()
        self._seconds: dict[Work | None, float] = defaultdict(float)
        self._causes: Counter[Work | None] = Counter()
        self._explained = 0

    def most_urgent(self) -> Pending | None:
        """A hit waits while another with its diagnosis is reduced, and is then a mere repeat."""
        busy = [item.case.diagnosis for item in self.in_triage.values() if item.case.diagnosis]

        def is_free(item: Pending) -> bool:
            own = item.case.diagnosis
            return not (own and any(other.explains(own) for other in busy))

        return min(filter(is_free, self.pending), key=self._urgency, default=None)

    def take(self) -> Case:
        chosen = self.most_urgent()
        assert chosen is not None
        self.pending = [item for item in self.pending if item is not chosen]
        self._taken[_sort_of(chosen.hit)] += not chosen.case.seconds
        case = replace(chosen.case)  # Each task has a case of its own, by which it is found again.
        self.in_triage[id(case)] = chosen
        return case

    def _urgency(self, item: Pending) -> tuple[float, ...]:
        """What is likely to be a new bug, and quick to reduce, comes first."""
        found, seconds = item.hit.divergence, self._seconds[item.origin] + _USUAL_SECONDS
        return (
            bool(item.known_as),
            item.case.seconds // _SLOW_SECONDS,
            found.severity != BUG,
            item.origin is not AS_GIVEN,
            not item.case.diagnosis,
            # No broad fault may flood triage.
            self._staleness(item),
            # The sources share its time by the causes that they have brought.
            _effort(item.hit) * seconds / (1 + self._causes[item.origin]),
            found.kind not in SILENT_KINDS,
            KINDS.index(found.kind),
        )

    def _staleness(self, item: Pending) -> int:
        """How often its like has been met: on file, in this run's triage, or in its findings."""
        blamed = sum(self._blamed[each] for each in _charges(item.hit))
        # A single step is diagnosed in seconds, which is too little to make it wait for a likeness.
        is_familiar = item.hit.is_familiar and len(item.hit.program.body) > 1
        return is_familiar + self._taken[_sort_of(item.hit)] + blamed

    def is_fresh(self, item: Pending) -> bool:
        """Whether it is likely to be a new cause."""
        return bool(item.case.diagnosis) or not (item.known_as or self._staleness(item))

    @property
    def fresh(self) -> int:
        return sum(map(self.is_fresh, self._all))

    def charge(self, origin: Work | None, seconds: float, is_over: bool) -> None:
        self._seconds[origin] += seconds
        self._explained += is_over

    def blame(self, finding: Hit) -> None:
        self._blamed.update(() if finding.program.ops[1:] else _charges(finding))

    def credit(self, origin: Work | None) -> None:
        self._causes[origin] += 1

    @property
    def _all(self) -> list[Pending]:
        return [*self.in_triage.values(), *self.pending]

    @property
    def waiting(self) -> int:
        return len(self._all)

    @property
    def owed(self) -> int:
        """How many of the waiting hits must be triaged before the run ends."""
        return sum(not item.known_as for item in self._all)

    def take_known(self) -> list[Pending]:
        """Take out the hits that their seeds' own records explain, and give them."""
        known = [item for item in self._all if item.known_as]
        self.pending = [item for item in self.pending if not item.known_as]
        self.in_triage = {key: item for key, item in self.in_triage.items() if not item.known_as}
        return known

    @property
    def seconds_per_hit(self) -> float:
        """How long triage takes here, which at first is a guess."""
        return (sum(self._seconds.values()) + _USUAL_SECONDS) / (self._explained + 1)

    @property
    def unexplained(self) -> list[Pending]:
        """The hits that may be bugs, and that have neither a file nor an excuse."""
        return [item for item in (*self._all, *self.stuck) if item.hit.divergence.severity == BUG]


def _effort(hit: Hit) -> float:
    """A guess at how many times the usual time it takes to get a new cause out of this hit."""
    is_special = any(getattr(base.values, "name", "") == SPECIAL for base in hit.program.bases)
    is_deadly = hit.divergence.kind in DEADLY_KINDS
    return len(hit.program.body) ** 0.5 * (2 if is_special else 1) * (4 if is_deadly else 1)


def _sort_of(hit: Hit) -> object:
    """Hits with this in common take turns with the others. It decides nothing but the order."""
    # A fault on one path of the code generator shows under any op.
    sort = hit.divergence.reason or hit.probe, hit.paths
    return sort if any(sort) else (frozenset(hit.program.ops), hit.divergence.kind)


def _charges(hit: Hit) -> set[tuple[str, bool]]:
    """An op that gives wrong strides is no likelier than another to give a wrong result."""
    return {(op, hit.divergence.kind in ("stride", "alias")) for op in hit.program.ops}
