"""Names a cause by what cures it, with as much beside that as it takes to tell two apart."""

from contextlib import suppress
from itertools import combinations

from torch import Tensor

from fuzz.cure import Layer, Switch
from fuzz.torch_private.options import FLOATS_AS_TENSORS, FUNCTIONALIZATION
from fuzz.triage.shared_faults import (
    fault_of_many_ops,
    is_elementwise,
    is_error_of_a_fused_loop,
    is_index_of_a_nan,
    part_of_feature,
)
from fuzz.triage.signature import OPERAND_CONDITIONS, signature, trigger_for
from fuzz.verdict import BUG, LAYOUT_KINDS, SILENT_KINDS, Aspect, Divergence, Hit
from fuzz.wording import with_numbers_alike
from strategies.model import eager, memory
from strategies.model.ops import OPS
from strategies.model.ops.canonical import CANONICAL
from strategies.model.ops.undefined import Undefined
from strategies.model.program import Call, Program
from strategies.model.values import extremes, tensor_of

# The pointwise ops that are built from others all take their strides from the last of their parts.
COMPOSITE_STRIDES = "strides of composite pointwise ops"
GUARDS = "guards"
# A long message goes on to details of the program, such as the name of a node.
_MAX_WORDS = 12
# Such a message names its own file, and the innermost Python file is only that of some caller.
_ASSERTION_IN_CPP = "INTERNAL ASSERT FAILED at"
# These change the graph that all later code sees, so they cure an error only by some of its routes.
_SHAPE_THE_GRAPH = (FUNCTIONALIZATION, FLOATS_AS_TENSORS)


def name_of_cause(hit: Hit, cures: tuple[Switch, ...], compiler: str, stage: str) -> str:
    """`stage` is the first that goes wrong, or the code generator if that is the last."""
    found = hit.divergence
    if found.severity == BUG and (unguarded := fault_of_guards(hit.program)):
        return f"{compiler}/{unguarded}"
    says_nothing = not cures or cures[0].name in _SHAPE_THE_GRAPH
    if found.kind == "error" and found.severity == BUG and says_nothing:
        return f"{compiler}/error/{_words(found)}"
    if shared := fault_of_many_ops(hit, cures):
        return f"{compiler}/{stage}/value/{shared}"
    if not cures or (found.reason and (found.severity != BUG or found.kind != "error")):
        return signature(hit, compiler, stage)
    return "/".join(filter(None, [compiler, *_parts(hit, cures, stage)]))


def _parts(hit: Hit, cures: tuple[Switch, ...], stage: str) -> list[str]:
    found, program, switch = hit.divergence, hit.program, cures[0]
    kind = "value" if (found.kind, found.aspect) == ("mutation", Aspect.ELEMENT) else found.kind
    if switch.layer is Layer.PATTERN:
        return [fault_of_pattern(hit, switch)]
    if switch.layer is Layer.SETTING:
        return [str(switch)]  # So small a piece has one fault, however that shows.
    trigger = trigger_for(hit)
    if switch.layer is Layer.PASS:
        # A pass acts on many ops. It has one rule for what outputs may share, and others by family.
        extreme = "extreme" if "extreme" in trigger.conditions else ""
        # Where arguments share storage, the fault lies in how they are written back, for any op.
        families = "" if "aliased" in trigger.conditions else _families(program)
        details = [] if kind == "alias" else [_words(found) or families, extreme]
        return [str(switch), kind, *details]
    if switch.layer is Layer.FEATURE and (shared := part_of_feature(hit, cures)):
        return [stage, str(switch), kind, shared]
    if kind == "stride" and switch.layer is not Layer.FEATURE and is_elementwise(program):
        return [COMPOSITE_STRIDES]
    if cures[-1].layer is Layer.LOWERING and is_index_of_a_nan(hit):
        return [str(cures[-1]), kind, "extreme"]
    needs = set(trigger.conditions)
    if "fused" in needs and is_error_of_a_fused_loop(hit, switch):
        if features := [str(each) for each in cures if each.layer is Layer.FEATURE]:
            return [stage, *features, kind, _words(found)]
        holders = sorted({op for op in program.ops if OPS[op].construct})
        return [kind, "+".join(holders), _words(found)]
    if kind in LAYOUT_KINDS:  # A wrong rule for layouts shows on operands of many sorts.
        needs -= {*OPERAND_CONDITIONS, "fused"}
    # A cure that is one op makes the program's own op a detail, unless it takes several together.
    by_op = cures[-1].layer is not Layer.FEATURE and "fused" not in needs
    ops = [op.partition(":")[2] if by_op else op for op in trigger.ops]
    generator = stage if switch.layer is Layer.FEATURE or kind == "crash" else ""
    # An error's message says more than its operands do.
    details = ["+".join(filter(None, ops)), _words(found) or ",".join(sorted(needs))]
    return [generator, *map(str, cures), kind, *details]


