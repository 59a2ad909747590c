"""What to do next for one backend on one device model. Its workers share one stream."""

import hashlib
import random
from collections import Counter, defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import replace

from fuzz import backends
from fuzz.campaign.budget import WORTH_OF_A_CAUSE, Budget
from fuzz.campaign.corpus import Corpus
from fuzz.campaign.deadline import Stage
from fuzz.campaign.seeds import SeedProgram
from fuzz.campaign.sources import (
    AS_GIVEN,
    BLIND,
    CORPUS,
    EXPLORING,
    LEADS,
    MODEL,
    NESTS,
    SCREENING,
    SEEDS,
    SLOW_TRIAGE,
    TRIAGE,
    VARIANTS,
    Work,
)
from fuzz.campaign.state import Pending
from fuzz.campaign.tasks import (
    AsGiven,
    Compile,
    Explore,
    Follow,
    Investigate,
    Nests,
    Pieces,
    Replay,
    Report,
    Screen,
    Seed,
    Task,
    Variants,
)
from fuzz.coverage import worth
from fuzz.cure import VECTORISATION, Layer, Switch
from fuzz.store.history import Sighting
from fuzz.store.record import Cause, Record
from fuzz.verdict import BUG, DEADLY_KINDS, KINDS, SILENT_KINDS, Aspect, Hit, Target
from strategies.model.program import SPECIAL

# Programs in a compile task. Over half have the default settings, which about fills one batch.
BLOCK = 48
# The first task is small, so that a first verdict comes soon.
_FIRST_BLOCK = 8
# Programs in a task where nothing is compiled, which is a few seconds of work.
_EAGER_BLOCK = 512
# The screen's share of a counted run: this many programs for each one compiled.
SCREENED_PER_COMPILED = 8
# The programs that a task of mutations is given to start from.
_PARENTS = 48
_SEEDS_PER_TASK = 2

# A cause hit more often than this has its op drawn less, down to a floor.
_REPEATS_BEFORE_DAMPING = 8
_MIN_DAMPING = 0.25

# With this many hits waiting, triage takes all the time, so that the backlog stays bounded.
MAX_WAITING = 200
# Added to each source's time in triage, so that effort orders hits before any has been triaged.
_USUAL_TRIAGE_SECONDS = 10.0
# Each leg of a resumed run has this many numbers of the stream to itself.
_LEG = 32 * 10**12
# A task that has outlived this many workers is probably what kills them.
_MAX_LOSSES = 4

_WORK: dict[type, Work] = {
    Compile: BLIND,
    Screen: SCREENING,
    Nests: NESTS,
    Pieces: MODEL,
    AsGiven: AS_GIVEN,
    Follow: LEADS,
    Seed: SEEDS,
    Variants: VARIANTS,
}


