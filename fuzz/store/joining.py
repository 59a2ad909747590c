"""Two records of one cause as one. The result is the same in any order and any grouping."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any, TypeVar

from packaging.version import Version

from fuzz import backends
from fuzz.results.verdict import BUG
from fuzz.store import history, notes
from fuzz.store.folder import size
from fuzz.store.history import Build, Sighting
from fuzz.store.record import Record

K = TypeVar("K")
V = TypeVar("V")
_MAX_RELATED = 5


def connected(
    records: Mapping[K, Record],
    are_linked: Callable[[Record, Record], bool],
    marks: Callable[[Record], Iterable[object]] = lambda _: [None],
) -> list[list[K]]:
    """The keys in groups. Only records with one of their `marks` in common can be linked."""
    groups = {key: [key] for key in records}
    bearers: dict[object, list[K]] = defaultdict(list)
    for key, record in records.items():
        own = list(dict.fromkeys(marks(record)))
        for other in [other for mark in own for other in bearers[mark]]:
            if groups[other] is groups[key] or not are_linked(record, records[other]):
                continue
            pairs = product(groups[key], groups[other])
            if not any(records[a].is_kept_apart_from(records[b]) for a, b in pairs):
                groups[other].extend(groups[key])
                groups |= dict.fromkeys(groups[key], groups[other])
        for mark in own:
            bearers[mark].append(key)
    return list({id(group): group for group in groups.values()}.values())


def causes_among(records: Mapping[K, Record]) -> list[list[K]]:
    """The keys in groups: copies of a file, files with one cause, and those that a person joins."""

    def marks(record: Record) -> list[object]:
        harms = [(d.harm, "" if d.gist else d.stage) for d in record.all_diagnoses]
        parts = [d.parts for d in record.all_diagnoses if d.parts]
        return [*record.signatures, *record.names_under(notes.SAME_AS), *harms, *parts]

    def are_linked(first: Record, second: Record) -> bool:
        pairs = (first, second), (second, first)
        is_told = any(a.names_under(notes.SAME_AS) & {*b.signatures} for a, b in pairs)
        return (
            is_told
            or first.is_copy_of(second)
            or (first.has_cause_of(second) and _fixes(first) == _fixes(second))
        )

    return connected(records, are_linked, marks)


def _fixes(record: Record) -> set[Version]:
    """Causes that were fixed in different releases are different, however alike they look."""
    return {history.age(sighting.fixed) for sighting in record.seen if sighting.fixed}


def with_related(record: Record, files: Mapping[Path, Record]) -> Record:
    """With the names of the files that go wrong in the same place, the most alike first."""

    def needs(each: Record) -> set[str]:
        return {need for diagnosis in each.all_diagnoses for need in diagnosis.needs}

    others = {path.name: other for path, other in files.items() if other is not record}
    names = sorted(name for name, other in others.items() if record.is_related_to(other))
    names.sort(key=lambda name: len(needs(record) ^ needs(others[name])))
    return replace(record, related=tuple(names[:_MAX_RELATED]))


def join(first: Record, second: Record) -> Record:
    """One record with every program, signature, history and note of both."""
    if repr(first) == repr(second):
        return first
    ours, theirs = ({(s.device, s.model): s for s in each.seen} for each in (first, second))
    # An older release's program may no longer show the cause, so the newest one leads.
    leader = max(sorted((first, second), key=_rank), key=_standing)
    witnesses = _by_finding([*first.witnesses, *second.witnesses])
    own = witnesses.pop(_finding(leader))
    # A name that comes from a cure is better than one that comes from ops.
    named = min(first, second, key=lambda r: (not any(map(_is_settled, r.witnesses)), r.signature))
    return replace(
        own,
        signature=named.signature,
        aliases=tuple(sorted({*first.signatures, *second.signatures} - {named.signature})),
        related=tuple(sorted({*first.related, *second.related})),
        others=tuple(sorted(witnesses.values(), key=_rank)),
        seen=tuple(_union(ours, theirs, _sightings).values()),
        notes=notes.joined(first.notes, second.notes),
        comments=_union(first.comments, second.comments, _lines),
    )


def _finding(record: Record) -> str:
    return repr((record.program, record.target, record.hit.divergence.kind))


def _by_finding(witnesses: Iterable[Record]) -> dict[str, Record]:
    """Each program once, with all its triggers and the most that is known of its cause."""
    found: dict[str, Record] = {}
    for new in witnesses:
        old = found.get(_finding(new), new)
        best = max(old, new, key=_knowledge)
        triggers = tuple(_distinct([*old.triggers, *new.triggers]))
        releases = {each.release: each for one in (old, new, best) for each in one.diagnoses}
        diagnoses = tuple(releases[release] for release in sorted(releases, reverse=True))
        found[_finding(new)] = replace(best, triggers=triggers, diagnoses=diagnoses)
    return found


def _is_settled(record: Record) -> bool:
    """Whether its cure has been found, or it has been shown to be no bug."""
    return bool(record.cures) or record.is_dismissed


def _knowledge(record: Record) -> tuple[Any, ...]:
    details = (record.title, record.divergence, record.stage, record.cures, record.generated)
    diagnoses = [(each.release, each.name) for each in record.diagnoses]
    is_bug = record.hit.divergence.severity == BUG
    return bool(diagnoses), _is_settled(record), is_bug, record.blame, repr(details), diagnoses


def _standing(record: Record) -> tuple[Version, bool]:
    """Within a release, the leader is for the backend that users run."""
    own_compiler = backends.compiler_of(record.target.backend) == record.target.backend
    return _newest_release(record), own_compiler


def _newest_release(record: Record) -> Version:
    return max((history.age(item.last) for item in record.seen if item.last), default=Version("0"))


def _rank(record: Record) -> tuple[Any, ...]:
    """Orders records by fields that a join never mixes, so the order of joins does not matter."""
    minor = record.hit.divergence.severity != BUG
    return minor, size(record.program), _finding(record)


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
