"""Which stage of the compiler goes wrong first, and which pass or lowering within Inductor."""

from dataclasses import dataclass, replace

from fuzz import torch_private
from fuzz.triage.repeats import hit_like
from fuzz.trial.batch import Failure, Trial
from fuzz.trial.sandbox import Announce, Death, JobFailed
from fuzz.trial.tester import Tester
from fuzz.verdict import Hit, Target, Verdict


def first_wrong_stage(hit: Hit, tester: Tester) -> str | None:
    """The first of the backend's stages that shows the fault, or None if it takes them all."""
    first = None
    # Most faults need every stage, so starting from the last usually costs one compile.
    for stage in reversed(tester.backend.stages):
        if not hit_like(tester.glance(hit.program, stage), hit.divergence):
            break
        first = stage
    return first


@dataclass(frozen=True)
class _Bisection:
    hit: Hit
    target: Target

    def __call__(self, announce: Announce) -> str | None:
        def is_good() -> bool:
            target = replace(self.target, backend=torch_private.bisected_backend())
            outcome = Trial(target, [self.hit.program])(announce)
            if isinstance(outcome, Failure):
                outcome = [Verdict([Hit(self.hit.program, outcome.divergence)])]
            return hit_like(outcome[0], self.hit.divergence) is None

        return torch_private.bisect_compiler(is_good)


def bisect(hit: Hit, tester: Tester) -> str:
    """What PyTorch's own bisector blames, or "" where it cannot tell."""
    try:
        outcome = tester.sandbox.run(_Bisection(hit, tester.target), fresh=True)
    except JobFailed:  # The bisector gives up by raising.
        return ""
    finally:
        tester.sandbox.close()
    return "" if outcome is None or isinstance(outcome, Death) else outcome
