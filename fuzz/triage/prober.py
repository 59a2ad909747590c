"""The ways to ask whether a candidate still shows a fault, from the cheapest to the truest."""

from dataclasses import dataclass, replace
from functools import partial

from fuzz.cure import Experiment
from fuzz.triage.reducer import Reducer
from fuzz.triage.repeats import hit_like
from fuzz.trial.sandbox import Death
from fuzz.trial.screen import Suspicion, screen, screen_job
from fuzz.trial.tester import Tester
from fuzz.verdict import FATAL_KINDS, LAYOUT_KINDS, META_KINDS, Divergence, Hit, Verdict
from strategies.model.program import Program

# Each tier has a number of candidates in one probe, and a number of probes in one reduction. A C++
# build costs about as much as eight more small programs in it, so candidates share builds, unless
# they raise or die and would take the others along.
_SCREENED = (1, 400)
_AT_A_STAGE = (1, 120)
_BATCHED = (16, 20)
_ALONE = (1, 40)
# A program that takes this long by itself is no small one, and gains nothing from sharing a build.
_SLOW_SECONDS = 6.0
# One that takes this long needs about a minute of the real compiler to be reduced.
_COSTLY_SECONDS = 2.5

# While a hang is reduced, this share of the time limit counts as hanging. The result is confirmed
# against the whole limit.
_HANG_PATIENCE = 0.3


@dataclass(frozen=True)
class Prober:
    """Looks for `fault`. A flaky one gets several `tries` at each candidate.

    `seconds` is about how long the real backend takes for one candidate. With a `stage` or an
    `experiment`, it asks a cheaper compiler than the real one.
    """

    tester: Tester
    fault: Divergence
    tries: int = 1
    seconds: float = 0
    stage: str | None = None
    experiment: Experiment | None = None

    def on_screen(self, program: Program) -> bool:
        found = self.fault
        in_reach = self.tester.backend.screens and found.kind in META_KINDS and not found.reason
        return in_reach and getattr(self._screen(program), "kind", None) == found.kind

    def _screen(self, program: Program) -> Suspicion | Death | None:
        device = self.tester.target.device
        if device == "cpu":
            return screen(program)
        return self.tester.sandbox.run(partial(screen_job, program, device))

    def verdicts(self, programs: list[Program]) -> list[Verdict]:
        patience = _HANG_PATIENCE if self.fault.kind == "hang" else 1
        if len(programs) > 1 and self.fault.kind != "hang":
            return self.tester.test(programs, stage=self.stage, experiment=self.experiment)
        return [self.tester.glance(one, self.stage, patience, self.experiment) for one in programs]

    def compiled(self, programs: list[Program]) -> list[Hit | None]:
        hits: list[Hit | None] = [None] * len(programs)
        for _ in range(self.tries):
            waiting = [number for number, hit in enumerate(hits) if hit is None]
            verdicts = self.verdicts([programs[number] for number in waiting])
            for number, verdict in zip(waiting, verdicts, strict=True):
                hits[number] = hit_like(verdict, self.fault)
        return hits

    def shows(self, program: Program) -> Hit | None:
        return self.compiled([program])[0]

    def _screened(self, programs: list[Program]) -> list[Hit | None]:
        return [Hit(each, self.fault) if self.on_screen(each) else None for each in programs]

    def first_wrong_stage(self, program: Program) -> str | None:
        """The first of the backend's stages that shows the fault, or None if it takes them all."""
        first = None
        # Most faults need every stage, so starting from the last usually costs one compile.
        for stage in reversed(self.tester.backend.stages):
            if not hit_like(self.tester.glance(program, stage), self.fault):
                break
            first = stage
        return first

    def _tier_of(self, program: Program, tiers: tuple[str, ...]) -> str | None:
        shown = (tier for tier in tiers if replace(self, stage=tier).shows(program))
        return next(shown, None) if self.tester.target.device == "cpu" else None

    def last_tier(self, program: Program) -> str | None:
        """The backend's last cheap tier, if that shows the fault."""
        return self._tier_of(program, self.tester.backend.tiers[-1:])

    def cheaper(self, program: Program) -> "Prober | None":
        """The prober for which a candidate costs least, if any but this one shows the fault."""
        backend, kind = self.tester.backend, self.fault.kind
        if kind == "hang":
            return None
        first = self._tier_of(program, backend.tiers[:1])
        if stage := first or self.first_wrong_stage(program) or self.last_tier(program):
            return replace(self, stage=stage)
        unbuilt = replace(self, experiment=Experiment(builds=False))
        is_settled_early = backend.can_skip_builds and kind in (*LAYOUT_KINDS, "error")
        return unbuilt if is_settled_early and unbuilt.shows(program) else None

    def is_costly(self, reducer: Reducer) -> bool:
        """Whether this reducer, which `reducers` gave, would make many slow compiles."""
        return reducer.probe == self.compiled and self.seconds > _COSTLY_SECONDS

    def one_by_one(self) -> Reducer:
        return Reducer(self.compiled, *_ALONE)

    def reducers(self, hit: Hit) -> list[Reducer]:
        """The reducers to try for this hit, each slower and more faithful than the one before."""
        kind, found = self.fault.kind, []
        if self.on_screen(hit.program):
            found.append(Reducer(self._screened, *_SCREENED))
        elif cheaper := self.cheaper(hit.program):
            found.append(Reducer(cheaper.compiled, *_AT_A_STAGE))
        shares_builds = kind not in FATAL_KINDS and hit.program.settings.fullgraph
        is_slow = self.seconds > _SLOW_SECONDS and len(hit.program.body) == 1
        efforts = [_BATCHED, _ALONE] if shares_builds and not is_slow else [_ALONE]
        if not self.tester.backend.batches and kind != "hang":
            efforts = [_AT_A_STAGE if self.tester.backend.compiles else _SCREENED]
        return found + [Reducer(self.compiled, width, budget) for width, budget in efforts]
