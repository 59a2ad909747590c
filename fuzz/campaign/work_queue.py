"""What to do next for one backend on one device model. Its workers share one stream."""

import hashlib
import math
import random
from collections import Counter, deque
from collections.abc import Mapping, Sequence
from dataclasses import replace

from fuzz import backends
from fuzz.campaign.backlog import Backlog
from fuzz.campaign.budget import WORTH_OF_A_CAUSE, Budget
from fuzz.campaign.deadline import Stage
from fuzz.campaign.focusing import Focusing
from fuzz.campaign.leads import Leads
from fuzz.campaign.seeds import SeedProgram
from fuzz.campaign.sources import (
    AS_GIVEN,
    AT_A_TIER,
    BLIND,
    CHEAP_VARIANTS,
    EVERY_HALF,
    EXPLORING,
    GPU_OPS,
    HALF_PROGRAMS,
    LEADS,
    MODEL,
    NESTS,
    ON_A_GPU,
    OWN_KERNEL,
    SCREENING,
    SEEDS,
    TRIAGE,
    VARIANTS,
    Work,
)
from fuzz.campaign.state import Pending
from fuzz.campaign.tasks import (
    Aimed,
    AsGiven,
    Compile,
    Explore,
    Follow,
    Investigate,
    Pieces,
    Replay,
    Report,
    Screen,
    Seed,
    Task,
    Variants,
)
from fuzz.results.coverage import worth
from fuzz.results.focus import Focus, of_the_focus
from fuzz.results.verdict import Target
from fuzz.store.history import Sighting
from fuzz.store.record import Cause
from strategies.model.program import Program

# Programs in a compile task. Over half have the default settings, which about fills one batch.
BLOCK = 48
# The first task is small, so that a first verdict comes soon.
_FIRST_BLOCK = 8
# Programs in a task where nothing is compiled, which is a few seconds of work.
_EAGER_BLOCK = 512
# The screen's share of a counted run: this many programs for each one compiled.
SCREENED_PER_COMPILED = 8
# The programs that a task of mutations is given to start from.
_PARENTS = 24
_SEEDS_PER_TASK = 2
_MAX_PARENTS = 10_000
_SHORTER = 4

# A cause hit more often than this has its op drawn less, down to a floor.
_REPEATS_BEFORE_DAMPING = 8
_MIN_DAMPING = 0.25

# With this many hits waiting, triage takes all the time, so that the backlog stays bounded.
MAX_WAITING = 200
# Each leg of a resumed run has this many numbers of the stream to itself.
_LEG = 32 * 10**12
# A task that has outlived this many workers is probably what kills them.
_MAX_LOSSES = 4

