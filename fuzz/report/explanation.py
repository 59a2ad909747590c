"""What `show`, the page and a bug report all say of a finding's cause."""

from typing import Any

from fuzz.store.priority import priority
from fuzz.store.record import Record
from fuzz.torch_private.workarounds import workaround


def explanation(record: Record) -> dict[str, Any]:
    facts = {
        "priority": priority(record) if record.divergence else "",
        "culprit": record.blame,
        "first wrong stage": record.stage,
        "cured by turning off": "; or ".join(map(str, record.cures)),
        "workaround": next(filter(None, map(workaround, reversed(record.cures))), ""),
        "signature": record.signature,
        "also named": "; ".join(record.aliases),
    }
    return {key: value for key, value in facts.items() if value}
