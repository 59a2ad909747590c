"""When a timed run stops looking for divergences, so that those it has are explained in time."""

import math
import time
from enum import Enum, auto

# Toward the end, hits come before new programs, however few are waiting.
_CLOSING_SHARE = 0.1
_CLOSING_SECONDS = (45.0, 180.0)
# Triage, and a device's very first verdict, may run this long past the deadline.
GRACE_SECONDS = 15.0
# The hits that are left until last are the slow ones.
_MARGIN = 1.5
# A run that has saved a bug has failed whatever its other hits prove to be. Most of a long backlog
# is then one broad fault, for which the search gives up at most this share of the run.
_SHARE_AFTER_A_BUG = 0.25
# And at most this share for the hits that look like those that it has had.
_SHARE_FOR_STALE_HITS = 0.1


class Stage(Enum):
    SEARCHING = auto()
    CLOSING = auto()  # Triage comes first, and programs are drawn only while no hit can be taken.
    EXPLAINING = auto()  # Nothing is drawn.


class Deadline:
    """`length` is None for a run that counts programs. A resumed run has `used` some of it."""

    def __init__(self, length: float | None, used: float) -> None:
        self._length, self._started = length or math.inf, time.monotonic() - used

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._started

    @property
    def left(self) -> float:
        return self._length - self.elapsed

    def bring_forward(self) -> None:
        """A timed run has its answer."""
        if math.isfinite(self._length):
            self._length = min(self._length, self.elapsed)

    def stage(self, waiting: float, fresh: float, seconds_per_hit: float, has_bug: bool) -> Stage:
        """For a queue with this many hits for each worker, of which some are `fresh`."""
        share = _CLOSING_SHARE * self._length
        # What is drawn now may bring one more hit, but a short run must not end far too early.
        for_the_next = min(max(_MARGIN * seconds_per_hit - GRACE_SECONDS, 0), share)
        needed, for_fresh = (_MARGIN * seconds_per_hit * n + for_the_next for n in (waiting, fresh))
        most = min(
            for_fresh + _SHARE_FOR_STALE_HITS * self._length, _SHARE_AFTER_A_BUG * self._length
        )
        if self.left <= (min(needed, most) if has_bug else needed):
            return Stage.EXPLAINING
        closing = min(max(share, _CLOSING_SECONDS[0]), _CLOSING_SECONDS[1])
        return Stage.CLOSING if self.left < closing else Stage.SEARCHING
