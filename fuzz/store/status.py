"""Whether a finding shows on the installed release, by its history. It imports no torch."""

from functools import cache
from importlib import metadata

from packaging.version import Version

from fuzz import backends
from fuzz.store.history import Sighting, age
from fuzz.store.record import Record

# In the order in which findings are listed.
LIVE, UNKNOWN, FIXED = STATUSES = ("live", "unknown", "fixed")


@cache
def installed(library: str) -> str:
    """Its version, or nothing."""
    return next((each.version for each in metadata.distributions(name=library)), "")


def release_for(record: Record) -> tuple[str, str]:
    library = backends.entry(record.target.backend).library
    return library, installed(library)


def status_of(record: Record) -> str:
    """It is live if it is so on any device model, and fixed if that is all that is known."""
    library, version = release_for(record)
    found = {_on(sighting, age({library: version})) for sighting in record.seen if version}
    return next((status for status in (LIVE, FIXED) if status in found), UNKNOWN)


def _on(sighting: Sighting, release: Version) -> str:
    # A version that cannot be read has the age 0.
    if sighting.fixed and Version("0") < age(sighting.fixed) <= release:
        return FIXED
    first, last = sighting.first, sighting.last
    return LIVE if first and last and age(first) <= release <= age(last) else UNKNOWN
