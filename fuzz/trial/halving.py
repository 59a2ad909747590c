"""Tries a failed batch again, in as few compiles as will find the members to blame."""

from collections.abc import Callable, Sequence

from fuzz.results.verdict import EAGER_DISAGREES, FATAL_KINDS, Verdict
from strategies.model.program import Program


def in_parts(
    programs: Sequence[Program],
    suspects: Sequence[int],
    test: Callable[[list[Program]], list[Verdict]],
) -> list[Verdict]:
    """A verdict for each program. The `suspects` are tried alone first."""
    verdicts: dict[int, Verdict] = {}

    def fails(part: list[int]) -> bool:
        found = test([programs[number] for number in part]) if part else []
        verdicts.update(zip(part, found, strict=True))
        return any(map(has_failed, found))

    is_explained = False
    for number in suspects:
        is_explained |= fails([number])
    rest = [number for number in range(len(programs)) if number not in verdicts]
    second_half = rest[len(rest) // 2 :]
    # While the first half passes, the other is taken to fail, and is halved untried.
    while len(rest) > 1 and not is_explained:
        half, rest = rest[: len(rest) // 2], rest[len(rest) // 2 :]
        is_explained = fails(half)
    if not (fails(rest) or is_explained) and len(second_half) > 1:
        fails(second_half)  # It takes several members, and fewer are quicker to reduce.
    return [verdicts[number] for number in sorted(verdicts)]


def has_failed(verdict: Verdict) -> bool:
    fatal = any(hit.divergence.kind in FATAL_KINDS for hit in verdict.hits)
    # A program that raises only where eager may raise too has no hit, but does fail its batch.
    return fatal or bool(verdict.skipped) or EAGER_DISAGREES in verdict.tally.dismissed
