"""A finding in one line: what sets it off, and the harm that it does."""

import re
from collections.abc import Collection
from typing import Any

import torch
from torch import Tensor

from fuzz import backends
from fuzz.results.verdict import CPP_ERROR, Aspect, Divergence, Hit
from fuzz.results.wording import normalise
from fuzz.store.priority import has_extreme_inputs
from fuzz.triage import facts
from fuzz.triage.triggers import trigger_of
from strategies.model import eager, memory
from strategies.model.dtypes import name_of
from strategies.model.features import MODULE, PARTIAL_GRAPHS
from strategies.model.ops import OPS
from strategies.model.ops.canonical import CANONICAL
from strategies.model.program import Program, Step, Symbol, nested

# An error's first clause is quoted if it is no longer than this.
_MAX_CLAUSE = 110

# The conditions that are not said of the operand. Any other is a setting, and is given by name.
_CIRCUMSTANCES = {
    "aliased": "on arguments that share storage",
    "extreme": "on NaN, inf or huge values",
    "dynamic": "with dynamic shapes",
    "threads": "on several threads",
    "mode": "in another mode",
    MODULE: "in a module",
    **{f"under-{op.name}": f"under {op.name}" for op in OPS.values() if op.construct},
    facts.LATER_WRITE: "after the caller overwrites its input",
}
_SAID_OTHERWISE = ("backward", "strided", "empty", PARTIAL_GRAPHS, *facts.DTYPES.values())
_HARMS = {
    Aspect.STRIDES: "returns the wrong strides",
    Aspect.OFFSET: "returns a view at the wrong offset",
    Aspect.OVERRUN: "returns a view that overruns its storage",
    Aspect.TIED_INDICES: "returns the wrong index",
    Aspect.INPUT_LAYOUT: "leaves its input with the wrong shape or strides",
    Aspect.STRAY_WRITE: "writes outside its input's storage",
    Aspect.REQUIRES_GRAD: "returns a tensor with no gradient",
}
_VERBS = {"value": "returns", "mutation": "writes"}


def title_of(
    hit: Hit, backend: str = backends.DEFAULT, remark: str = "", found: Collection[str] = ()
) -> str:
    """`found` are the needs of its diagnosis, which name the arguments that have no keyword."""
    program, needs = hit.program, set(trigger_of(hit).conditions)
    needs -= set() if has_extreme_inputs(program) else {"extreme"}
    phrases = [_phrase(need, program) for need in sorted(needs) if need not in _SAID_OTHERWISE]
    subject = _ops(program)
    passed = facts.at_site(program, (), decomposes=False).intersection(found) if found else ()
    pairs = (need.split("=") for need in sorted(passed) if "=" in need)
    flags = [name for name, value in pairs if value == "True" and name not in subject]
    subject += f" with {' and '.join(flags)}" if flags else ""
    subject += "" if "aliased" in needs else _operand(program)
    ending = ", ".join(filter(None, ("" if backends.is_default(backend) else backend, remark)))
    words = [subject, *dict.fromkeys(phrases), _harm(program, hit.divergence)]
    return " ".join(words) + (f" ({ending})" if ending else "")


def _phrase(need: str, program: Program) -> str:
    if program.settings.options.get(need) is False:
        return f"without {need}"
    is_later = need.startswith(facts.LATER_CALL)
    return "on a later call" if is_later else _CIRCUMSTANCES.get(need, f"with {need}")


def _ops(program: Program) -> str:
    holders = [_nesting(step) for step in program.body if step.regions]
    steps = [s for s in program.steps if OPS[s.op].family != "scalar" and not s.regions]
    if holders:
        inner = [step.op for step in steps if step.op not in CANONICAL]
        ops = " and ".join(list(dict.fromkeys(inner))[-2:])
        return " then ".join(holders[-2:]) + (f" with {ops}" if ops else "")
    steps = steps or [*program.body]
    telling = [step for step in steps if step.op not in CANONICAL]
    shown = telling if len(steps) > 3 and telling else steps
    return " then ".join(_spelt(step, is_alone=len(shown) == 1) for step in shown[-3:])


def _nesting(step: Step) -> str:
    holders = dict.fromkeys(each.op for each in nested([step]) if each.regions)
    return " in ".join(reversed(holders))


