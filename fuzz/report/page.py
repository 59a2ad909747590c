"""One self-contained HTML page about a crash folder and the last run.

Text from files reaches the page only escaped, or as JSON that its script sets as `textContent`.
"""

import base64
import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from html import escape
from importlib import resources
from pathlib import Path
from string import Template
from typing import Any

from fuzz import backends
from fuzz.report import charts
from fuzz.report.comparison import CHANGES, Comparison
from fuzz.report.explanation import beside, explanation, standing
from fuzz.report.progress import clock
from fuzz.report.terminal import printable
from fuzz.results.coverage import Kind
from fuzz.results.stats import Stats
from fuzz.results.verdict import Divergence
from fuzz.store import files, notes
from fuzz.store.document import details_of
from fuzz.store.export import exported
from fuzz.store.history import Build, Sighting
from fuzz.store.priority import priority, urgency
from fuzz.store.record import Record
from fuzz.store.status import status_of
from fuzz.system.errors import CannotTest, UsageError
from strategies.model.program import ProgramError
from strategies.model.syntax import outline
from strategies.model.validation import validate

# What to set beside each other where a finding has no values to compare.
_NO_VALUES = {"error": "raises", "crash": "kills the process", "hang": "does not finish"}
_TRIED = """<h2>What was tried</h2>
<p class="dim">Steps that were tested, by the dtype and the layout of their first operand.</p>
<div class="scroll">{}</div>"""


def _asset(name: str) -> str:
    return resources.files(__package__).joinpath("assets", name).read_text(encoding="utf-8")


def _script(record: Record, asked: Sequence[str]) -> str:
    try:
        backends.check_is_asked_for(record.target.backend, asked)
        validate(record.program)
        return exported(record)
    except CannotTest as error:
        return f"# `export` writes the script, since {printable(error)}\n"
    except (UsageError, ProgramError) as error:
        return f"# No script: {printable(error)}\n"


def _sighting(item: Sighting) -> list[str]:
    def versions(build: Build | None) -> str:
        return ", ".join(f"{k} {v}".removeprefix("compiler ") for k, v in (build or {}).items())

    status = f"{item.shown} of {item.tries}" if item.first else "does not reproduce"
    builds = dict.fromkeys(map(versions, filter(None, (item.first, item.last or item.absent))))
    return [item.device, item.model, status, " to ".join(builds), versions(item.fixed)]


def _finding(path: Path, record: Record, anchor: str, is_new: bool, change: str) -> dict[str, Any]:
    # A comparison also lists seeds, which record no finding.
    found = record.divergence or Divergence("seed", "", "")
    details = {key: printable(value) for key, value in details_of(found).items()}
    sides = [details.pop("eager", "runs"), details.pop("compiled", _NO_VALUES.get(found.kind, ""))]
    steps = (*record.program.calls[0].setup, *record.program.body)
    about = explanation(record) | {"reason": found.reason}
    about = beside(beside(about, details), notes.in_words(record.notes))
    tags = {"new": is_new, "flaky": record.flaky, "won't fix": record.wont_fix}
    tags |= {"reported": record.upstream}
    return {
        "title": printable(record.title or path.name),
        "anchor": anchor,
        "change": change,
        "triaged": bool(standing(record)),
        "priority": priority(record) if record.divergence else 0,
        "status": status_of(record),
        "severity": found.severity,
        "kind": found.kind,
        "backend": printable(record.target.backend),
        "tags": [tag for tag, holds in tags.items() if holds],
        "steps": list(map(printable, outline(steps))),
        "sides": sides,
        "details": [[printable(k), printable(v)] for k, v in about.items() if v],
        "seen": [list(map(printable, _sighting(item))) for item in record.seen],
        "replay": printable(files.replay_command(path, record.target)),
        "generated": "\n".join(map(printable, record.generated.splitlines())),
    }


def _unexplained(hits: Mapping[str, str]) -> str:
    """They are folded, since a run may leave hundreds and the findings matter more."""
    lines = (f"<p>{escape(printable(f'{title} ({file})'))}</p>" for file, title in hits.items())
    summary = f"<summary>Unexplained hits: {len(hits):,}</summary>"
    return f'<details class="warning">{summary}{"".join(lines)}</details>' if hits else ""


