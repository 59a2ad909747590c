"""The text of a bug report for PyTorch's tracker. It is for a person to read and file."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from fuzz import backends
from fuzz.report.explanation import beside, explanation, standing
from fuzz.report.terminal import printable
from fuzz.results.verdict import STRICT, Aspect, Divergence, Verdict
from fuzz.store.document import details_of
from fuzz.store.priority import has_extreme_inputs
from fuzz.store.record import Record
from fuzz.triage.title import is_of_an_index
from strategies.model.encoding import encode_settings
from strategies.model.ops import OPS
from strategies.model.program import Recipe

_OUR_OWN = ("priority", "signature", "also named", "may be related to", "triaged", "status")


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


@dataclass(frozen=True)
class Reproducer:
    """A script, with what it printed when it was run and whether it failed."""

    script: str
    log: str
    fails: bool
    has_baseline: bool = False


def _unmet_rules(record: Record, run: Reproducer, stages: Mapping[str, Verdict]) -> list[str]:
    """Those of PyTorch's rules for a fuzzer's report that this one does not meet."""
    program, found = record.program, record.divergence or Divergence("", "")
    rules = {
        "The script exits non-zero. Here it did not.": run.fails,
        "Inputs are literal. Some are made from a seed, since they are large.": not any(
            isinstance(base.values, Recipe) for base in program.bases if base.numel
        ),
        "Inputs are in the ordinary range. It needs NaN, infinite or huge ones.": (
            not has_extreme_inputs(program)
        ),
        "`torch._dynamo.utils.same` rejects the result, given `fp64_ref`. Here it does not, so the "
        "script compares one element, if need be at a tolerance of its own.": (
            run.has_baseline or found.aspect is not Aspect.ELEMENT
        ),
        "No indices of `max`, `min` and the like are compared. They are what is wrong.": (
            not is_of_an_index(program, found)
        ),
        "Random ops are seeded, under `fallback_random`. No random value is compared.": all(
            OPS[op].family != "random" for op in program.ops
        ),
        "Results are given for `eager`, `aot_eager`, `aot_eager_decomp_partition` and `inductor`. "
        "It was found under another backend.": {*backends.TRACING_STAGES} < {*stages},
    }
    return [rule for rule, is_met in rules.items() if not is_met]


def issue_text(
    record: Record, run: Reproducer, stages: Mapping[str, Verdict], environment: str
) -> str:
    settings = {"mode": "default", "dynamic": None, "fullgraph": True, "threads": 1}
    settings |= {"device": record.target.device, **encode_settings(record.program.settings)}
    details = beside({}, details_of(record.divergence)) if record.divergence else {}
    if "dynamo_same" in details:
        details["torch._dynamo.utils.same"] = details.pop("dynamo_same")
    # Our names for the cause mean nothing on another project's tracker.
    cause = {k: v for k, v in explanation(record).items() if k not in _OUR_OWN}
    generated = ["### Generated code", _fenced(record.generated)] if record.generated else []
    said, unmet = standing(record), [f"- {rule}" for rule in _unmet_rules(record, run, stages)]
    sections = [
        f"# {backends.entry(record.target.backend).subject}: {_cell(record.title)}",
        *(["**Do not file this again.**", _fenced(printable(said))] if said else []),
        "### Describe the bug",
        "This script exits non-zero while the difference is there.",
        _fenced(run.script, "python"),
        _table(("difference", "value"), details),
        *(["### PyTorch's rules that this cannot meet", "\n".join(unmet)] if unmet else []),
        "### Error logs",
        _fenced(run.log),
        "### Where it arises",
        _table(("finding", "value"), cause),
        *generated,
        "### By backend",
        _table(("backend", "result"), {name: _result(verdict) for name, verdict in stages.items()}),
        "### Settings",
        _table(("setting", "value"), settings),
        "### Versions",
        _fenced(environment),
        "Label: `topic: fuzzer`",
    ]
    return "\n\n".join(sections) + "\n"