_WORK: dict[type, Work] = {
    Investigate: TRIAGE,
    Compile: BLIND,
    Screen: SCREENING,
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
    Given the user's own seeds, it draws only variants of those.
    With a `focus`, it draws whatever reaches that.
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
        focus: Sequence[Focus] = (),
    ) -> None:
        self.target, self.name, self._model = target, name, model
        # A seed goes by its place among them all, and is unfinished until its task has come back.
        self.unfinished = dict(list(enumerate(seeds))[seeds_run:])
        self.seeds = deque(list(self.unfinished)[:programs])
        self.backlog = Backlog()
        self.unreplayed: deque[Replay] = deque()
        self.parts_unjudged = model_parts
        self._losses: Counter[str] = Counter()
        self.retries: deque[Task] = deque()
        self.budget, self.leads = Budget(is_blind=not focus), Leads()
        # With a focus, the count is of what the search comes to compile.
        self._counted = programs is not None and not focus
        self._to_compile = programs if programs is not None and focus else math.inf
        self._parts = deque(range(model_parts))
        given = len(self.seeds) + model_parts
        drawn = _LEG // SCREENED_PER_COMPILED
        drawn = programs - given if programs is not None and self._counted else drawn
        entry = backends.entry(target.backend)
        screened = drawn * SCREENED_PER_COMPILED if entry.screens_alone else 0
        first = leg * _LEG
        self._numbers = {
            BLIND: range(first, first + drawn),
            SCREENING: range(first, first + screened),
        }
        if of_models:
            self._numbers = {MODEL: self._numbers[BLIND]}
        self._explores = explores and entry.explores and not of_models
        if self._explores or (explores and entry.simulates and not of_models):
            is_cpu = target.device == "cpu" and not entry.simulates
            aimed = (NESTS, *EXPLORING) if is_cpu else ON_A_GPU
            numbers = dict.fromkeys(aimed, range(first, first + _LEG))
            # The first kind has the first turn, and a simulated chain may take a short run's all.
            self._numbers = numbers | self._numbers if entry.simulates else self._numbers | numbers
            self._numbers[EVERY_HALF] = range(0 if leg or entry.simulates else HALF_PROGRAMS)
        self._varied = deque((s.record.program for s in seeds if s.file), maxlen=_MAX_PARENTS)
        self._is_blind = not (focus or self._varied)
        self._focusing, endless = None, range(first, first + _LEG)
        cheap = CHEAP_VARIANTS if NESTS in self._numbers else {}
        if backends.is_of_a_kernel(target.backend):
            self._numbers = {OWN_KERNEL: range(first, first + drawn)}
        elif focus:
            self._numbers.pop(SCREENING, None)
            self._numbers.pop(EVERY_HALF, None)
            self._numbers |= {GPU_OPS: endless} if explores and not of_models else {}
            self._numbers |= dict.fromkeys(cheap.values(), endless)
            self._focusing = Focusing(focus, self._numbers)
            self._numbers[VARIANTS] = endless
        elif self._varied and not (self._counted and of_models):
            tiers = {tier for seed in seeds if seed.file for tier in seed.tiers}
            near = (*(work for tier, work in cheap.items() if tier in tiers), VARIANTS)
            own = range(first, first + drawn)
            self._numbers = (self._numbers if of_models else {}) | dict.fromkeys(near, own)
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
            return AsGiven(range(number, number + 1), known, number + 1 + len(self._parts))
        if self.seeds and (self._counted or self.unfinished[self.seeds[0]].file):
            return self._task_for(SEEDS, known, repeats)
        # What a hit means depends on whether the finding that it lies near has been mended.
        if any(seed.finding and n not in self.seeds for n, seed in self.unfinished.items()):
            return None
        pending = self.backlog.most_urgent()
        kinds = [TRIAGE] if pending else []
        if stage is not Stage.EXPLAINING and self._to_compile > 0:
            kinds += [work for work in self._numbers if self._can_draw(work)]
            kinds += [LEADS] if self.leads else []
            kinds += [SEEDS] if self.seeds else []
        if not kinds:
            return None
        closing = stage is not Stage.SEARCHING
        urgent = pending and (closing or self._counted or self.backlog.waiting > MAX_WAITING)
        # Every kind of work gets a first turn, which takes minutes, and the seeds must not wait.
        if not urgent and self.seeds and self.budget.is_behind(SEEDS):
            kinds = [SEEDS]
        # Only hits that are likely to be new causes get more than triage's least share.
        is_stale = pending and not self.backlog.is_fresh(pending)
        if is_stale and self._is_blind and not (urgent or self.budget.is_behind(TRIAGE)):
            kinds = [work for work in kinds if work is not TRIAGE] or kinds
        floors = self._focusing.floors(kinds) if self._focusing else None
        work = kinds[0] if urgent else self.budget.choose(kinds, floors)
        self.budget.start(work)
        return self._task_for(work, known, repeats)

    def _task_for(self, work: Work, known: Sequence[Cause], repeats: Mapping[str, int]) -> Task:
        if work is TRIAGE:
            return Investigate(self.backlog.take(), known)
        if work is LEADS:
            return Follow(*self.leads.take(LEADS.block), known)
        if work is SEEDS:
            seed = self.unfinished[number := self.seeds.popleft()]
            return Seed(seed.record, known, seed.file, number, seed.finding)
        if work is BLIND:
            is_first = self._numbers[work].start % _LEG == 0
            numbers = self._take(work, _FIRST_BLOCK if is_first else self._block)
            damping = {} if self._counted else _damping(known, repeats)
            return Compile(numbers, known, damping, self._explores, self._explores and is_first)
        # With a focus, it matters more to learn soon what reaches that.
        is_short = self._focusing and work in EXPLORING
        numbers = self._take(work, work.block // _SHORTER if is_short else work.block)
        if work is VARIANTS:
            # The mutations of one program have its settings, and so can share a compile.
            return Variants(numbers, known, self._parents(_SEEDS_PER_TASK, numbers))
        if work in (NESTS, EVERY_HALF, OWN_KERNEL, *ON_A_GPU):
            return Aimed(work, numbers, known, self.leads.fired())
        if work not in AT_A_TIER:
            plain: type = next(task for task, own in _WORK.items() if own is work)
            return plain(numbers, known)
        parents = self._parents(_PARENTS, numbers) if work.source == VARIANTS.source else []
        return Explore(work, numbers, known, parents, self.leads.fired())

    def _parents(self, count: int, numbers: range) -> list[Program]:
        """A change to a short program is likelier to fall on what it is there for."""
        weights = [max(len(program.steps), 1) ** -2 for program in self._varied]
        return random.Random(numbers.start).choices(self._varied, weights, k=count)

    def _can_draw(self, work: Work) -> bool:
        return bool(self._numbers[work] and (self._varied or work.source != VARIANTS.source))

    def origin_of(self, task: Task) -> Work | None:
        """The kind of work that gave this task's programs."""
        if isinstance(task, Investigate):
            return self.backlog.in_triage[id(task.case)].origin
        return task.work if isinstance(task, Follow) else work_of(task)

    def seed_of(self, task: Task) -> str:
        """The user's seed file that gave this task's program, if one did."""
        if isinstance(task, Investigate):
            return self.backlog.in_triage[id(task.case)].seed
        return task.file if isinstance(task, Seed) else ""

    def learn(self, task: Task, report: Report, seconds: float) -> None:
        """Charge a task's time, and take in the leads and the coverage that it has brought."""
        if isinstance(task, Investigate):
            self.backlog.charge(self.origin_of(task), seconds, is_over=not report.case)
            if report.finding:
                self.backlog.blame(report.finding.hit)
        if isinstance(task, Seed):
            self.unfinished.pop(task.number, None)
        self._varied += report.near
        self._to_compile -= report.compiled
        if self._focusing and (origin := work_of(task)):
            self._focusing.note(origin, {each.name for each in of_the_focus(report.reached)})
        if isinstance(task, AsGiven):
            self.parts_unjudged -= report.compiled
        elif work := work_of(task):
            self.budget.charge(work, seconds)
            new = [feature for lead in report.leads for feature in self.leads.add(lead, work)]
            new += self.leads.note(report.reached) if not isinstance(task, Explore) else []
            self.budget.credit(work, worth(new) / WORTH_OF_A_CAUSE)

    def reward(self, origin: Work | None) -> None:
        """A new cause is owed to triage, and to all the work that led to its hit."""
        self.backlog.credit(origin)
        # Triage counts twice, since more hits are of no use while new causes are still waiting.
        for work in filter(None, (TRIAGE, TRIAGE, origin, LEADS if origin in AT_A_TIER else None)):
            self.budget.credit(work)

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


def work_of(task: Task) -> Work | None:
    """The kind of work whose time a task takes."""
    return task.work if isinstance(task, Explore | Aimed) else _WORK.get(type(task))


def _damping(known: Sequence[Cause], repeats: Mapping[str, int]) -> dict[str, float]:
    damping: dict[str, float] = {}
    for cause in known:
        count = repeats.get(cause.signature, 0)
        if count > _REPEATS_BEFORE_DAMPING and cause.triggers and len(cause.triggers[-1].ops) == 1:
            (op,) = cause.triggers[-1].ops
            weight = max(_REPEATS_BEFORE_DAMPING / count, _MIN_DAMPING)
            damping[op] = min(weight, damping.get(op, 1))
    return damping
