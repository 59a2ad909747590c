"""On which devices and builds a finding has shown, and where it has stopped showing."""

from dataclasses import dataclass, replace

from packaging.version import Version

from fuzz import backends

# `torch` and `commit`, or `mlx`, with `triton`, `compiler` or `driver` where they play a part.
Build = dict[str, str]

# Runs of a program that confirm it on a machine.
TRIES = 3


@dataclass(frozen=True)
class Machine:
    """Where a program ran. `model` is a GPU's name, or a CPU's vector instruction set."""

    device: str
    model: str
    build: Build


@dataclass(frozen=True)
class Sighting:
    """A finding's history on one device model.

    `first` and `last` are the oldest and newest builds that showed it, and `fixed` is the oldest
    later one that did not. `absent` is a build that did not show it and was no fix.
    """

    device: str
    model: str
    shown: int = 0
    tries: int = 0
    first: Build | None = None
    last: Build | None = None
    fixed: Build | None = None
    absent: Build | None = None


def age(build: Build) -> Version:
    try:
        return Version(Version(backends.release_of(build)).public)
    except ValueError:
        return Version("0")


def is_at_least(build: Build, other: Build) -> bool:
    """Whether `build` is known to be `other`, or a later one.

    Source builds of different commits can have the same version, and then neither is the later.
    """
    same_source = age(build) == age(other) and build.get("commit") == other.get("commit")
    return same_source or age(build) > age(other)


def sighting_on(seen: tuple[Sighting, ...], machine: Machine) -> Sighting | None:
    here = (machine.device, machine.model)
    return next((item for item in seen if (item.device, item.model) == here), None)


def is_regression(seen: tuple[Sighting, ...], machine: Machine) -> bool:
    """Whether showing on this machine would mean that a fixed bug is back."""
    sighting = sighting_on(seen, machine)
    return bool(sighting and sighting.fixed and is_at_least(machine.build, sighting.fixed))


def is_expected(seen: tuple[Sighting, ...], machine: Machine) -> bool:
    """Whether the finding is known to be open on this machine's device model."""
    sighting = sighting_on(seen, machine)
    return bool(sighting and sighting.first) and not is_regression(seen, machine)


def _is_untried(seen: tuple[Sighting, ...], machine: Machine) -> bool:
    """That an older release did not show it says nothing of this one."""
    own = sighting_on(seen, machine)
    return not own or bool(not own.first and own.absent and age(own.absent) < age(machine.build))


def is_no_surprise(seen: tuple[Sighting, ...], machine: Machine) -> bool:
    """Whether showing on this machine would go against nothing that is on record."""
    return is_expected(seen, machine) or not sighting_on(seen, machine)


def is_open_nearby(seen: tuple[Sighting, ...], machine: Machine) -> bool:
    """Whether it is untried on this model, but open on another model of the same device."""
    others = (replace(machine, model=item.model) for item in seen)
    return _is_untried(seen, machine) and any(is_expected(seen, other) for other in others)


def is_open_elsewhere(seen: tuple[Sighting, ...], machine: Machine) -> bool:
    """Whether it is untried on this model, but open on some other, of any kind of device."""
    others = (replace(machine, device=item.device, model=item.model) for item in seen)
    return _is_untried(seen, machine) and any(is_expected(seen, other) for other in others)


def is_latest(seen: tuple[Sighting, ...], machine: Machine) -> bool:
    """Whether this build is the last that showed the finding here, or a later one."""
    sighting = sighting_on(seen, machine)
    return bool(sighting and sighting.last and is_at_least(machine.build, sighting.last))


def is_last_to_show(seen: tuple[Sighting, ...], machine: Machine) -> bool:
    """Whether the last build that showed the finding here has this one's version and commit."""
    return _is_same(machine.build, getattr(sighting_on(seen, machine), "last", None))


def is_first_fixed(seen: tuple[Sighting, ...], machine: Machine) -> bool:
    """Whether the build on which the finding stopped showing here has this one's source."""
    return _is_same(machine.build, getattr(sighting_on(seen, machine), "fixed", None))


def _is_same(build: Build, other: Build | None) -> bool:
    return bool(other and is_at_least(build, other) and is_at_least(other, build))


def with_result(
    seen: tuple[Sighting, ...], machine: Machine, shown: int, tries: int
) -> tuple[Sighting, ...]:
    """The history after the finding showed `shown` times out of `tries` on this machine."""
    old = sighting_on(seen, machine)
    new, build = old or Sighting(machine.device, machine.model), machine.build
    if shown:
        new = replace(
            new,
            shown=shown,
            tries=tries,
            first=min(new.first or build, build, key=age),
            last=max(build, new.last or build, key=age),
            fixed=None if is_regression(seen, machine) else new.fixed,
            absent=None if new.absent == build else new.absent,
        )
    elif not is_latest(seen, machine):
        return with_absence(seen, machine, tries)
    elif new.shown == new.tries:  # A flaky finding that stays away has not been shown fixed.
        new = replace(new, fixed=min(new.fixed or build, build, key=age))
    return _with_sighting(seen, old, new)


def with_absence(seen: tuple[Sighting, ...], machine: Machine, tries: int) -> tuple[Sighting, ...]:
    """The history after the file's programs agreed, where that is no proof of a fix."""
    old = sighting_on(seen, machine)
    new = old or Sighting(machine.device, machine.model)
    return _with_sighting(seen, old, replace(new, absent=machine.build, tries=new.tries or tries))


def _with_sighting(
    seen: tuple[Sighting, ...], old: Sighting | None, new: Sighting
) -> tuple[Sighting, ...]:
    return tuple(new if item is old else item for item in seen) + (() if old else (new,))


def with_replay(
    seen: tuple[Sighting, ...], machine: Machine, shown: int, tries: int
) -> tuple[Sighting, ...]:
    """Like `with_result`, but one more success leaves the counts of a steady finding alone."""
    old = sighting_on(seen, machine)
    if old and shown == tries and old.shown == old.tries:
        shown, tries = old.shown, old.tries
    return with_result(seen, machine, shown, tries)


def has_result(seen: tuple[Sighting, ...], machine: Machine) -> bool:
    """Whether this very build is on record for this machine's device model."""
    old = sighting_on(seen, machine)
    return old is not None and machine.build in (old.first, old.last, old.fixed, old.absent)