class WorkQueue:
    """`programs` is how many to compile, seeds included, or None to go on for ever.

    A queue with no `model` is for whatever CPU this machine has. One that `explores` uses all the
    sources and tiers that its backend has. What it draws then depends on what it has seen.
    One `of_models` first checks that many `model_parts` as they were given.
    One that goes on for ever also compiles mutations of the user's own seeds.
    """

    def __init__(
        self,
        target: Target,
        name: str,
        seeds: Sequence[SeedProgram],
        programs: int | None,
        leg: int = 0,
        model: str = "",
        explores: bool = False,
        of_models: bool = False,
        model_parts: int = 0,
        seeds_run: int = 0,
    ) -> None:
        self.target, self.name, self._model = target, name, model
        # A seed goes by its place among them all, and is unfinished until its task has come back.
        self.unfinished = dict(list(enumerate(seeds))[seeds_run:])
        self.seeds = deque(list(self.unfinished)[:programs])
        self.pending: list[Pending] = []
        self.unreplayed: deque[Replay] = deque()
        # The hits that triage has failed to explain.
        self.stuck: list[Pending] = []
        self.parts_unjudged = model_parts
        self._losses: Counter[str] = Counter()
        self._triaged: Counter[object] = Counter()
        self._triage_seconds: dict[Work | None, float] = defaultdict(float)
        self._causes: Counter[Work | None] = Counter()
        self._crowded: dict[Switch, None] = {}
        self.retries: deque[Task] = deque()
        self.budget, self.corpus = Budget(), Corpus()
        self.in_triage: dict[int, Pending] = {}
        self._counted = programs is not None
        self._parts = deque(range(model_parts))
        self._explained, self._explaining_seconds = 0, 0.0
        given = len(self.seeds) + model_parts
        drawn = _LEG // SCREENED_PER_COMPILED if programs is None else programs - given
        entry = backends.entry(target.backend)
        screened = drawn * SCREENED_PER_COMPILED if entry.screens_alone else 0
        first = leg * _LEG
        self._numbers = {
            BLIND: range(first, first + drawn),
            SCREENING: range(first, first + screened),
        }
        if of_models:
            self._numbers = {MODEL: self._numbers[BLIND]}
        self._varied = [seed.record.program for seed in seeds if seed.file]
        if self._varied and not self._counted:
            self._numbers[VARIANTS] = range(first, first + _LEG)
        self._explores = explores and entry.explores and not of_models
        if self._explores:
            self._numbers |= dict.fromkeys((NESTS, *EXPLORING), range(first, first + _LEG))
        # A backend that does not batch gets small tasks, or their results would take too long.
        block = BLIND.block if self._explores else BLOCK if entry.batches else _FIRST_BLOCK
        self._block = block if entry.compiles else _EAGER_BLOCK

    def next_task(
        self, known: Sequence[Cause], repeats: Mapping[str, int], stage: Stage = Stage.SEARCHING
    ) -> Task | None:
        if self.retries:
            return self.retries.popleft()
        if self.unreplayed:
            return self.unreplayed.popleft()
        if self._parts:
            number = self._parts.popleft()
            return AsGiven(range(number, number + 1), known)
        if self.seeds and (self._counted or self.unfinished[self.seeds[0]].file):
            return self._task_for(SEEDS, known, repeats)
        pending = self._next_pending()
        kinds = [SLOW_TRIAGE if pending.postponed else TRIAGE] if pending else []
        if stage is not Stage.EXPLAINING:
            kinds += [work for work in self._numbers if self._can_draw(work)]
            kinds += [LEADS] if self.corpus.has_leads else []
            kinds += [SEEDS] if self.seeds else []
        if not kinds:
            return None
        closing = stage is not Stage.SEARCHING
        urgent = pending and (closing or self._counted or self.waiting > MAX_WAITING)
        # Every kind of work gets a first turn, which takes minutes, and the seeds must not wait.
        if not urgent and self.seeds and self.budget.is_behind(SEEDS):
            kinds = [SEEDS]
        work = kinds[0] if urgent else self.budget.choose(kinds)
        self.budget.start(work)
        return self._task_for(work, known, repeats)

    def _task_for(self, work: Work, known: Sequence[Cause], repeats: Mapping[str, int]) -> Task:
        if work in (TRIAGE, SLOW_TRIAGE):
            return self._investigation(work, known)
        if work is LEADS:
            return Follow(*self.corpus.take(LEADS.block), known)
        if work is SEEDS:
            seed = self.unfinished[number := self.seeds.popleft()]
            return Seed(seed.record, known, seed.file, number)
        if work is BLIND:
            is_first = self._numbers[work].start % _LEG == 0
            numbers = self._take(work, _FIRST_BLOCK if is_first else self._block)
            damping = {} if self._counted else _damping(known, repeats)
            return Compile(numbers, known, damping, self._explores, self._explores and is_first)
        numbers = self._take(work, work.block)
        if work is VARIANTS:
            # The mutations of one program have its settings, and so can share a compile.
            parents = random.Random(numbers.start).choices(self._varied, k=_SEEDS_PER_TASK)
            return Variants(numbers, known, parents)
        if work not in EXPLORING:
            plain: type = next(task for task, own in _WORK.items() if own is work)
            return plain(numbers, known)
        mutates = work.source == CORPUS
        parents = self.corpus.sample(work.tier, _PARENTS, numbers.start) if mutates else []
        return Explore(work, numbers, known, parents, self.corpus.fired())

    def _can_draw(self, work: Work) -> bool:
        has_parents = work.source != CORPUS or self.corpus.has_programs(work.tier)
        return bool(self._numbers[work]) and has_parents

    def origin_of(self, task: Task) -> Work | None:
        """The kind of work that gave this task's programs."""
        if isinstance(task, Investigate):
            return self.in_triage[id(task.hit)].origin
        return task.work if isinstance(task, Follow) else work_of(task)

    def seed_of(self, task: Task) -> str:
        """The user's seed file that gave this task's program, if one did."""
        if isinstance(task, Investigate):
            return self.in_triage[id(task.hit)].seed
        return task.file if isinstance(task, Seed) else ""

    def learn(self, task: Task, report: Report, seconds: float) -> None:
        """Charge a task's time, and take in the leads and the coverage that it has brought."""
        if isinstance(task, Investigate) and task.work is TRIAGE:
            self._triage_seconds[self.origin_of(task)] += seconds
        if isinstance(task, Investigate):
            self._explained += not report.postponed
            self._explaining_seconds += seconds
        if isinstance(task, Seed):
            self.unfinished.pop(task.number, None)
        if isinstance(task, AsGiven):
            self.parts_unjudged -= report.compiled
        elif work := work_of(task):
            self.budget.charge(work, seconds)
            new = [feature for lead in report.leads for feature in self.corpus.add(lead, work)]
            new += self.corpus.note(report.reached) if not isinstance(task, Explore) else []
            self.budget.credit(work, worth(new) / WORTH_OF_A_CAUSE)

    def reward(self, origin: Work | None) -> None:
        """A new cause is owed to triage, and to all the work that led to its hit."""
        self._causes[origin] += 1
        # Triage counts twice, since more hits are of no use while new causes are still waiting.
        for work in filter(None, (TRIAGE, TRIAGE, origin, LEADS if origin in EXPLORING else None)):
            self.budget.credit(work)

    def note_cause(self, record: Record) -> None:
        """Vector code is written anew for each op, but any other feature's code is shared."""
        first = next(iter(record.cures), None)
        is_shared = first and first.layer is Layer.FEATURE and first.name != VECTORISATION
        if first and is_shared and record.hit.divergence.kind in SILENT_KINDS:
            self._crowded[first] = None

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

    def _take(self, work: Work, count: int) -> range:
        numbers = self._numbers[work]
        self._numbers[work] = numbers[count:]
        return numbers[:count]

    def _next_pending(self) -> Pending | None:
        """The most urgent hit that does not look like one already in triage."""
        busy = {_likeness(item) for item in self.in_triage.values()}
        return min(
            (item for item in self.pending if _likeness(item) not in busy),
            key=self._urgency,
            default=None,
        )

    def _urgency(self, pending: Pending) -> tuple[float, ...]:
        """What is likely to be a new bug, and quick to reduce, comes first."""
        found = pending.hit.divergence
        seconds = self._triage_seconds[pending.origin] + _USUAL_TRIAGE_SECONDS
        return (
            bool(pending.known_as),
            pending.postponed,
            found.severity != BUG,
            pending.origin is not AS_GIVEN,
            # No broad fault may flood triage.
            self._triaged[_sort_of(pending)],
            # The sources share its time by the causes that they have brought.
            _effort(pending.hit) * seconds / (1 + self._causes[pending.origin]),
            found.kind not in SILENT_KINDS,
            KINDS.index(found.kind),
        )

    def _investigation(self, work: Work, known: Sequence[Cause]) -> Investigate:
        chosen = self._next_pending()
        assert chosen is not None
        self.pending = [item for item in self.pending if item is not chosen]
        self._triaged[_sort_of(chosen)] += 1
        hurried = self._explores and work is TRIAGE
        self.in_triage[id(chosen.hit)] = chosen
        crowded = tuple(self._crowded)
        return Investigate(
            chosen.hit, known, hurried=hurried, work=work, sifted=chosen.sifted, crowded=crowded
        )

    @property
    def waiting(self) -> int:
        return len(self.pending) + len(self.in_triage)

    @property
    def owed(self) -> int:
        """How many of the waiting hits must be triaged before the run ends."""
        return sum(not item.known_as for item in (*self.pending, *self.in_triage.values()))

    def take_known(self) -> list[Pending]:
        """Take out the hits that their seeds' own records explain, and give them."""
        known = [item for item in (*self.pending, *self.in_triage.values()) if item.known_as]
        self.pending = [item for item in self.pending if not item.known_as]
        self.in_triage = {key: item for key, item in self.in_triage.items() if not item.known_as}
        return known

    @property
    def seconds_per_hit(self) -> float:
        """How long triage takes here, which at first is a guess."""
        return (self._explaining_seconds + _USUAL_TRIAGE_SECONDS) / (self._explained + 1)

    @property
    def unexplained(self) -> list[Pending]:
        """The hits that may be bugs, and that have neither a file nor an excuse."""
        hits = (*self.in_triage.values(), *self.pending, *self.stuck)
        return [item for item in hits if item.hit.divergence.severity == BUG]