def fault_of_guards(program: Program) -> str:
    """How the last call's arguments differ from earlier ones in what they share, if one is written.

    A program that needs both calls shows a missing guard, and its ops are beside the point.
    """
    if len(program.calls) == 1 or not any(map(eager.changed_names, program.body)):
        return ""

    def sharing(call: Call) -> dict[tuple[str, str], list[int]]:
        """The pairs of arguments that share storage, each with its two offsets."""
        values = eager.prepare(call)
        tensors = [name for name in program.parameters if isinstance(values[name], Tensor)]
        return {
            (a, b): [values[a].storage_offset(), values[b].storage_offset()]
            for a, b in combinations(tensors, 2)
            if memory.shares_storage(values[a], values[b])
        }

    # The first call may be there only to make the sizes dynamic.
    *earlier, last = map(sharing, program.calls)
    other = next((each for each in earlier if each != last), None)
    if other is None:
        return ""
    if other.keys() == last.keys():
        return f"{GUARDS}/arguments that share storage at other offsets"
    change = "no longer" if other.keys() - last.keys() else "now"
    return f"{GUARDS}/arguments that {change} share storage"


def fault_of_pattern(hit: Hit, pattern: Switch) -> str:
    """A pattern has few faults, whatever its ops. A lesser one must not hide a wrong value."""
    program, kind = hit.program, hit.divergence.kind
    if kind == "alias" and program.settings.options:
        # The rewrites that one option turns on have all been written without regard to aliases.
        return f"patterns of {'+'.join(sorted(program.settings.options))}/alias"
    if kind in SILENT_KINDS and any(OPS[op].reads_storage for op in program.ops):
        kind = "stride"  # Such an op turns another layout into other values.
    # Numbered patterns are variants of one rewrite, and share its layouts and its range.
    if kind not in SILENT_KINDS:
        return pattern.variants if kind in ("stride", "alias") else str(pattern)
    extreme = _takes_or_gives_extremes(program)
    return f"{pattern.variants}/value/extreme" if extreme else f"{pattern}/value"


def _takes_or_gives_extremes(program: Program) -> bool:
    """What lies between does not count, since ordinary attention masks with infinities."""
    tensors = [tensor_of(base) for base in program.bases]
    with suppress(*eager.REFUSALS, Undefined):
        for values in eager.run(program):
            tensors += eager.tensors_in([values[name] for name in program.outputs])
    return any(each.is_floating_point() and extremes(each).any() for each in tensors)


def _words(found: Divergence) -> str:
    """An error's message and its innermost file. Functions are renamed between releases."""
    frames = found.frames or []
    message = found.reason.removesuffix(f" in {' < '.join(frames)}")
    # The reason itself keeps the sort of a number, since it is compared with those in stored files.
    message = " ".join(with_numbers_alike(message).split()[:_MAX_WORDS])
    needs_file = _ASSERTION_IN_CPP not in message
    return f"{message} in {frames[0].partition('.')[0]}" if frames and needs_file else message


def _families(program: Program) -> str:
    ops = [OPS[op] for op in program.ops if op not in CANONICAL and not OPS[op].is_view]
    # A pass has a rule for each op that it turns into a write, but one for all foreach ops.
    writers = {op.group if op.per_tensor == op.name else op.family for op in ops if op.writes}
    return "+".join(sorted(writers or {op.name if op.construct else op.family for op in ops}))
