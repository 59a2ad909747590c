"""The text of a bug report for PyTorch's tracker. It is for a person to read and file."""

import re
from collections.abc import Mapping

from fuzz import backends
from fuzz.report.explanation import beside, explanation, standing
from fuzz.report.terminal import printable
from fuzz.results.verdict import STRICT, Verdict
from fuzz.store.document import details_of
from fuzz.store.record import Record
from strategies.model.encoding import encode_settings

_OUR_OWN = ("priority", "signature", "also named", "may be related to", "triaged")


def _cell(value: object) -> str:
    return re.sub(r"([\\`*_\[\]<>|@#])", r"\\\1", printable(value))


def _table(headings: tuple[str, str], rows: Mapping[str, object]) -> str:
    lines = [f"| {_cell(key)} | {_cell(value)} |" for key, value in rows.items()]
    return "\n".join([f"| {headings[0]} | {headings[1]} |", "|---|---|", *lines])


def _fenced(text: str, language: str = "") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    lines = map(printable, text.rstrip().expandtabs().split("\n"))
    return "\n".join([fence + language, *lines, fence])


def _result(verdict: Verdict) -> str:
    found = [hit.divergence.summary for hit in verdict.hits if hit.divergence.severity != STRICT]
    return "; ".join(found) or verdict.skipped or "agrees with eager"


def issue_text(record: Record, script: str, stages: Mapping[str, Verdict], environment: str) -> str:
    settings = {"mode": "default", "dynamic": None, "fullgraph": True, "threads": 1}
    settings |= {"device": record.target.device, **encode_settings(record.program.settings)}
    details = beside({}, details_of(record.divergence)) if record.divergence else {}
    if "dynamo_same" in details:
        details["torch._dynamo.utils.same"] = details.pop("dynamo_same")
    # Our names for the cause mean nothing on another project's tracker.
    cause = {k: v for k, v in explanation(record).items() if k not in _OUR_OWN}
    generated = ["### Generated code", _fenced(record.generated)] if record.generated else []
    said = standing(record)
    sections = [
        f"# {backends.entry(record.target.backend).subject}: {_cell(record.title)}",
        *(["**Do not file this again.**", _fenced(printable(said))] if said else []),
        "### Describe the bug",
        "This script exits non-zero while the difference is there.",
        _fenced(script, "python"),
        _table(("difference", "value"), details),
        "### Where it arises",
        _table(("finding", "value"), cause),
        *generated,
        "### By backend",
        _table(("backend", "result"), {name: _result(verdict) for name, verdict in stages.items()}),
        "### Settings",
        _table(("setting", "value"), settings),
        "### Versions",
        _fenced(environment),
    ]
    return "\n\n".join(sections) + "\n"
