"""Whether a program is well formed, and small enough to run. Nothing here allocates a tensor."""

import difflib
import keyword
import re
from collections import Counter
from collections.abc import Iterable
from math import isfinite, prod
from typing import Any

from strategies.model.encoding import Place
from strategies.model.ops import OPS
from strategies.model.program import (
    ATTRIBUTE,
    BUFFER,
    ITEM_BYTES,
    OVERWRITING,
    PARAMETER,
    TIE,
    Base,
    Call,
    Program,
    ProgramError,
    Recipe,
    Ref,
    Settings,
    Step,
    defined_names,
)
from strategies.model.recipes import INDEX_RECIPES, RECIPES
from strategies.model.source import step_lines
from strategies.model.syntax import NON_FINITE, SYMBOLS

# Each is far above what the generator draws, and above a whole batch.
MAX_STEPS = 10_000
MAX_CALLS = 64
MAX_RANK = 16
MAX_INPUT_BYTES = 1 << 30
MAX_THREADS = 256
# Regions within regions.
MAX_NESTING = 6

MODES = ("default", "reduce-overhead", "max-autotune", "max-autotune-no-cudagraphs")

# An option that takes text can name a program to run, as `cpp.cxx` does. So only options that
# choose among the compiler's own ways may have text, and only plain words.
_TAKES_WORDS = (
    r"numerics|[\w.]*_(backends?|mode|strategy|space|pool|flag|method|factors|options|type)"
)
_WORDS = r"(?a)[\w, ]*"

# Names that the generated Python source needs for itself.
RESERVED = frozenset(("torch", "F", "fn", "complex", "device", *SYMBOLS, *NON_FINITE))


def validate(program: Program) -> None:
    """Raise `ProgramError` for the first fault."""
    place: Place = ("program",)
    if len(program.calls) > MAX_CALLS:
        raise ProgramError(f"more than {MAX_CALLS} calls", (*place, "later_calls"))
    if not program.outputs:
        raise ProgramError("a program needs an output", (*place, "outputs"))
    if len(program.steps) > MAX_STEPS:
        raise ProgramError(f"more than {MAX_STEPS} steps", (*place, "body"))
    if len(program.cotangents) > len(program.outputs) * program.backward:
        message = "`cotangents` needs `backward: true`, and an output for each seed"
        raise ProgramError(message, (*place, "cotangents"))
    for number, call in enumerate(program.calls):
        at = (*place, "later_calls", number - 1) if number else place
        defined = _check_call(call, at)
        _check_steps(program.body, defined, (*place, "body"))
        if [name for name in program.parameters if name in call.held] != program.held:
            raise ProgramError("every call must take the same tensors from the module", at)
        for name in program.outputs:
            if name not in defined:
                raise ProgramError(f"output {name!r} is not defined", (*place, "outputs"))
    _check_body(program)
    check_settings(program.settings)


def _check_body(program: Program) -> None:
    place = ("program", "body")
    for name, count in Counter([*defined_names(program.body), *program.parameters]).items():
        if count > 1:
            raise ProgramError(f"{name!r} is defined twice", place)
    if TIE in program.ops:
        raise ProgramError(f"{TIE} belongs in `setup`", place)
    if OVERWRITING in program.ops:
        raise ProgramError(f"{OVERWRITING} belongs in `around`", place)
    if "sym_round" in program.ops and "round" in (
        *defined_names(program.body),
        *program.parameters,
    ):
        raise ProgramError("'round' cannot be used as a name beside sym_round", place)
    if program.settings.fullgraph and any(OPS[op].breaks_graph for op in program.ops):
        raise ProgramError("a graph break needs `fullgraph: false` under `compile`", place)


def is_name(name: str) -> bool:
    plain = re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", name)
    return bool(plain) and not keyword.iskeyword(name) and name not in RESERVED


def _define(name: str, defined: set[str], place: Place) -> None:
    if not is_name(name):
        raise ProgramError(f"{name!r} cannot be used as a name", place)
    if name in defined:
        raise ProgramError(f"{name!r} is defined twice", place)
    defined.add(name)


def _check_call(call: Call, place: Place) -> set[str]:
    defined: set[str] = set()
    total = 0
    for name, value in call.inputs.items():
        at = (*place, "inputs", name)
        _define(name, defined, at)
        if isinstance(value, Base):
            _check_base(value, at)
            total += prod(max(size, 1) for size in value.shape) * ITEM_BYTES[value.dtype]
            if total > MAX_INPUT_BYTES:
                raise ProgramError(f"the inputs exceed {MAX_INPUT_BYTES} bytes", at)
    _check_steps(call.setup, defined, (*place, "setup"))
    for number, step in enumerate(call.setup):
        if step.regions or (step.op == TIE and not call.held.keys() >= {*step.targets}):
            message = f"setup holds no regions, and {TIE} takes a tensor that the module holds"
            raise ProgramError(message, (*place, "setup", number))
    for number, step in enumerate(call.around):
        at = (*place, "around", number)
        construct = OPS[step.op].construct if step.op in OPS else None
        if not (construct and construct.context) or step.targets or step.args or step.regions:
            raise ProgramError("expected a context with only keywords, such as `no_grad()`", at)
        _check_arguments(step, set(), at)
    return defined


