"""Puts a script together."""

from __future__ import annotations

import re
import textwrap
from dataclasses import replace
from typing import Any

from fuzz.errors import UsageError
from fuzz.store.export import inputs
from fuzz.store.export.checks import Checks
from fuzz.store.record import Record
from fuzz.verdict import Divergence
from strategies.source import function_source

# A trampled heap seldom shows on the first run.
CRASH_RUNS = 200
_FLAKY_RUNS = 30
# A hang's script allows this much for compiling, beyond the recorded limit.
_COMPILE_SECONDS = 60

_INTERPRETER = "triton-interpreter"
_BEFORE_TORCH = """\
# This interprets Triton kernels on the CPU, with stridefuzz's hooks. For a script that
# needs only torch and a GPU, export with `--backend inductor --device cuda`.
import os

os.environ["TRITON_INTERPRET"] = "1"
"""
_AFTER_TORCH = "from fuzz.backends.triton_interpreter import hooks\n\nhooks.install()"


def _backend_module(backend: str) -> str | None:
    if ":" not in backend:
        return None
    if not re.fullmatch(r"(?a)[^\W\d][\w.]*:[^\W\d][\w.]*", backend):
        raise UsageError(f"backend {backend!r} is not of the form module:callable")
    return backend.partition(":")[0]


def _compile_statement(record: Record) -> str:
    settings, backend = record.program.settings, record.target.backend
    arguments = ["fn", "fullgraph=True"]
    if backend == _INTERPRETER:
        options: dict[str, Any] = {**settings.options, "cpu_backend": "triton"}
        settings = replace(settings, options=options)
    elif backend != "inductor":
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


def _main(record: Record, checks: Checks, makers: list[str]) -> str:
    program, details = record.program, checks.details
    taken = "[:-1]" if checks.arguments != program.parameters else ""
    lines = [
        "eager_args, compiled_args = inputs(), inputs()",
        f"eager = fn(*eager_args{taken})",
        f"compiled = compiled_fn(*compiled_args{taken})",
    ]
    if program.backward:
        # If the bug is that the output has no gradient, this raises, as it should.
        lines += ["eager[0].sum().backward()", "compiled[0].sum().backward()"]
    body = "\n".join(lines + checks.lines())
    if len(makers) > 1:
        # The checks are about one call. Those before it only have to have been made.
        last = int(details.get("call", len(makers) if checks.where is None else 1))
        body = looped(f"for inputs in [{', '.join(makers[:last])}]:", "\n".join(lines))
        body = "\n".join([body, *checks.lines()])
    if checks.found.kind == "crash":
        body = looped(f"for _ in range({CRASH_RUNS}):", body)
    elif record.flaky:
        body = looped(f"for _ in range({_FLAKY_RUNS}):", f"torch.compiler.reset()\n{body}")
    # By default torch uses every core, which changes the loops that Inductor writes.
    before = [f"torch.set_num_threads({program.settings.threads})", _compile_statement(record)]
    if "limit_seconds" in details:
        seconds = float(details["limit_seconds"]) + _COMPILE_SECONDS
        before.append(f"faulthandler.dump_traceback_later({seconds:g}, exit=True)")
    return "\n".join([*before, body, 'print("compiled and eager agree")\n'])


def heading(title: str) -> list[str]:
    # The first two lines of a script can name an encoding, so text from a file never stands there.
    plain = "".join(char if char.isprintable() else " " for char in title)
    wrapped = textwrap.wrap(plain, inputs.WIDTH, initial_indent="# ", subsequent_indent="# ")
    return ["# Exits non-zero while the bug is present. Written by stridefuzz.", "#", *wrapped]


def script(record: Record) -> str:
    """The program must be valid, since its text goes into the script."""
    program, device = record.program, record.target.device
    checks = Checks(program, record.divergence or Divergence("value", ""))
    guarded, helpers = "stray_bytes" in checks.details, inputs.recipe_sources(program)
    count = len(program.calls)
    makers = ["inputs"] if count == 1 else [f"call_{number + 1}" for number in range(count)]
    parts = [*helpers, *[inputs.GUARDED] * guarded, function_source(program, device)]
    for name, call in zip(makers, program.calls, strict=True):
        parts.append(inputs.maker_source(name, call, checks.arguments, device, guarded))
    code = "\n\n".join([*parts, _main(record, checks, makers)])
    module = _backend_module(record.target.backend)
    modules = {
        "faulthandler": "limit_seconds" in checks.details,
        "random": helpers,
        "torch": True,
        "torch.nn.functional as F": "F." in code,
        module: module,
    }
    imports = [f"import {name}" for name, needed in modules.items() if needed]
    if record.target.backend == _INTERPRETER:
        imports = [_BEFORE_TORCH, *imports, _AFTER_TORCH]
    return "\n".join([*heading(record.title), "", *imports, "", "", code])
