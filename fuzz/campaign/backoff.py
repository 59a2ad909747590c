"""Picks which of a cheap tier's hits are compiled. One fault spoils many programs there."""

from collections import Counter

from fuzz.results.verdict import Likeness

# Of those that look alike, it takes the first, the third, the ninth, and so on.
_FACTOR = 3


class Backoff:
    def __init__(self) -> None:
        self._seen: Counter[Likeness] = Counter()
        self._taken: Counter[Likeness] = Counter()

    def is_due(self, likeness: Likeness) -> bool:
        """A plain hit uses up the turns of noisy ones too, but never the other way round."""
        self._seen[likeness] += 1
        alike = {likeness, Likeness(likeness.looks)}
        seen, taken = (sum(each[key] for key in alike) for each in (self._seen, self._taken))
        self._taken[likeness] += (is_due := seen >= _FACTOR**taken)
        return bool(is_due)
