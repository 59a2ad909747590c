"""What the cheap tiers have reached, and the programs of theirs that are still to be compiled."""

import pickle
from bisect import insort
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from fuzz.campaign.backoff import Backoff
from fuzz.campaign.cost import cost_of
from fuzz.campaign.sources import Work
from fuzz.campaign.tasks import Lead
from fuzz.results.coverage import Feature, Kind, worth
from strategies.model.program import Program

# Leads come faster than they can be compiled. Beyond this many, the least promising are dropped.
_MAX_LEADS = 3000
# A program that a tier has found wrong goes before any that has only reached something new.
_WORTH_OF_A_SUSPECT = 300.0
# Less, if it resembles a known cause.
_WORTH_IF_FAMILIAR = 60.0
# The added worth of a lead that its tier could not judge.
_WORTH_IF_UNJUDGED = 20
# A lead of less worth is not compiled.
_LEAST_WORTH = 1
# A compile has a fixed cost of about this many small programs.
_FIXED_COST = 5


class _Waiting(NamedTuple):
    """A lead with what compiling it may bring, and what that costs."""

    value: float
    cost: float
    # Pickled, since it then takes a seventh of the memory.
    program: bytes

    @property
    def promise(self) -> float:
        return self.value / self.cost


def _cost(batch: Sequence[_Waiting]) -> float:
    return _FIXED_COST + sum(each.cost for each in batch)


def _rate(batch: Sequence[_Waiting]) -> float:
    return sum(each.value for each in batch) / _cost(batch)


def _best_batch(waiting: Sequence[_Waiting], most: int) -> Sequence[_Waiting]:
    """The first of them, as many as take the time of `most` plain ops."""
    costs = accumulate(each.cost for each in waiting)
    return waiting[: max(sum(cost <= most for cost in costs), 1)]


class Leads:
    def __init__(self) -> None:
        self.seen: set[Feature] = set()
        self._waiting: dict[tuple[Work, str], list[_Waiting]] = defaultdict(list)
        self._backoff = Backoff()
        self._spent: dict[Work, float] = defaultdict(lambda: _FIXED_COST)

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def fired(self) -> frozenset[str]:
        kinds = (Kind.PATTERN, Kind.MATCH)
        return frozenset(feature.name for feature in self.seen if feature.kind in kinds)

    def note(self, features: Iterable[Feature]) -> frozenset[Feature]:
        """Add these, and return those that were new."""
        new = frozenset(features) - self.seen
        self.seen |= new
        return new

    def add(self, lead: Lead, work: Work) -> frozenset[Feature]:
        """Returns the features that no other worker had reached first."""
        lead = replace(lead, features=self.note(lead.features))
        if lead.suspicion:
            value = _WORTH_IF_FAMILIAR if lead.is_familiar else _WORTH_OF_A_SUSPECT
            value *= self._backoff.is_due(lead.suspicion)
        else:
            value = worth(lead.features) + _WORTH_IF_UNJUDGED * lead.is_unjudged
        if value < _LEAST_WORTH:
            return lead.features
        new = _Waiting(value, cost_of(lead.program), pickle.dumps(lead.program))
        # A program that goes wrong in two ways is two leads.
        if new not in (waiting := self._waiting[work, lead.batch]):
            insort(waiting, new, key=lambda each: -each.promise)
            if sum(map(len, self._waiting.values())) > _MAX_LEADS:
                least = min(self._waiting, key=lambda key: self._waiting[key][-1].promise)
                self._remove(least, slice(-1, None))
        return lead.features

    def take(self, most: int) -> tuple[Work, list[Program]]:
        """The most promising leads that can share a compile, and the work that gave them.

        The kinds of work share the compiles by the root of what they promise. Else the cheapest
        leads, which are single ops, would keep every other waiting for as long as they came.
        """
        batches = {key: _best_batch(waiting, most) for key, waiting in self._waiting.items()}
        key = max(batches, key=lambda key: _rate(batches[key]) ** 0.5 / self._spent[key[0]])
        taken = batches[key]
        self._spent[key[0]] += _cost(taken)
        self._remove(key, slice(len(taken)))
        return key[0], [pickle.loads(lead.program) for lead in taken]

    def _remove(self, key: tuple[Work, str], leads: slice) -> None:
        del self._waiting[key][leads]
        if not self._waiting[key]:
            del self._waiting[key]
