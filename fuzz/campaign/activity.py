"""What the workers are doing, in a few words for the status line."""

import time
from collections import Counter
from collections.abc import Sequence

from fuzz.campaign.pool import WorkerHandle
from fuzz.campaign.tasks import AsGiven, Explore, Investigate, Replay, Screen, Seed, Variants
from fuzz.results.verdict import Hit

_VERBS: dict[type, str] = {
    Explore: "exploring",
    Replay: "replaying a finding",
    Screen: "screening",
    Seed: "running a seed",
    Variants: "testing variants",
}
_MAX_OPS = 4


def described(hit: Hit) -> str:
    """A hit has no title until it has been reduced, so it goes by its ops."""
    ops = list(dict.fromkeys(hit.program.ops))
    more = f" and {len(ops) - _MAX_OPS} more" if len(ops) > _MAX_OPS else ""
    return f"a program of {', '.join(ops[:_MAX_OPS])}{more}"


def activities(workers: Sequence[WorkerHandle]) -> list[str]:
    """Triage can take minutes in which no count moves, so the longest one is named and timed."""
    verbs: Counter[str] = Counter()
    for worker in sorted(workers, key=lambda worker: worker.task_started):
        task = worker.task
        if isinstance(task, Investigate) and not any(v.startswith("triaging") for v in verbs):
            seconds = time.monotonic() - worker.task_started
            what = f"{task.hit.divergence.kind} in {described(task.hit)}"
            verbs[f"triaging ({what}) for {seconds:.0f} s"] += 1
        elif isinstance(task, Investigate):
            verbs["triaging another hit"] += 1
        elif isinstance(task, AsGiven):
            verbs[f"checking part {task.numbers.stop} of {task.of} of the model as given"] += 1
        elif task or not worker.machine:
            verbs[_VERBS.get(type(task), "testing new programs") if task else "starting"] += 1
    return [f"{verb} ({count} workers)" if count > 1 else verb for verb, count in verbs.items()]
