"""A finding as a Python script that needs only torch, and exits non-zero while the bug lives."""

from __future__ import annotations

import inspect
import math
import re
import textwrap
from typing import Any

import torch

from fuzz.errors import UsageError
from fuzz.store.record import Record
from fuzz.verdict import Divergence
from strategies import eager, recipes
from strategies.program import Base, Call, Program, Recipe, map_leaves
from strategies.source import function_source, step_source
from strategies.syntax import format_arg
from strategies.values import tensor_of

_WIDTH = 100

# A trampled heap seldom shows on the first run.
_CRASH_RUNS = 200

_GUARDED = '''def guarded(tensor):
    """The tensor between two stretches of known bytes, which nothing may write to."""
    buffer = torch.full([tensor.nbytes + 512], 165, dtype=torch.uint8, device=tensor.device)
    buffers.append(buffer)
    return tensor.new_empty(0).set_(buffer.untyped_storage()[256:-256], 0, tensor.shape).copy_(tensor)


buffers = []
'''


def _recipe_function(recipe: Recipe) -> Any:
    return recipes.RECIPES.get(recipe.name) or recipes.INDEX_RECIPES[recipe.name]


def _tensor_source(base: Base, device: str, guarded: bool) -> str:
    dtype, shape = f"torch.{base.dtype}", list(base.shape)
    if not base.numel:
        text = f"torch.empty({shape}, dtype={dtype})"
    elif isinstance(recipe := base.values, Recipe):
        name = _recipe_function(recipe).__name__
        if recipe.bound is not None:
            text = f"{name}({base.numel}, {recipe.seed}, {recipe.bound}).to({dtype})"
        elif "complex" in base.dtype:
            text = f"{name}({2 * base.numel}, {recipe.seed}, {dtype}.to_real()).view({dtype})"
        else:
            text = f"{name}({base.numel}, {recipe.seed}, {dtype})"
        text += f".view({shape}).clone()" * (len(shape) != 1)
    else:
        nested = map_leaves(lambda value: value, tensor_of(base).tolist())
        text = f"torch.tensor({format_arg(nested, 'torch.')}, dtype={dtype})"
    text += f".to({device!r})" * (device != "cpu")
    return (f"guarded({text})" if guarded else text) + ".requires_grad_()" * base.requires_grad


def _inputs_source(name: str, call: Call, record: Record, watched: list[str], guarded: bool) -> str:
    device = record.target.device
    lines = [
        f"{key} = {_tensor_source(value, device, guarded) if isinstance(value, Base) else format_arg(value, 'torch.')}"
        for key, value in call.inputs.items()
    ]
    lines += [step_source(step, device) for step in call.setup]
    lines.append(f"return [{', '.join(record.program.parameters + watched)}]")
    indent = {"initial_indent": " " * 4, "subsequent_indent": " " * 8}
    wrapped = [
        textwrap.fill(line, _WIDTH, break_long_words=False, break_on_hyphens=False, **indent)  # type: ignore[arg-type]
        if "torch.tensor([" in line and "'" not in line
        else f"    {line}"
        for line in lines
    ]
    return f"def {name}():\n" + "\n".join(wrapped) + "\n"


def _compile_source(record: Record) -> tuple[list[str], str]:
    """The imports that the backend needs, and the statement that compiles."""
    settings, backend = record.program.settings, record.target.backend
    imports, arguments = [], ["fn", "fullgraph=True"]
    if ":" in backend:
        if not re.fullmatch(r"(?a)[^\W\d][\w.]*:[^\W\d][\w.]*", backend):
            raise UsageError(f"backend {backend!r} is not of the form module:callable")
        imports.append(f"import {backend.partition(':')[0]}")
        arguments.append(f"backend={backend.replace(':', '.')}")
    elif backend != "inductor":
        arguments.append(f"backend={backend!r}")
    if settings.dynamic is not None:
        arguments.append(f"dynamic={settings.dynamic}")
    if settings.options:
        mode = f"torch._inductor.list_mode_options({settings.mode!r}) | " * bool(settings.mode)
        arguments.append(f"options={mode}{dict(settings.options)!r}")
    elif settings.mode:
        arguments.append(f"mode={settings.mode!r}")
    return imports, f"compiled_fn = torch.compile({', '.join(arguments)})"