def _run_section(stats: Stats, history: Sequence[Mapping[str, Any]]) -> str:
    tiles = {
        "new bugs": f"{len(stats.new_bugs):,}",
        "run time": clock(stats.seconds),
        escape(stats.verb): f"{stats.compiled.total():,}",
        "screened": f"{stats.screened:,}",
        **({"explored": f"{stats.explored:,}"} if stats.explored else {}),
        "repeats": f"{stats.repeats.total():,}",
        "awaiting triage": f"{stats.pending:,}",
    }
    notes = [f"{name}: {count:,} {stats.verb}" for name, count in stats.compiled.items()]
    notes.append(f"seed {stats.seed} · interrupted" if stats.interrupted else f"seed {stats.seed}")
    warnings = [f"Not all was tested: {reason}" for reason in stats.shortfalls]
    plots = [
        charts.throughput(history, "compiled", escape(stats.verb)),
        charts.throughput(history, "screened", "screened"),
    ]
    return "".join([
        '<div class="tiles">',
        *(f"<div><b>{value}</b>{name}</div>" for name, value in tiles.items()),
        f'</div><p class="dim">{escape(" · ".join(notes))}</p>',
        *(f'<p class="warning">{escape(printable(text))}</p>' for text in warnings),
        _unexplained(stats.unexplained),
        f'<div class="charts">{charts.discovery_curve(stats)}{"".join(plots)}</div>',
    ])  # fmt: skip


def _comparison_section(comparison: Comparison) -> str:
    counts = Counter(comparison.changes.values())
    tiles = "".join(f"<div><b>{counts[change]}</b>{change}</div>" for change in CHANGES)
    builds = escape(printable(f"From {comparison.old} to {comparison.new}"))
    return f'<div class="tiles">{tiles}</div><p class="dim">{builds}</p>'


def _search_section(stats: Stats) -> str:
    """What each source has found, and what the compiler has that no program reached."""
    whole = sum(sum(account.seconds.values()) for account in stats.sources.values()) or 1
    rows = [["source", "time", "explored", stats.verb, "causes met", "by it alone", "new"]]
    for name, account in stats.sources.items():
        others = (other.causes for other in stats.sources.values() if other is not account)
        alone, new = account.causes.difference(*others), [d.source for d in stats.discoveries]
        counts = (
            account.explored,
            account.compiled,
            len(account.causes),
            len(alone),
            new.count(name),
        )
        rows.append([name, f"{sum(account.seconds.values()) / whole:.0%}", *map(str, counts)])
    cells = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows)
    table = f'<table id="sources"><tr>{"</tr><tr>".join(cells)}</tr></table>'
    missed = (
        f"<details><summary>{n['of'] - n['reached']} of {n['of']} {kind}s were never reached"
        f"</summary><p>{escape(', '.join(stats.reach.missed(Kind(kind))))}</p></details>"
        for kind, n in stats.reach.counts().items()
    )
    return f'<h2>Where the time went</h2><div class="scroll">{table}</div>{"".join(missed)}'


def page(
    records: Mapping[Path, Record],
    problems: Sequence[str],
    stats: Stats | None,
    history: Sequence[Mapping[str, Any]],
    comparison: Comparison | None = None,
    asked: Sequence[str] = (),
) -> str:
    """`asked` are the backends that the user has named, which a script may therefore import."""
    new = {Path(item.file).name for item in stats.discoveries} if stats else set()
    found = [path for path, record in records.items() if record.divergence]
    found.sort(key=lambda path: (urgency(records[path]), records[path].title))
    changes = comparison.changes if comparison else dict.fromkeys(found, "")
    stems = Counter(path.stem for path in changes)
    findings = []
    for path, change in changes.items():
        anchor = path.stem if stems[path.stem] == 1 else path.with_suffix("").as_posix()
        finding = _finding(path, records[path], printable(anchor), path.name in new, change)
        findings.append(finding | {"script": _script(records[path], asked)})
    script = _asset("page.js")
    no_run = '<p class="dim">The state folder holds no run.</p>'
    run = _run_section(stats, history) if stats else no_run
    tried = charts.heat_map(stats.tried) if stats and stats.tried else no_run
    return Template(_asset("page.html")).substitute(
        style=_asset("page.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        findings=json.dumps(findings).replace("<", "\\u003c"),
        run=_comparison_section(comparison) if comparison else run,
        problems="".join(f'<p class="warning">{escape(printable(p))}</p>' for p in problems),
        search=_search_section(stats) if stats and stats.sources else "",
        tried="" if comparison else _TRIED.format(tried),
    )
