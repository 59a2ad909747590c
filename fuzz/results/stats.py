"""What a campaign has done so far. The supervisor writes it and the report reads it."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from fuzz.results.coverage import Reach
from fuzz.results.focus import FocusResult
from fuzz.results.verdict import BUG, Tally
from fuzz.system import errors

# What a run has learnt of the fix of a finding that no longer diverges.
HOLDS, INCOMPLETE = "holds", "incomplete"


@dataclass(frozen=True)
class Discovery:
    file: str
    title: str
    severity: str
    seconds: float
    regression: bool = False
    # A run of an earlier release did not rank its findings.
    priority: int = 2
    # The source and tier that gave its program, where that is known.
    source: str = ""


@dataclass
class Account:
    """What one source has cost and found at one tier, with its leads and its hits' triage.

    `seconds` are by kind of task. `causes` are signatures, the known ones among them.
    """

    seconds: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    explored: int = 0
    compiled: int = 0
    causes: set[str] = field(default_factory=set)

    def as_json(self) -> dict[str, Any]:
        seconds = {task: round(spent, 1) for task, spent in self.seconds.items()}
        return vars(self) | {"seconds": seconds, "causes": sorted(self.causes)}

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Account:
        seconds = defaultdict(float, saved["seconds"])
        return cls(seconds, saved["explored"], saved["compiled"], set(saved["causes"]))


@dataclass
class SeedResult:
    """What came of one of the user's seed files. `causes` are signatures, new and known.

    `skipped` says why a program got no verdict. It is `untested` if it ought to have had one.
    """

    causes: list[str] = field(default_factory=list)
    skipped: str = ""
    untested: bool = False
    fix: str = ""


@dataclass
class Stats:
    """`progress` runs from 0 to 1. `work` is the workers' seconds by kind of task.

    `compiled` counts the programs that got a verdict, and `verb` is what a reader is told was done
    to them, since not every backend compiles. `tried` counts their steps by op and by dtype or
    layout.
    """

    seed: int
    seconds: float = 0
    progress: float = 0
    compiled: Counter[str] = field(default_factory=Counter)
    screened: int = 0
    unsupported: int = 0
    pending: int = 0
    # Tasks in which stridefuzz itself failed.
    faults: int = 0
    tally: Tally = field(default_factory=Tally)
    repeats: Counter[str] = field(default_factory=Counter)
    # What triage has spent on hits that proved to be repeats.
    known_seconds: float = 0
    # Repeats that were triaged in full all the same, and those that then proved something else.
    audited: int = 0
    audits_failed: int = 0
    work: dict[str, float] = field(default_factory=dict)
    discoveries: list[Discovery] = field(default_factory=list)
    tried: Counter[tuple[str, str]] = field(default_factory=Counter)
    set_aside: dict[str, str] = field(default_factory=dict)
    interrupted: bool = False
    failure: str = ""
    verb: str = "compiled"
    # Programs that were run at a cheap tier, and judged on their values there.
    explored: int = 0
    sources: dict[str, Account] = field(default_factory=dict)
    reach: Reach = field(default_factory=Reach)
    seeds: dict[str, SeedResult] = field(default_factory=dict)
    focus: list[FocusResult] = field(default_factory=list)
    # What tracing has shown of each of the user's models.
    models: list[dict[str, object]] = field(default_factory=list)
    # The files of the shipped causes that their pieces have shown, each with its title.
    shipped_causes: dict[str, str] = field(default_factory=dict)
    # The files of the bugs that a model has as it was given, known or not, each with its title.
    model_bugs: dict[str, str] = field(default_factory=dict)
    # The same for the bugs of the user's own kernels.
    kernel_bugs: dict[str, str] = field(default_factory=dict)
    # The files of the hits that may be bugs and were not triaged, each with what went wrong.
    unexplained: dict[str, str] = field(default_factory=dict)
    # What was asked for and got no verdict, in words.
    untested: list[str] = field(default_factory=list)
    # What the workers are doing at this moment.
    doing: list[str] = field(default_factory=list)

    @property
    def new_bugs(self) -> list[Discovery]:
        return [item for item in self.discoveries if item.severity == BUG]

    @property
    def shortfalls(self) -> list[str]:
        """The ways in which the run has tested less than was asked."""
        reasons = [f"the run ended early: {self.failure}"] if self.failure else []
        reasons += ["the run was stopped before its end"] if self.interrupted else []
        reasons += [f"{name} was set aside: {why}" for name, why in self.set_aside.items()]
        reasons += [f"stridefuzz itself failed in {self.faults} tasks"] if self.faults else []
        # Any of those would explain why something got no verdict.
        return reasons or self.untested

    @property
    def exit_code(self) -> int:
        # A run that was cut short had no chance to explain its hits, so they prove nothing.
        is_whole = not (self.interrupted or self.failure)
        is_unfixed = any(result.fix == INCOMPLETE for result in self.seeds.values())
        is_own = self.model_bugs or self.kernel_bugs or is_unfixed
        if self.new_bugs or is_own or (self.unexplained and is_whole):
            return errors.BAD
        return errors.SKIP if self.shortfalls else errors.GOOD

    @property
    def unjudged_share(self) -> float:
        return self.tally.unjudged / max(self.tally.elements, 1)

    def as_json(self) -> dict[str, Any]:
        return {
            "compiled": self.compiled.total(),
            "screened": self.screened,
            "explored": self.explored,
            "probes": self.tally.probes,
            "unsupported": self.unsupported,
            "new": len(self.new_bugs),
            "seconds": round(self.seconds, 1),
            "seed": self.seed,
            "new_minor": len(self.discoveries) - len(self.new_bugs),
            "pending": self.pending,
            "unexplained": [{"file": k, "title": v} for k, v in self.unexplained.items()],
            "shortfalls": self.shortfalls,
            "faults": self.faults,
            "interrupted": self.interrupted,
            "failure": self.failure or None,
            "set_aside": self.set_aside,
            "compiled_by_device": dict(self.compiled),
            "unjudged_share": round(self.unjudged_share, 5),
            "dismissed": dict(self.tally.dismissed.most_common()),
            "repeats": dict(self.repeats.most_common()),
            "known_seconds": round(self.known_seconds, 1),
            "audited": self.audited,
            "audits_failed": self.audits_failed,
            "work_seconds": {name: round(seconds, 1) for name, seconds in self.work.items()},
            "sources": {name: account.as_json() for name, account in self.sources.items()},
            "reach": self.reach.counts(),
            "seeds": {file: vars(result) for file, result in self.seeds.items()},
            "focus": [vars(result) for result in self.focus],
            "models": self.models,
            "shipped_causes": list(self.shipped_causes),
            "model_bugs": list(self.model_bugs),
            "kernel_bugs": list(self.kernel_bugs),
            "findings": [vars(item) for item in self.discoveries],
        }

    def details(self) -> dict[str, Any]:
        """With `as_json`, all that `from_json` needs."""
        tried: dict[str, dict[str, int]] = {}
        for (op, column), count in sorted(self.tried.items()):
            tried.setdefault(op, {})[column] = count
        counts = {"elements": self.tally.elements, "unjudged": self.tally.unjudged}
        return {**counts, "verb": self.verb, "tried": tried, "tables": self.reach.as_json()}

    def row(self) -> dict[str, Any]:
        """A line of the history."""
        keys = ("seconds", "seed", "compiled", "screened", "new", "new_minor", "pending")
        summary = self.as_json()
        return {key: summary[key] for key in keys}

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Stats:
        tried = saved.get("tried", {})
        return cls(
            seed=saved["seed"],
            seconds=saved["seconds"],
            compiled=Counter(saved["compiled_by_device"]),
            screened=saved["screened"],
            unsupported=saved["unsupported"],
            pending=saved["pending"],
            faults=saved.get("faults", 0),
            tally=Tally(
                saved.get("elements", 0),
                saved.get("unjudged", 0),
                Counter(saved["dismissed"]),
                saved.get("probes", 0),
            ),
            repeats=Counter(saved["repeats"]),
            known_seconds=saved.get("known_seconds", 0),
            audited=saved.get("audited", 0),
            audits_failed=saved.get("audits_failed", 0),
            work=dict(saved["work_seconds"]),
            discoveries=[Discovery(**item) for item in saved["findings"]],
            tried=Counter({(op, key): n for op in tried for key, n in tried[op].items()}),
            set_aside=dict(saved.get("set_aside", {})),
            interrupted=saved["interrupted"],
            failure=saved["failure"] or "",
            verb=saved.get("verb", cls.verb),
            explored=saved.get("explored", 0),
            sources={k: Account.from_json(v) for k, v in saved.get("sources", {}).items()},
            reach=Reach.from_json(saved.get("tables", {})),
            seeds={file: SeedResult(**row) for file, row in saved.get("seeds", {}).items()},
            focus=[FocusResult(**row) for row in saved.get("focus", [])],
            models=saved.get("models", []),
            unexplained={row["file"]: row["title"] for row in saved.get("unexplained", [])},
        )