def work_of(task: Task) -> Work | None:
    """The kind of work whose time a task takes."""
    return task.work if isinstance(task, Explore | Investigate) else _WORK.get(type(task))


def _effort(hit: Hit) -> float:
    """A guess at how many times the usual time it takes to get a new cause out of this hit."""
    is_special = any(getattr(base.values, "name", "") == SPECIAL for base in hit.program.bases)
    is_deadly = hit.divergence.kind in DEADLY_KINDS
    return len(hit.program.body) ** 0.5 * (2 if is_special else 1) * (4 if is_deadly else 1)


def _likeness(pending: Pending) -> object:
    found = pending.hit.divergence
    return found.symptom, found.reason or frozenset(pending.hit.program.ops)


def _sort_of(pending: Pending) -> object:
    """Hits that probably have one cause have this in common, whatever their symptoms."""
    hit, found = pending.hit, pending.hit.divergence
    if hit.probe or found.reason:
        return (hit.probe, found.kind) if hit.probe else found.reason
    first, wrong = hit.program.calls[0], hit.program.calls[(found.call or 1) - 1]
    # One lost guard shows in any op, on any later call whose arguments are other views.
    if wrong.setup != first.setup:
        return "other views", found.kind
    # Pools, convolutions and resampling have another rule for the strides of each rank.
    rank = len(found.expected or ()) if found.aspect is Aspect.STRIDES else None
    return frozenset(hit.program.ops), rank


def _damping(known: Sequence[Cause], repeats: Mapping[str, int]) -> dict[str, float]:
    damping: dict[str, float] = {}
    for cause in known:
        count = repeats.get(cause.signature, 0)
        if count > _REPEATS_BEFORE_DAMPING and cause.triggers and len(cause.triggers[-1].ops) == 1:
            op = cause.triggers[-1].groups[0]
            weight = max(_REPEATS_BEFORE_DAMPING / count, _MIN_DAMPING)
            damping[op] = min(weight, damping.get(op, 1))
    return damping
