"""Two records of one cause as one. The result is the same in any order and any grouping."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from packaging.version import Version

from fuzz.store import history
from fuzz.store.folder import size
from fuzz.store.history import Build, Sighting
from fuzz.store.record import Record
from fuzz.verdict import BUG

K = TypeVar("K")
V = TypeVar("V")


def join(first: Record, second: Record) -> Record:
    """One of the programs, with both histories and everyone's notes."""
    if repr(first) == repr(second):
        return first
    ours, theirs = ({(s.device, s.model): s for s in each.seen} for each in (first, second))
    seen = _union(ours, theirs, _sightings)
    return replace(
        # An older release's program may no longer show the cause, which would then read as fixed.
        max(sorted((first, second), key=_rank), key=_newest_release),
        blame=max(first.blame, second.blame),
        triggers=tuple(_distinct([*first.triggers, *second.triggers])),
        seen=tuple(seen.values()),
        notes=_union(first.notes, second.notes, _notes),
        comments=_union(first.comments, second.comments, _lines),
    )


def _newest_release(record: Record) -> Version:
    return max((history.age(item.last) for item in record.seen if item.last), default=Version("0"))


def _rank(record: Record) -> tuple[Any, ...]:
    """Orders records by fields that a join never mixes, so the order of joins does not matter."""
    own = (record.program, record.target, record.title, record.divergence, record.stage)
    return record.hit.divergence.severity != BUG, size(record.program), repr(own)


def _union(first: Mapping[K, V], second: Mapping[K, V], both: Callable[[V, V], V]) -> dict[K, V]:
    either = {**first, **second}
    return {
        key: both(first[key], second[key]) if key in first and key in second else either[key]
        for key in sorted(either, key=repr)
    }


def _distinct(items: Iterable[V]) -> list[V]:
    by_text = {repr(item): item for item in items}
    return [by_text[text] for text in sorted(by_text)]


def _lines(first: list[str], second: list[str]) -> list[str]:
    return first if first == second else _distinct([*first, *second])


def _notes(first: Any, second: Any) -> Any:
    """Notes that differ are both kept, in a list."""
    if first is None or second is None or repr(first) == repr(second):
        return second if first is None else first
    return _distinct(
        n for note in (first, second) for n in (note if isinstance(note, list) else [note])
    )


def _sightings(first: Sighting, second: Sighting) -> Sighting:
    def pick(choose: Callable[..., Any], key: str) -> Build | None:
        builds = filter(None, (getattr(first, key), getattr(second, key)))
        return choose(builds, key=lambda build: (history.age(build), repr(build)), default=None)

    last, fixed = pick(max, "last"), pick(max, "fixed")
    if fixed and last and history.age(fixed) < history.age(last):
        fixed = None  # It has shown on a later build.
    counts = max((item.shown > 0, item.tries, item.shown) for item in (first, second))
    builds = pick(min, "first"), last, fixed, pick(max, "absent")
    return Sighting(first.device, first.model, counts[2], counts[1], *builds)