def _is_loose(found: Divergence, dtype: torch.dtype) -> bool:
    """Whether `assert_close` would accept the wrong value at its default tolerances."""
    try:
        pair = [torch.tensor(found.details[side], dtype=dtype) for side in ("compiled", "eager")]
        torch.testing.assert_close(*pair, equal_nan=True)
    except (AssertionError, KeyError, TypeError, ValueError, RuntimeError):
        return False
    return True


class _Checks:
    """The statements that fail on the bug. They see `eager`, `compiled` and both sides' `*_args`."""

    def __init__(self, program: Program, found: Divergence | None) -> None:
        self.program, self.found = program, found
        self.details = found.details if found else {}
        self.where = self.details.get("where")
        self.values = eager.run(program)[0] if eager.runs(program) else {}
        # A base that the function sees only through views is handed back too, to be looked at.
        on_a_base = found is not None and found.kind in ("mutation", "gradient")
        hidden = self.where in program.calls[0].inputs and self.where not in program.parameters
        self.watched = [str(self.where)] * (on_a_base and hidden)

    def _both(self, name: Any, prefer_output: bool = True) -> tuple[str, str]:
        arguments = self.program.parameters + self.watched
        if name in self.program.outputs and (prefer_output or name not in arguments):
            index = self.program.outputs.index(name)
            return f"compiled[{index}]", f"eager[{index}]"
        return f"compiled_args[{arguments.index(name)}]", f"eager_args[{arguments.index(name)}]"

    def _same(self, attribute: str, prefer_output: bool = True) -> list[str]:
        actual, expected = (side + attribute for side in self._both(self.where, prefer_output))
        return [f"assert {actual} == {expected}, ({actual}, {expected})"]

    def lines(self) -> list[str]:
        kind, details = self.found.kind if self.found else "", self.details
        if self.found and self.found.reason == "input that eager rejects":
            return []
        if self.where not in (*self.program.outputs, *self.program.parameters, *self.watched):
            # With no result to point at, running it is the test.
            close = "torch.testing.assert_close(compiled, eager, equal_nan=True, check_stride=True)"
            return [] if kind in ("error", "hang", "crash") else [close]
        if kind in ("shape", "dtype"):
            return self._same(f".{kind}")
        if kind == "alias":
            (one, first), (other, second) = (
                self._both(self.where),
                self._both(details["with"], False),
            )
            shares = "{}.untyped_storage().data_ptr() == {}.untyped_storage().data_ptr()".format
            return [f"in_eager = {shares(first, second)}", f"when_compiled = {shares(one, other)}",
                    "assert when_compiled == in_eager, (when_compiled, in_eager)"]  # fmt: skip
        if "bytes_needed" in details:
            actual = self._both(self.where)[0]
            return [
                f"{actual}.as_strided({actual}.shape, {actual}.stride())  # checks the storage's size"
            ]
        if kind == "stride":
            return self._same(
                ".stride()" if isinstance(details.get("eager"), list) else ".storage_offset()"
            )
        if "stray_bytes" in details:
            return [
                "assert all((b[:256] == 165).all() and (b[-256:] == 165).all() for b in buffers)"
            ]
        if "element" in details:
            return self._element()
        if kind == "mutation":
            return self._same(".shape", False) + self._same(".stride()", False)
        if kind == "gradient":
            return self._same(".requires_grad")
        return ["torch.testing.assert_close({}, {})".format(*self._both(self.where))]

    def _element(self) -> list[str]:
        assert self.found is not None
        kind, details = self.found.kind, self.details
        element = [int(index) for index in details["element"]]
        suffix = {"gradient": ".grad", "mutation": ".flatten()"}.get(kind, "")
        suffix += f"[{', '.join(map(str, element))}]" * bool(element)
        actual, expected = (side + suffix for side in self._both(self.where, kind == "value"))
        lines = [f"actual, expected = {actual}, {expected}"]
        if isinstance(baseline := details.get("float64"), int | float):
            lines.append(
                f"# Computed in float64 from the same inputs, this element is {baseline!r}."
            )
        if self.found.reason == "sign of zero" and details.get("eager") == details.get("compiled"):
            return [*lines, "assert actual.signbit() == expected.signbit(), (actual, expected)"]
        tolerance = ""
        if _is_loose(self.found, getattr(self.values.get(str(self.where)), "dtype", torch.float64)):
            gap = abs(details["compiled"] - details["eager"])
            tolerance = f", rtol=0, atol={gap / 2:.2g}" * math.isfinite(gap)
            lines.append(
                "# The default tolerances allow this error, but rounding cannot explain it."
            )
        return [*lines, f"torch.testing.assert_close(actual, expected, equal_nan=True{tolerance})"]


