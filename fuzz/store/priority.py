"""How urgent a finding is. It follows from the file, and needs no torch.

1 is plausible in real code, and silent or unavoidable. 2 is real, but an edge. 3 is a difference
that maintainers would close.
"""

from fuzz import backends
from fuzz.results.experiment import Layer
from fuzz.results.verdict import BUG, CPP_ERROR, KINDS, SILENT_KINDS, Aspect
from fuzz.store.record import Record

URGENT, EDGE, SLIGHT = 1, 2, 3

# A fault in one of these strikes whatever ops happen to be there.
_SHARED_CODE = (Layer.PASS, Layer.SETTING)
_OWN_RULES = (Layer.META, Layer.DECOMPOSITION)


def priority(record: Record) -> int:
    """That of the worst of its programs."""
    return min(map(_of_one, record.witnesses))


def urgency(record: Record) -> tuple[int, bool, int]:
    """Orders findings from the worst."""
    found = record.hit.divergence
    quietest_first = (*SILENT_KINDS, "crash", *KINDS).index(found.kind)
    return priority(record), found.severity != BUG, quietest_first


def _of_one(record: Record) -> int:
    found, program = record.hit.divergence, record.program
    layers = {switch.layer for switch in record.cures}
    empty = any(not base.numel for base in program.bases)
    if found.severity != BUG or empty or found.aspect in (Aspect.NO_GRADIENT, Aspect.HISTORY):
        return SLIGHT
    # The reducer has looked for ordinary values, so a trigger that says `extreme` needs them.
    if record.triggers and all("extreme" in trigger.conditions for trigger in record.triggers):
        return SLIGHT if found.kind in SILENT_KINDS else EDGE
    if program.settings.options or program.settings.mode:
        return EDGE
    if found.kind in (*SILENT_KINDS, "crash") or layers.intersection(_SHARED_CODE):
        return URGENT
    if found.kind == "error":
        in_a_kernel = Layer.FEATURE in layers and record.stage not in backends.STAGE_NAMES
        in_generated_code = in_a_kernel or found.exception == CPP_ERROR
        return URGENT if in_generated_code else EDGE
    in_one_rule = layers.intersection(_OWN_RULES) or record.stage == backends.DECOMPOSING_STAGE
    return SLIGHT if in_one_rule or (found.kind == "stride" and len(program.steps) == 1) else EDGE
