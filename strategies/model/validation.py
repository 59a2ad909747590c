"""Whether a program is well formed, and small enough to run. Nothing here allocates a tensor."""

import difflib
import keyword
import re
from math import prod

from strategies.model.encoding import Place
from strategies.model.ops import OPS
from strategies.model.program import (
    ITEM_BYTES,
    Base,
    Call,
    Program,
    ProgramError,
    Recipe,
    Ref,
    Settings,
    Step,
)
from strategies.model.recipes import INDEX_RECIPES, RECIPES
from strategies.model.syntax import NON_FINITE, SYMBOLS

# Each is far above what the generator draws, and above a whole batch.
MAX_STEPS = 10_000
MAX_CALLS = 64
MAX_RANK = 16
MAX_INPUT_BYTES = 1 << 30
MAX_THREADS = 256

MODES = ("default", "reduce-overhead", "max-autotune", "max-autotune-no-cudagraphs")

# Names that the generated Python source needs for itself.
RESERVED = frozenset(("torch", "F", "fn", "complex", "device", *SYMBOLS, *NON_FINITE))


def validate(program: Program) -> None:
    """Raise `ProgramError` for the first fault."""
    place: Place = ("program",)
    if len(program.calls) > MAX_CALLS:
        raise ProgramError(f"more than {MAX_CALLS} calls", (*place, "later_calls"))
    if not program.outputs:
        raise ProgramError("a program needs an output", (*place, "outputs"))
    for number, call in enumerate(program.calls):
        defined = _check_call(call, (*place, "later_calls", number - 1) if number else place)
        _check_steps(program.body, defined, (*place, "body"))
        for name in program.outputs:
            if name not in defined:
                raise ProgramError(f"output {name!r} is not defined", (*place, "outputs"))
    _check_settings(program.settings)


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
    return defined


def _check_base(base: Base, place: Place) -> None:
    if len(base.shape) > MAX_RANK or any(size < 0 for size in base.shape):
        raise ProgramError(f"a shape has at most {MAX_RANK} sizes, none negative", place)
    inexact = "float" in base.dtype or "complex" in base.dtype
    if base.requires_grad and not inexact:
        raise ProgramError(f"a tensor of {base.dtype} cannot require a gradient", place)
    at = (*place, "values")
    if isinstance(base.values, Recipe):
        name, bound = base.values.name, base.values.bound
        if name not in RECIPES and name not in INDEX_RECIPES:
            raise ProgramError(f"unknown recipe {name!r}", at)
        if (name in INDEX_RECIPES) != (bound is not None and 0 < bound <= MAX_INPUT_BYTES):
            raise ProgramError("index recipes, and no others, take a positive `bound`", at)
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


def _check_steps(steps: tuple[Step, ...], defined: set[str], place: Place) -> None:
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
        for key in step.kwargs:
            if not key.isidentifier() or keyword.iskeyword(key) or key == "device":
                raise ProgramError(f"{key!r} cannot be used as a keyword", at)
        for name in step.reads:
            if name not in defined:
                raise ProgramError(f"{name!r} is used before it is defined", at)
        for name in step.targets:
            _define(name, defined, at)


def _check_settings(settings: Settings) -> None:
    if settings.mode not in (None, *MODES):
        raise ProgramError(f"unknown mode {settings.mode!r}", ("compile", "mode"))
    if not 1 <= settings.threads <= MAX_THREADS:
        raise ProgramError(f"threads must be from 1 to {MAX_THREADS}", ("compile", "threads"))
    for key, value in settings.options.items():
        # Options that take text can name a program to run, as `cpp.cxx` does.
        if not re.fullmatch(r"[\w.]+", str(key)) or not isinstance(value, bool | int):
            message = f"option {key!r} must be true, false or a whole number"
            raise ProgramError(message, ("compile", "options", key))