def _check_base(base: Base, place: Place) -> None:
    if len(base.shape) > MAX_RANK or any(size < 0 for size in base.shape):
        raise ProgramError(f"a shape has at most {MAX_RANK} sizes, none negative", place)
    inexact = "float" in base.dtype or "complex" in base.dtype
    if base.requires_grad and not inexact:
        raise ProgramError(f"a tensor of {base.dtype} cannot require a gradient", place)
    if base.held not in ("", PARAMETER, BUFFER, ATTRIBUTE):
        raise ProgramError(f"`held` is one of {PARAMETER}, {BUFFER} and {ATTRIBUTE}", place)
    at = (*place, "values")
    if isinstance(base.values, Recipe):
        name, bound = base.values.name, base.values.bound
        if name not in RECIPES and name not in INDEX_RECIPES:
            raise ProgramError(f"unknown recipe {name!r}", at)
        if (name in INDEX_RECIPES) != (bound is not None and 0 < bound <= MAX_INPUT_BYTES):
            raise ProgramError(
                "`scaled` and the index recipes, and no others, take a positive `bound`", at
            )
        return
    if len(base.values) != base.numel:
        count = len(base.values)
        raise ProgramError(f"{count} values for shape {list(base.shape)}", at)
    for value in base.values:
        if not _fits(value, base.dtype):
            raise ProgramError(f"{value!r} is not a value of {base.dtype}", at)


def _fits(value: complex, dtype: str) -> bool:
    if isinstance(value, complex):
        return "complex" in dtype
    if "float" in dtype or "complex" in dtype:
        return True
    bits = 1 if dtype == "bool" else 8 * ITEM_BYTES[dtype]
    low = -(1 << bits - 1) if dtype.startswith("int") else 0
    return low <= value < low + (1 << bits) and value == int(value)


def _check_steps(steps: tuple[Step, ...], defined: set[str], place: Place, depth: int = 0) -> None:
    if len(steps) > MAX_STEPS:
        raise ProgramError(f"more than {MAX_STEPS} steps", place)
    for number, step in enumerate(steps):
        at = (*place, number)
        if step.op not in OPS:
            near = difflib.get_close_matches(step.op, OPS, n=1)
            hint = f"; did you mean {near[0]!r}?" if near else ""
            raise ProgramError(f"unknown op {step.op!r}{hint}", at)
        if OPS[step.op].is_method and not (step.args and isinstance(step.args[0], Ref)):
            raise ProgramError(f"{step.op} needs a tensor as its first argument", at)
        if OPS[step.op].is_operator and any(isinstance(arg, str | tuple) for arg in step.args):
            raise ProgramError("an operator takes names and numbers", at)
        _check_arguments(step, defined, at)
        _check_regions(step, defined, at, depth + 1)
        for name in step.targets:
            _define(name, defined, at)


def _check_arguments(step: Step, defined: set[str], place: Place) -> None:
    for key in step.kwargs:
        if not key.isidentifier() or keyword.iskeyword(key) or key == "device":
            raise ProgramError(f"{key!r} cannot be used as a keyword", place)
    _check_defined(step.operands, defined, place)


def _check_defined(names: Iterable[str], defined: set[str], place: Place) -> None:
    for name in names:
        if name not in defined:
            raise ProgramError(f"{name!r} is used before it is defined", place)


def _check_regions(step: Step, defined: set[str], place: Place, depth: int) -> None:
    construct = OPS[step.op].construct
    if len(step.regions) != (wanted := construct.regions if construct else 0):
        raise ProgramError(f"{step.op} takes {wanted} regions, not {len(step.regions)}", place)
    if not construct:
        return
    if depth > MAX_NESTING:
        raise ProgramError(f"regions are nested more than {MAX_NESTING} deep", place)
    first = step.regions[0]
    if construct.is_inline and (step.args or first.parameters):
        raise ProgramError(f"{step.op} takes only keywords, and its region no parameters", place)
    if construct.is_inline and len(first.outputs) != len(step.targets):
        raise ProgramError(f"{step.op} needs a target for each output of its region", place)
    if construct.returns_bare and len(first.outputs) != 1:
        raise ProgramError(f"the first region of {step.op} must have one output", place)
    for number, region in enumerate(step.regions):
        at, visible = (*place, "regions", number), set() if construct.is_closed else set(defined)
        if construct.is_closed and region.reads:
            message = f"a region of {step.op} can read only its parameters, not {region.reads[0]!r}"
            raise ProgramError(message, at)
        for name in region.parameters:
            _define(name, visible, (*at, "parameters"))
        _check_steps(region.body, visible, (*at, "body"), depth)
        _check_defined(region.outputs, visible, (*at, "outputs"))
    try:
        step_lines(step, "cpu")
    except (TypeError, ValueError, LookupError):
        raise ProgramError(f"{step.op} cannot take these arguments", place) from None


def check_settings(settings: Settings) -> None:
    if settings.mode not in (None, *MODES):
        raise ProgramError(f"unknown mode {settings.mode!r}", ("compile", "mode"))
    if not 1 <= settings.threads <= MAX_THREADS:
        raise ProgramError(f"threads must be from 1 to {MAX_THREADS}", ("compile", "threads"))
    for key, value in settings.options.items():
        words = bool(re.fullmatch(_TAKES_WORDS, str(key)))
        if not re.fullmatch(r"[\w.]+", str(key)) or not _is_plain(value, words):
            allowed = "hold only plain words and numbers" if words else "be true, false or a number"
            raise ProgramError(f"option {key!r} must {allowed}", ("compile", "options", key))


def _is_plain(value: Any, words: bool) -> bool:
    if isinstance(value, dict):
        return words and all(_is_plain(item, words) for pair in value.items() for item in pair)
    if isinstance(value, str):
        return words and bool(re.fullmatch(_WORDS, value))
    return isinstance(value, int) or (isinstance(value, float) and isfinite(value))
