"""How urgent a finding is. It follows from the file, and needs no torch.

1 is plausible in real code, and silent or unavoidable. 2 is real, but an edge. 3 is a difference
that maintainers would close.
"""

from math import isclose

from fuzz import backends
from fuzz.results.diagnosis import ARGUMENTS, VARIED
from fuzz.results.experiment import Layer
from fuzz.results.verdict import BUG, CPP_ERROR, KINDS, SILENT_KINDS, Aspect, Divergence
from fuzz.store.record import Record
from fuzz.store.status import STATUSES, status_of
from strategies.model.program import SPECIAL, Base, Program, Recipe

URGENT, EDGE, SLIGHT = 1, 2, 3

# A fault in one of these strikes whatever ops happen to be there.
_SHARED_CODE = (Layer.PASS, Layer.SETTING)
_OWN_RULES = (Layer.META, Layer.DECOMPOSITION)
_LIMIT, _HALF_LIMIT = 1e30, 65504
_LAST_DIGITS = 2e-3
# Any other need counts as 1. Real code has these in plenty, or hardly ever.
_ODDNESS = {
    **dict.fromkeys((VARIED, ARGUMENTS, "half", "strided", "dynamic", "module"), 0),
    **dict.fromkeys(("aliased", "complex", "size 1", "0-d"), 2),
}


def priority(record: Record) -> int:
    """That of the worst of its programs."""
    return min(map(_of_one, record.witnesses))


def urgency(record: Record) -> tuple[int, ...]:
    """Orders findings from the worst: live ones first, then by harm, then the most ordinary."""
    worst = min(record.witnesses, key=lambda each: (_of_one(each), _harm(each), _oddness(each)))
    status = STATUSES.index(status_of(record))
    return not record.is_bug, status, _of_one(worst), _harm(worst), _oddness(worst)


def _harm(record: Record) -> int:
    kind = record.hit.divergence.kind
    return 0 if kind in SILENT_KINDS else 1 + ("crash", *KINDS).index(kind)


def _oddness(record: Record) -> int:
    """How many things it needs that most programs lack. Each makes it less likely to be met."""
    program, target = record.program, record.target
    needs = record.diagnoses[0].main_needs if record.diagnoses else program.ops
    regions = sum(len(step.regions) for step in program.steps)
    is_another = not backends.is_default(backends.compiler_of(target.backend))
    return sum(_ODDNESS.get(need, 1) for need in needs) + 2 * regions + 3 * is_another


def has_extreme_inputs(program: Program) -> bool:
    """A constant within the program, such as a mask's `-inf`, is nothing unusual."""

    def is_extreme(base: Base) -> bool:
        if isinstance(base.values, Recipe):
            return base.values.name == SPECIAL
        limit = _HALF_LIMIT if base.dtype == "float16" else _LIMIT
        return not all(abs(x.real) < limit and abs(x.imag) < limit for x in base.values)

    return any(map(is_extreme, program.bases))


def _is_in_last_digits(found: Divergence) -> bool:
    expected, actual = found.expected, found.actual
    if not (isinstance(expected, int | float) and isinstance(actual, int | float)):
        return False
    return expected != actual and isclose(expected, actual, rel_tol=_LAST_DIGITS)


def _of_one(record: Record) -> int:
    found, program = record.hit.divergence, record.program
    layers = {switch.layer for switch in record.cures}
    empty = any(not base.numel for base in program.bases)
    if found.severity != BUG or empty or found.aspect in (Aspect.NO_GRADIENT, Aspect.HISTORY):
        return SLIGHT
    # The reducer has looked for ordinary values, so a trigger that says `extreme` needs them.
    is_extreme = all("extreme" in trigger.conditions for trigger in record.triggers)
    if record.triggers and is_extreme and has_extreme_inputs(program):
        return SLIGHT if found.kind in SILENT_KINDS else EDGE
    if program.settings.options or program.settings.mode or _is_in_last_digits(found):
        return EDGE
    if found.kind in (*SILENT_KINDS, "crash") or layers.intersection(_SHARED_CODE):
        return URGENT
    if found.kind == "error":
        in_a_kernel = Layer.FEATURE in layers and record.stage not in backends.STAGE_NAMES
        in_generated_code = in_a_kernel or found.exception == CPP_ERROR
        return URGENT if in_generated_code else EDGE
    in_one_rule = layers.intersection(_OWN_RULES) or record.stage == backends.DECOMPOSING_STAGE
    return SLIGHT if in_one_rule or (found.kind == "stride" and len(program.steps) == 1) else EDGE
