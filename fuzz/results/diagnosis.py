"""What experiments have shown of a cause, and whether two such results are of one cause."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from typing import NamedTuple

from fuzz.results.experiment import Layer
from fuzz.results.verdict import (
    BAD_ACCESS,
    BUG,
    LAYOUT_KINDS,
    RACE,
    SILENT_KINDS,
    UNWRITTEN,
    Divergence,
)
from fuzz.results.wording import are_alike, with_numbers_alike, with_sizes_alike

# A fault that needs these is cured by almost any edit, since the edit disturbs them.
VALUES, SIZES, ARGUMENTS = PARTICULARS = (
    "particular values",
    "particular sizes",
    "particular arguments",
)
VARIED = "varied values"
# Starts a need for an op.
OP = "op "
HALF, COMPLEX, INTEGER, BOOL, FLOAT64 = _DTYPES = ("half", "complex", "integer", "bool", "float64")
_IMPLIED = {"extreme": (VALUES, VARIED), VALUES: (VARIED,)}
# One slip shows as any of these, depending on the sizes and on what the program does next.
_WRONG_RESULTS = (*SILENT_KINDS, "shape", "dtype")
# Whether one of these ends a run or only spoils its values depends on the machine.
_MAY_SPOIL_VALUES = (BAD_ACCESS, RACE, UNWRITTEN)
_AS_ONE = dict.fromkeys((*SILENT_KINDS, "crash"), "value")
_SMALL_RULES = (Layer.META, Layer.DECOMPOSITION, Layer.PATTERN)
# One program takes some branches that another does not, so not every line has to be shared.
_SHARED_LINES = 0.6
_MAX_WORDS = 12
# Messages that are this alike differ in no more than a name.
_SHARED_TEXT = 0.95


class Line(NamedTuple):
    """A line of the compiler, counted from the start of its function so that edits leave it be."""

    function: str
    offset: int


class Harm(NamedTuple):
    """As much of a divergence as all programs of its cause have in common."""

    sort: str
    words: str = ""
    is_bug: bool = True

    @classmethod
    def of(cls, found: Divergence) -> Harm:
        signal, frames = found.symptom.signal, list(map(str, found.frames or []))
        is_result = found.kind in _WRONG_RESULTS or signal in _MAY_SPOIL_VALUES
        reason = found.reason.removesuffix(f" in {' < '.join(frames)}")
        # A long message goes on to details of the program, and functions get renamed.
        words = with_numbers_alike(with_sizes_alike(reason)).split()[:_MAX_WORDS]
        words += [f"in {frame.partition('.')[0]}" for frame in frames[:1] if found.severity == BUG]
        sort = "result" if is_result else f"{found.kind} {signal}".strip()
        return cls(sort, " ".join(words), found.severity == BUG)

    @property
    def module(self) -> str:
        """Where an error is raised."""
        return self.words.rpartition(" in ")[2]

    def is_nearly(self, other: Harm) -> bool:
        if self == other:
            return True
        is_of_its_sort = self._replace(words=other.words) == other
        return (
            is_of_its_sort and SequenceMatcher(a=self.words, b=other.words).ratio() > _SHARED_TEXT
        )


@dataclass(frozen=True)
class Diagnosis:
    """A cause is a site and its needs.

    The site is the `stage` that first goes wrong and its `parts` that are at fault, if any is.
    The program is right without any one of its `needs`. What it has and could not be tried without
    is in `may_need`. `lines` are those that wrong programs run and right ones mostly do not.
    """

    harm: Harm
    stage: str = ""
    parts: tuple[str, ...] = ()
    needs: frozenset[str] = frozenset()
    may_need: frozenset[str] = frozenset()
    lines: frozenset[Line] = frozenset()
    # The part's own function, and the release on which all this was found.
    entry: str = ""
    release: str = ""
    # For an error, all the words of its message.
    gist: str = ""
    # The kind of its divergence, and the ops of its program.
    kind: str = field(default="", compare=False)
    ops: frozenset[str] = field(default=frozenset(), compare=False)
    # Whether it was made in this run, on the compiler under test.
    is_fresh: bool = field(default=False, compare=False)

    @classmethod
    def if_minor(cls, found: Divergence, compiler: str) -> Diagnosis | None:
        """All differences that are minor for one reason count as one, and need no experiment."""
        return cls(Harm.of(found), compiler) if found.severity != BUG and found.reason else None

    @property
    def site(self) -> tuple[str, ...]:
        return self.stage, *self.parts

    @property
    def name(self) -> str:
        harm = self.harm.words or self.harm.sort
        return "/".join(filter(None, (*self.site, harm, ",".join(self.main_needs))))

    @property
    def main_needs(self) -> list[str]:
        """Without those that follow from another."""
        implied = {need for first in self.needs for need in _IMPLIED.get(first, ())}
        return sorted(self.needs - implied)

    @property
    def marks(self) -> set[str]:
        """Its parts, and those of its needs that say something of the fault."""
        return {*self.parts, *(need for need in self.needs if not _may_be_chance(need))}

    def explains(self, new: Diagnosis) -> bool:
        """Whether `new` goes wrong at this site, has these needs, and is right without them."""
        return self._misplaces_alike(new) or (
            (self._has_same_part(new) or self._shares_a_helper(new))
            and self._does_same_harm(new)
            and (self._is_plain_to_see(new) or self._has_same_needs(new))
            # Only a need in common says that a wrong shape and a wrong value are one slip.
            and bool(self._shows_like(new) or self._shares_a_need(new))
        )

    def _misplaces_alike(self, new: Diagnosis) -> bool:
        """A rule that takes no care of strides gets them wrong in any branch, for many inputs."""
        is_one_rule = self.site == new.site and bool(self.parts) and self.stage in _SMALL_RULES
        return is_one_rule and self.harm == new.harm == Harm("stride")

    def _does_same_harm(self, new: Diagnosis) -> bool:
        if not self.parts or self.parts != new.parts:
            return self.harm == new.harm and bool(self.parts or are_alike(self.gist, new.gist))
        if not (self.gist and new.gist) or self.harm.is_bug != new.harm.is_bug:
            return self.harm.is_nearly(new.harm)
        # One slip raises whatever the next op makes of it, and releases reword their messages.
        is_one_slip = (self.needs == new.needs and self._shares_a_need(new)) and (
            self.harm.module == new.harm.module or not self.needs.isdisjoint(_DTYPES)
        )
        return self.harm.is_nearly(new.harm) or are_alike(self.gist, new.gist) or is_one_slip

    def _is_plain_to_see(self, new: Diagnosis) -> bool:
        """Whether one part or one need raises one error, or the same lines spoil a layout.

        Other needs are then only two routes there. A wrong value is too dear to risk so.
        """
        if self.gist and new.gist:
            return bool(self.parts and self.site == new.site) or self._shares_a_need(new)
        lacked, extra = (
            {need for need in first._needs_beyond(second) if not _may_be_chance(need)}
            for first, second in ((self, new), (new, self))
        )
        # One dtype may stand in for another. Any other need may mark a new fault in those lines.
        is_swap = bool(lacked) == bool(extra) and (lacked | extra).issubset(_DTYPES)
        are_layouts = all(d.is_fresh and d.kind in LAYOUT_KINDS for d in (self, new))
        return are_layouts and is_swap and self._has_same_suspects(new)

    def _shares_a_need(self, new: Diagnosis) -> bool:
        return bool(self.needs & new.needs - {*PARTICULARS, VARIED})

    def _shows_like(self, new: Diagnosis) -> bool:
        return len({_AS_ONE.get(each.kind, each.kind) for each in (self, new)} - {""}) < 2

    def _needs_beyond(self, other: Diagnosis) -> frozenset[str]:
        """Those of its needs that the other lacks, or goes wrong without."""
        return self.needs - other.needs - other.may_need

    def _has_same_needs(self, new: Diagnosis) -> bool:
        lacked, extra = self._needs_beyond(new), new._needs_beyond(self)
        if VARIED in self.needs:  # Rounding that shows on those may, by chance, show only on some.
            extra -= {VALUES}
        if VALUES in self.needs & new.needs:  # Some whole numbers may be among those, by chance.
            lacked -= {VARIED}
        # An error's words are evidence enough against a need that one route adds.
        if self.harm.words and not (lacked and extra):
            return True
        if not lacked and (not extra or self.needs.intersection(new.needs, PARTICULARS)):
            return True
        # A broader fault would have spoilt the narrower one's right neighbours too, had it been
        # there when they ran. So on one compiler, those were right by chance.
        is_nested = not (lacked and extra) and all(map(_may_be_chance, lacked | extra))
        is_fresh = self.is_fresh and new.is_fresh and self._shows_like(new)
        is_placed = (self.lines and new.lines) or self.harm.words or self.kind in LAYOUT_KINDS
        return is_nested and is_fresh and bool(is_placed)

    def _has_same_suspects(self, new: Diagnosis) -> bool:
        most = max(len(self.lines), len(new.lines), 1)
        return len(self.lines & new.lines) >= _SHARED_LINES * most

    def if_fresh_explains(self, new: Diagnosis) -> bool:
        """Whether it is worth making again, on the compiler that gave `new`."""
        if self.release == new.release:
            return replace(self, is_fresh=True).explains(new)
        # Its lines will have moved, so at best they are all that `new` has in those functions.
        functions = {line.function for line in self.lines}
        lines = (x for x in new.lines if x.function in functions or self.site == new.site)
        moved = replace(self, is_fresh=True, lines=frozenset(lines), release=new.release)
        return moved.explains(new)

    def is_borne_out_by(self, fresh: Diagnosis) -> bool:
        """A new fault at this site would have taken a need away, or moved the site."""
        return self.site == fresh.site and not self._needs_beyond(fresh)

    def has_strayed_from(self, first: Diagnosis) -> bool:
        """Whether reducing the program that was diagnosed `first` may have met another fault."""
        gained, lost = self._needs_beyond(first), first._needs_beyond(self)
        return self.site != first.site or bool(gained) or not all(map(_may_be_chance, lost))

    def is_related_to(self, other: Diagnosis) -> bool:
        """Whether they go wrong in one place, so that one fix might cure both."""
        same_words = bool(self.harm.words) and self.harm == other.harm
        # A whole stage is too wide a place, unless the two also need something alike.
        shared = {need for need in self.needs & other.needs if not _may_be_chance(need)}
        same_part = self.site == other.site and bool(
            self.parts or (shared and self.harm == other.harm)
        )
        is_near = self._shares_a_helper(other) or self._is_a_sibling_of(other)
        return same_words or same_part or is_near

    def _is_a_sibling_of(self, other: Diagnosis) -> bool:
        """Parts whose names differ only by a last number are variants of one rule."""
        own, theirs = ([re.sub(r"_\d+$", "", name) for name in d.site] for d in (self, other))
        return own == theirs and self.site != other.site

    def _has_same_part(self, new: Diagnosis) -> bool:
        # A trace that has failed gives no lines, and must not pass for one that has all of them.
        fewer = min(len(self.lines), len(new.lines) or len(self.lines))
        in_one_branch = (
            self.release != new.release or len(self.lines & new.lines) >= _SHARED_LINES * fewer
        )
        # An error says where it is raised, which may be before any one code generator. A part
        # that cures it for one program of an op, and not for another, has merely led there.
        is_one_route = self.parts == new.parts or bool(
            self.ops & new.ops and not (self.parts and new.parts)
        )
        is_raised_alike = self.harm.is_bug and bool(self.gist) and is_one_route
        # A wrong result may well be one variant's own slip, unless both need the same for it.
        is_safe = self.harm.sort != "result" or self._shares_a_need(new)
        is_a_sibling = is_safe and self._is_a_sibling_of(new)
        return is_a_sibling or ((self.site == new.site or is_raised_alike) and in_one_branch)

    def _shares_a_helper(self, new: Diagnosis) -> bool:
        """Several ops' rules may do little but call one function, which then holds their fault."""
        entries = {self.entry} ^ {new.entry}
        fewer, more = sorted(
            ({x for x in d.lines if x.function not in entries} for d in (self, new)), key=len
        )
        is_most_of_both = 2 * len(fewer) > max(len(self.lines), len(new.lines))
        return (
            (self.stage, self.release) == (new.stage, new.release)
            and is_most_of_both
            and fewer <= more
        )


def _may_be_chance(need: str) -> bool:
    """A wrong line may well do no harm on some numbers, sizes or ops."""
    _, is_argument, value = need.partition("=")
    is_number = bool(is_argument) and value in ("", "0", "1", "[]")
    return is_number or need in (*PARTICULARS, VARIED, "size 1") or need.startswith(OP)
