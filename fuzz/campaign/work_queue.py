"""What to do next for one backend on one device model. Its workers share one stream."""

import hashlib
from collections import Counter, deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, repeat

from fuzz import backends
from fuzz.campaign.budget import Budget
from fuzz.campaign.state import Pending
from fuzz.campaign.tasks import Compile, Investigate, Replay, Screen, Seed, Task
from fuzz.store.history import TRIES, Sighting
from fuzz.store.record import Cause, Record
from fuzz.verdict import BUG, KINDS, Target

# Programs in a compile task. Over half have the default settings, which about fills one batch.
BLOCK = 48
# The first task is small, so that a first verdict comes soon.
_FIRST_BLOCK = 8
# Programs in a task where nothing is compiled, which is a few seconds of work.
_EAGER_BLOCK = 512
# The screen's share of a counted run: this many programs for each one compiled.
SCREENED_PER_COMPILED = 8
_SCREEN_BLOCK = 512

# A cause hit more often than this has its op drawn less, down to a floor.
_REPEATS_BEFORE_DAMPING = 8
_MIN_DAMPING = 0.25

# With this many hits waiting, triage takes all the time, so that the backlog stays bounded.
MAX_WAITING = 200
# Each leg of a resumed run has this many numbers of the stream to itself.
_LEG = 32 * 10**12
# A task that has outlived this many workers is probably what kills them.
_MAX_LOSSES = 4


class WorkQueue:
    """`programs` is how many to compile, seeds included, or None to go on for ever.

    A queue with no `model` is for whatever CPU this machine has.
    """

    def __init__(
        self,
        target: Target,
        name: str,
        seeds: Sequence[Record],
        programs: int | None,
        leg: int = 0,
        model: str = "",
    ) -> None:
        self.target, self.name, self._model = target, name, model
        self.seeds = deque(seeds[:programs])
        self.pending: list[Pending] = []
        self.unreplayed: deque[Record] = deque()
        self._losses: Counter[str] = Counter()
        self.retries: deque[Task] = deque()
        self.budget = Budget()
        self.in_triage: dict[int, Pending] = {}
        self._counted = programs is not None
        drawn = _LEG // SCREENED_PER_COMPILED if programs is None else programs - len(self.seeds)
        entry = backends.entry(target.backend)
        screened = drawn * SCREENED_PER_COMPILED if entry.screens_alone else 0
        first = leg * _LEG
        self._numbers = {
            Compile: range(first, first + drawn),
            Screen: range(first, first + screened),
        }
        # A backend that does not batch gets small tasks, or their results would take too long.
        block = BLOCK if entry.batches else _FIRST_BLOCK
        self._blocks = chain([_FIRST_BLOCK], repeat(block if entry.compiles else _EAGER_BLOCK))

    def next_task(
        self, known: Sequence[Cause], repeats: Mapping[str, int], closing: bool
    ) -> Task | None:
        """While `closing`, triage comes before anything that could find more."""
        if self.retries:
            return self.retries.popleft()
        if self.unreplayed:
            return Replay(self.unreplayed.popleft(), TRIES, count=True)
        if self.seeds and not (closing and self.pending):
            return Seed(self.seeds.popleft(), known)
        available: dict[type, object] = {
            Investigate: self._next_pending(),
            Compile: self._numbers[Compile],
            Screen: self._numbers[Screen],
        }
        kinds = [kind for kind, work in available.items() if work]
        if not kinds:
            return None
        urgent = Investigate in kinds and (closing or self._counted or self.waiting > MAX_WAITING)
        kind = Investigate if urgent else self.budget.choose(kinds)
        if kind is Compile:
            numbers = self._take(Compile, next(self._blocks))
            return Compile(numbers, known, {} if self._counted else _damping(known, repeats))
        if kind is Screen:
            return Screen(self._take(Screen, _SCREEN_BLOCK), known)
        return self._investigation(known)

    def origin_of(self, task: Task) -> type | None:
        """The kind of work whose share of the time grows if this task finds a new cause."""
        return self.in_triage[id(task.hit)].origin if isinstance(task, Investigate) else type(task)

    def owns(self, pending: Pending) -> bool:
        """A GPU's hit goes only to the model that gave it. A CPU's hit goes to any CPU."""
        elsewhere = self.target.device != "cpu" and pending.queue not in ("", self.name)
        return pending.target == self.target and not elsewhere

    def made(self, sighting: Sighting) -> bool:
        return sighting.device == self.target.device and self._model in ("", sighting.model)

    def retry(self, task: Task) -> bool:
        """Queue a task again whose worker ended, unless that keeps happening."""
        key = hashlib.sha256(repr(task).encode()).hexdigest()
        self._losses[key] += 1
        if self._losses[key] >= _MAX_LOSSES:
            return self.retry_unreduced(task)
        self.retries.append(task)
        return True

    def retry_unreduced(self, task: Task) -> bool:
        """If the reducer was what failed on a hit, the hit can still be confirmed and saved."""
        if isinstance(task, Investigate) and task.reduces:
            self.retries.append(replace(task, reduces=False))
            return True
        return False

    def _take(self, kind: type, count: int) -> range:
        numbers = self._numbers[kind]
        self._numbers[kind] = numbers[count:]
        return numbers[:count]

    def _next_pending(self) -> Pending | None:
        """The most urgent hit that does not look like one already in triage."""
        busy = {_likeness(item) for item in self.in_triage.values()}
        return min(
            (item for item in self.pending if _likeness(item) not in busy),
            key=_urgency,
            default=None,
        )

    def _investigation(self, known: Sequence[Cause]) -> Investigate:
        chosen = self._next_pending()
        assert chosen is not None
        self.pending = [item for item in self.pending if item is not chosen]
        task = Investigate(chosen.hit, known)
        self.in_triage[id(chosen.hit)] = chosen
        return task

    @property
    def waiting(self) -> int:
        return len(self.pending) + len(self.in_triage)


def _likeness(pending: Pending) -> object:
    found = pending.hit.divergence
    return found.symptom, found.reason or frozenset(pending.hit.program.ops)


def _urgency(pending: Pending) -> tuple[bool, int, int]:
    """Bugs first, and among them the quickest to reduce."""
    found = pending.hit.divergence
    return found.severity != BUG, len(pending.hit.program.body), KINDS.index(found.kind)


def _damping(known: Sequence[Cause], repeats: Mapping[str, int]) -> dict[str, float]:
    damping: dict[str, float] = {}
    for cause in known:
        count = repeats.get(cause.signature, 0)
        if count > _REPEATS_BEFORE_DAMPING and cause.triggers and len(cause.triggers[-1].ops) == 1:
            op = cause.triggers[-1].groups[0]
            weight = max(_REPEATS_BEFORE_DAMPING / count, _MIN_DAMPING)
            damping[op] = min(weight, damping.get(op, 1))
    return damping
