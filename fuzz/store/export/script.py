"""Puts a script together."""

import re
import textwrap
from dataclasses import replace
from typing import Any

from fuzz import backends
from fuzz.errors import UsageError
from fuzz.observation import UNGUARDED_DEVICES
from fuzz.store.export import inputs
from fuzz.store.export.checks import Checks, other_symptoms
from fuzz.store.record import Record
from fuzz.verdict import BUG, Divergence
from strategies.model.program import Program
from strategies.model.source import function_source

# A trampled heap seldom shows on the first run.
CRASH_RUNS = 200
_FLAKY_RUNS = 30
# A hang's script allows this much for compiling, beyond the recorded limit.
_COMPILE_SECONDS = 60

_NO_TF32 = (
    "# TF32 was off when this was judged. It keeps ten bits, which would pass for a wrong result.",
    "torch.backends.cuda.matmul.allow_tf32 = False",
    "torch.backends.cudnn.allow_tf32 = False",
)


def _backend_module(backend: str) -> str | None:
    if not backends.is_imported(backend):
        return None
    if not re.fullmatch(r"(?a)[^\W\d][\w.]*:[^\W\d][\w.]*", backend):
        raise UsageError(f"backend {backend!r} is not of the form module:callable")
    return backend.partition(":")[0]


def _compile_statement(record: Record) -> str:
    settings, backend = record.program.settings, record.target.backend
    arguments = ["fn", "fullgraph=True"]
    scripting = backends.entry(backend).scripting
    options: dict[str, Any] = {**settings.options, **scripting.options}
    settings = replace(settings, options=options)
    if scripting.names_backend:
        spelt = backend.replace(":", ".") if _backend_module(backend) else repr(backend)
        arguments.append(f"backend={spelt}")
    if settings.dynamic is not None:
        arguments.append(f"dynamic={settings.dynamic}")
    if settings.options:
        mode = f"torch._inductor.list_mode_options({settings.mode!r}) | " if settings.mode else ""
        arguments.append(f"options={mode}{dict(settings.options)!r}")
    elif settings.mode:
        arguments.append(f"mode={settings.mode!r}")
    return f"compiled_fn = torch.compile({', '.join(arguments)})"


def looped(header: str, body: str) -> str:
    return f"{header}\n{textwrap.indent(body, '    ')}"


def last_call(found: Divergence, count: int) -> int:
    """How many calls it takes to show the fault. An error does not say in which one it came."""
    return found.call or (1 if found.where else count)


def after_the_call(program: Program, checks: Checks, device: str) -> list[str]:
    lines = []
    if program.backward:
        # If the bug is that the output has no gradient, this raises, as it should.
        lines += [f"{side}[0].sum().backward()" for side in (checks.reference, checks.subject)]
    if device != "cpu":
        lines.append("torch.accelerator.synchronize()  # A kernel's fault is reported only now.")
    return lines


def repeated(record: Record, body: str) -> str:
    """The body, as many times as the finding may need in order to show."""
    if record.divergence and record.divergence.kind == "crash":
        return looped(f"for _ in range({CRASH_RUNS}):", body)
    if record.flaky:
        return looped(f"for _ in range({_FLAKY_RUNS}):", f"torch.compiler.reset()\n{body}")
    return body


def preamble(record: Record, checks: Checks) -> list[str]:
    """The conditions under which the finding was judged."""
    # By default torch uses every core, which changes the loops that Inductor writes.
    lines = [f"torch.set_num_threads({record.program.settings.threads})"]
    if record.target.device != "cpu":
        lines += _NO_TF32
    if checks.found.limit_seconds:
        seconds = checks.found.limit_seconds + _COMPILE_SECONDS
        lines.append(f"faulthandler.dump_traceback_later({seconds:g}, exit=True)")
    return lines


def _main(record: Record, checks: Checks, makers: list[str], further: list[str]) -> str:
    program = record.program
    taken = "[:-1]" if checks.arguments != program.parameters else ""
    lines = [
        "eager_args, compiled_args = inputs(), inputs()",
        f"eager = fn(*eager_args{taken})",
        f"compiled = compiled_fn(*compiled_args{taken})",
        *after_the_call(program, checks, record.target.device),
        *further,
    ]
    body = "\n".join(lines + checks.lines())
    if len(makers) > 1:
        # The checks are about one call. Those before it only have to have been made.
        last = last_call(checks.found, len(makers))
        body = looped(f"for inputs in [{', '.join(makers[:last])}]:", "\n".join(lines))
        body = "\n".join([body, *checks.lines()])
    before = [*preamble(record, checks), _compile_statement(record)]
    return "\n".join([*before, repeated(record, body), 'print("compiled and eager agree")\n'])


def heading(title: str) -> list[str]:
    # The first two lines of a script can name an encoding, so text from a file never stands there.
    plain = "".join(char if char.isprintable() else " " for char in title)
    wrapped = textwrap.wrap(plain, inputs.WIDTH, initial_indent="# ", subsequent_indent="# ")
    return ["# Exits non-zero while the bug is present. Written by stridefuzz.", "#", *wrapped]


def helpers(program: Program, checks: Checks, device: str) -> list[str]:
    """The functions with which the inputs are made."""
    sources = inputs.recipe_sources(program)
    if not checks.guarded:
        return sources
    if device in UNGUARDED_DEVICES:
        raise UsageError(f"a write outside an input's storage cannot be seen on {device}")
    return [*sources, inputs.GUARDED]


def assembled(record: Record, checks: Checks, parts: list[str]) -> str:
    """The parts, under their heading and imports."""
    code, backend = "\n\n".join(parts), record.target.backend
    module, scripting = _backend_module(backend), backends.entry(backend).scripting
    modules = {
        "faulthandler": checks.found.limit_seconds,
        "random": "random.Random" in code,
        "torch": True,
        "torch.nn.functional as F": "F." in code,
        module: module,
    }
    imports = [f"import {name}" for name, needed in modules.items() if needed]
    around = filter(None, [scripting.before_torch, *imports, scripting.after_torch])
    return "\n".join([*heading(record.title), "", *around, "", "", code])


def script(record: Record) -> str:
    """The program must be valid, since its text goes into the script."""
    program, device = record.program, record.target.device
    checks = Checks(program, record.divergence or Divergence("value", ""))
    count = len(program.calls)
    makers = ["inputs"] if count == 1 else [f"call_{number + 1}" for number in range(count)]
    raises = checks.found.kind == "error" and checks.found.severity == BUG
    sources, further = other_symptoms(program) if raises else ([], [])
    parts = [*helpers(program, checks, device), *sources, function_source(program, device)]
    for name, call in zip(makers, program.calls, strict=True):
        parts.append(inputs.maker_source(name, call, checks.arguments, device, checks.guarded))
    return assembled(record, checks, [*parts, _main(record, checks, makers, further)])