def _spelt(step: Step, is_alone: bool) -> str:
    """The reducer has dropped every keyword that the fault does not need."""
    if OPS[step.op].family == "kernel":
        return step.op.replace("_", " ").replace("kernel", str(step.kwargs.get("name", "kernel")))
    op, given = OPS[step.op], {k: v for k, v in step.kwargs.items() if "dim" not in k or v is True}
    modes = [
        str(given.pop(key)) for key, arg in [*given.items()] if "mode" in key and arg is not True
    ]
    words = " ".join([*modes, op.name])
    if isinstance(dtype := given.pop("dtype", None), Symbol):
        words += f" to {dtype.name}"
    is_plain = {key: type(arg) in (int, float, str) or arg is False for key, arg in given.items()}
    named = [f"{key}={given[key]!r}" if is_plain[key] else key for key in given]
    has_scalar = len(step.args) == 2 and type(step.args[1]) in (int, float)
    scalars = [f"{step.args[1]:g}"] if is_alone and has_scalar and op.family == "pointwise" else []
    return words + (f" with {' and '.join(scalars + named)}" if scalars or named else "")


def _operand(program: Program) -> str:
    values = eager.prepare(program.calls[-1])
    tensors = eager.tensors_in([values[name] for name in program.parameters])
    if any(step.regions for step in program.body):  # A predicate or a counter says nothing.
        tensors = [tensor for tensor in tensors if tensor.dim()]
    layouts = list(filter(None, map(_layout, tensors)))
    # The reducer has made every operand float32 that can be, which an index cannot.
    dtypes = {tensor.dtype for tensor in tensors}
    takes_indices = any(OPS[op].family in ("index", "loss") for op in program.ops)
    plain = {torch.float32, torch.int64} if takes_indices else {torch.float32}
    words = " ".join([*layouts[:1], *sorted(map(name_of, dtypes - plain))[:1]])
    return f" of {'an' if words[0] in 'aei' else 'a'} {words} tensor" if words else ""


def _layout(tensor: Tensor) -> str:
    tests = {
        "empty": not tensor.numel(),
        "0-d": not tensor.dim() and tensor.is_floating_point(),
        "": tensor.is_contiguous(),
        "expanded": any(memory.broadcast_dims(tensor)),
        "transposed": memory.is_dense(tensor),
    }
    return next((word for word, holds in tests.items() if holds), "strided")


def _harm(program: Program, found: Divergence) -> str:
    if found.kind == "error":
        return _error(found)
    if found.message:  # A check of the backend's own has put it in words.
        return found.summary
    if found.kind == "crash":
        return f"crashes: {found.signal}"
    if found.kind == "hang":
        return "never finishes"
    if found.aspect is Aspect.SHARING:
        return _sharing(program, found)
    if found.aspect is Aspect.ELEMENT:
        return _element(program, found)
    if found.aspect is Aspect.NO_GRADIENT:
        return f"gives the gradient {found.actual}, not {found.expected}"
    if found.aspect is Aspect.HISTORY:
        return f"returns a tensor with {found.actual}"
    if found.aspect in _HARMS:
        return _HARMS[found.aspect]
    return f"returns {found.aspect or found.kind} {found.actual}, not {found.expected}"


def _error(found: Divergence) -> str:
    exception, message = found.exception, found.message or ""
    if not exception:
        return found.reason and f"accepts {found.reason}"
    # Sizes and the names of temporaries say nothing to a reader who has not seen the graph.
    words = re.sub(r" ?\b(X|N|FILE)\b", "", normalise(message))
    clause = re.split(r"(?<=\w{2})[.,;] |\.{3}", " ".join(words.split()))[0].strip(" .,:!")
    harm = "generates C++ that fails" if exception == CPP_ERROR else f"raises {exception}"
    return f"{harm}: {clause}" if 0 < len(clause) <= _MAX_CLAUSE else harm


def _sharing(program: Program, found: Divergence) -> str:
    if found.other in program.parameters:
        return "returns a copy, not a view" if found.expected else "returns its input, not a copy"
    return f"returns outputs that {'no longer' if found.expected else 'wrongly'} share storage"


def _element(program: Program, found: Divergence) -> str:
    if is_of_an_index(program, found):
        return "returns the wrong index"
    if found.kind == "gradient":
        return f"gives {'a NaN' if found.actual != found.actual else 'the wrong'} gradient"

    def text(value: Any, digits: int) -> str:
        return f"{value:.{digits}g}" if isinstance(value, float) else str(value)

    digits = next((n for n in (4, 7) if text(found.actual, n) != text(found.expected, n)), 17)
    return f"{_VERBS[found.kind]} {text(found.actual, digits)}, not {text(found.expected, digits)}"


def is_of_an_index(program: Program, found: Divergence) -> bool:
    step = next((step for step in program.body if found.where in step.targets), None)
    if not step or type(found.expected) is not int:
        return found.aspect is Aspect.TIED_INDICES
    second_result = found.where == step.targets[-1] and len(step.targets) == 2
    return step.op.startswith("arg") or (second_result and not OPS[step.op].is_view)