def _run_source(record: Record, checks: _Checks, makers: list[str]) -> str:
    program, kind = record.program, record.divergence.kind if record.divergence else ""
    taken = f"[:{len(program.parameters)}]" * bool(checks.watched)
    lines = [
        "eager_args, compiled_args = inputs(), inputs()",
        f"eager = fn(*eager_args{taken})",
        f"compiled = compiled_fn(*compiled_args{taken})",
    ]
    if program.backward:
        lines += [
            f"if {side}[0].requires_grad:\n    {side}[0].sum().backward()"
            if kind != "gradient" or "element" not in checks.details
            else f"{side}[0].sum().backward()"
            for side in ("eager", "compiled")
        ]
    body = "\n".join(lines + checks.lines())
    if len(makers) > 1:
        body = f"for inputs in ({', '.join(makers)}):\n{textwrap.indent(body, '    ')}"
    if kind == "crash":
        body = f"for _ in range({_CRASH_RUNS}):\n{textwrap.indent(body, '    ')}"
    # By default torch uses every core, which changes the loops that Inductor writes.
    lines = [f"torch.set_num_threads({program.settings.threads})", _compile_source(record)[1], body]
    return "\n".join([*lines, 'print("compiled and eager agree")']) + "\n"


def script(record: Record) -> str:
    """The program must be valid: its text goes into the script."""
    program = record.program
    checks = _Checks(program, record.divergence)
    guarded, watchdog = "stray_bytes" in checks.details, "limit_seconds" in checks.details
    makers = (
        ["inputs"]
        if len(program.calls) == 1
        else [f"call_{n + 1}" for n in range(len(program.calls))]
    )
    bases = [
        base for call in program.calls for base in call.inputs.values() if isinstance(base, Base)
    ]
    used = [_recipe_function(b.values) for b in bases if isinstance(b.values, Recipe) and b.numel]
    helpers = [
        inspect.getsource(helper) for helper in dict.fromkeys([recipes.uniform] * bool(used) + used)
    ]
    parts = [
        *helpers,
        *[_GUARDED] * guarded,
        function_source(program, record.target.device),
        *(
            _inputs_source(name, call, record, checks.watched, guarded)
            for name, call in zip(makers, program.calls, strict=True)
        ),
        (
            f"faulthandler.dump_traceback_later({float(checks.details['limit_seconds']) + 60}, exit=True)\n"
            if watchdog
            else ""
        )
        + _run_source(record, checks, makers),
    ]
    code = "\n\n".join(parts)
    standard = ["import faulthandler"] * watchdog + ["import random"] * bool(used)
    imports = [
        "import torch",
        *["import torch.nn.functional as F"] * ("F." in code),
        *_compile_source(record)[0],
    ]
    title = "".join(
        char if char.isprintable() else " " for char in record.title or "A stridefuzz program"
    )
    # The first line of a script can name an encoding, so text from a file never stands there.
    heading = ["# Found by stridefuzz. Exits non-zero while the bug is present.", "#"]
    heading += textwrap.wrap(title, _WIDTH, initial_indent="# ", subsequent_indent="# ")
    sections = ["\n".join(section) for section in (heading, standard, imports) if section]
    return "\n\n".join(sections) + "\n\n\n" + code
