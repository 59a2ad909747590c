"""What a campaign has done so far. The supervisor writes it and the report reads it."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from fuzz.coverage import Reach
from fuzz.verdict import BUG, Tally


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
    # What tracing has shown of each of the user's models.
    models: list[dict[str, object]] = field(default_factory=list)
    # The files of the shipped causes that their pieces have shown, each with its title.
    shipped_causes: dict[str, str] = field(default_factory=dict)

    @property
    def new_bugs(self) -> list[Discovery]:
        return [item for item in self.discoveries if item.severity == BUG]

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
            "faults": self.faults,
            "interrupted": self.interrupted,
            "failure": self.failure or None,
            "set_aside": self.set_aside,
            "compiled_by_device": dict(self.compiled),
            "unjudged_share": round(self.unjudged_share, 5),
            "dismissed": dict(self.tally.dismissed.most_common()),
            "repeats": dict(self.repeats.most_common()),
            "work_seconds": {name: round(seconds, 1) for name, seconds in self.work.items()},
            "sources": {name: account.as_json() for name, account in self.sources.items()},
            "reach": self.reach.counts(),
            "models": self.models,
            "shipped_causes": list(self.shipped_causes),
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
            models=saved.get("models", []),
        )
