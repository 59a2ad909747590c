"""What `show`, the page and a bug report all say of a finding's cause."""

from collections.abc import Mapping
from typing import Any

from fuzz.report.terminal import printable
from fuzz.store import notes
from fuzz.store.priority import priority
from fuzz.store.record import Record
from fuzz.store.status import release_for, status_of

_YES = ("true", "yes", "on")
_TO_PASTE = ("workaround", "replay")


def standing(record: Record) -> str:
    """What its owners have decided about it, or nothing if it has not been triaged."""
    reason = record.wont_fix
    wont_fix = reason and ("won't fix" if reason.lower() in _YES else f"won't fix: {reason}")
    return "; ".join(filter(None, (wont_fix, record.upstream and f"reported: {record.upstream}")))


def _workaround(record: Record) -> str:
    from fuzz.torch_private.workarounds import workaround  # It loads torch, which `list` must not.

    kind, settings = record.divergence.kind if record.divergence else "", record.program.settings
    lines = (workaround(switch, kind, settings) for switch in reversed(record.cures))
    return next(filter(None, lines), "")


def _status(record: Record) -> str:
    library, version = release_for(record)
    where = f"on {library} {version}" if version else f"since {library} is not installed"
    return f"{status_of(record)} {where}"


def explanation(record: Record) -> dict[str, Any]:
    facts = {
        "triaged": standing(record),
        "status": _status(record) if record.divergence else "",
        "priority": priority(record) if record.divergence else "",
        "in your model": "; ".join(sorted(record.names_under(notes.IN_MODEL))),
        "culprit": record.blame,
        "first wrong stage": record.stage,
        "cured by turning off": "; or ".join(map(str, record.cures)),
        "needs": ", ".join(record.diagnoses[0].main_needs) if record.diagnoses else "",
        "workaround": _workaround(record),
        "may be related to": ", ".join(record.related),
        "signature": record.signature,
        "also named": "; ".join(record.aliases),
    }
    return {key: value for key, value in facts.items() if value}


def beside(facts: Mapping[str, Any], from_file: Mapping[Any, Any]) -> dict[str, Any]:
    """Both as one table, in which no key of a file can pass for a line that is ours to write."""
    ours = {*facts, *_TO_PASTE}
    pairs = ((printable(key).strip(), value) for key, value in from_file.items())
    return {**facts, **{f"note: {k}" if k.lower() in ours else k: value for k, value in pairs}}
