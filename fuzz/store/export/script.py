"""Puts a script together."""

import re
import textwrap
from dataclasses import replace
from typing import Any

from fuzz import backends
from fuzz.backends.observation import UNGUARDED_DEVICES
from fuzz.results.verdict import BUG, Aspect, Configs, Divergence
from fuzz.store.export import caller, inputs, packaging
from fuzz.store.export.checks import Checks, other_symptoms
from fuzz.store.record import Record
from fuzz.system.errors import UsageError
from strategies.model.ops.regions import CONTROL_FLOW
from strategies.model.program import FREEZING, Call, Program
from strategies.model.source import function_source

# A trampled heap seldom shows on the first run.
CRASH_RUNS = 200
_FLAKY_RUNS = 30
# A hang's script allows this much for compiling, beyond the recorded limit.
_COMPILE_SECONDS = 60

_FREEZING = "torch._inductor.config.freezing = True  # In `options` alone it comes too late."
_IN_FLOAT64 = """\
def in_float64(arg):
    if isinstance(arg, torch.Tensor) and arg.is_floating_point() and arg.dtype != torch.float64:
        return arg.detach().double().requires_grad_(arg.requires_grad)
    return arg
"""
_PINNED = """\
# It showed under these configs. Autotuning may choose others, under which the kernels are right.
CONFIGS = {}
autotune = heuristics.cached_autotune


def pinned(size_hints, configs, *args, **kwargs):
    if sizes := dict(CONFIGS.get(kwargs["inductor_meta"]["kernel_name"], ())):
        launch = dict(num_warps=sizes.pop("num_warps"), num_stages=sizes.pop("num_stages"))
        configs = [heuristics.Config(sizes, **launch)]
        kwargs["inductor_meta"].update(coordinate_descent_tuning=False, dynamic_scale_rblock=False)
    return autotune(size_hints, configs, *args, **kwargs)


heuristics.cached_autotune = pinned
# Neither another process nor a cache may make a kernel without that.
torch._inductor.config.compile_threads = 1
torch._inductor.config.force_disable_caches = True"""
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
    arguments = ["fn", f"fullgraph={settings.fullgraph}"]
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


def after_the_call(
    program: Program, checks: Checks, device: str, overwrites: bool = False
) -> list[str]:
    lines = caller.backward_lines(program, [checks.reference, checks.subject])
    if overwrites and lines:
        lines[1:] = [f"with overwritten({checks.subject}_args):", f"    {lines[1]}"]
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


def _subject_lines(record: Record, checks: Checks, maker: str) -> list[str]:
    program = record.program
    if backends.entry(record.target.backend).scripting.style in packaging.STYLES:
        examples = f"{maker}({'module()' if program.has_state else ''}){checks.taken}"
        line = f"compiled_fn = export(*{examples})"
        return caller.within_contexts(program.calls[0], record.target.device, [line])
    freezing = [_FREEZING] if program.settings.options.get(FREEZING) else []
    configs = record.divergence and record.divergence.configs
    pinned = [_PINNED.format(_literal(configs))] if configs else []
    return [*freezing, *pinned, _compile_statement(record)]


def _literal(configs: Configs) -> str:
    try:
        return repr({str(k): {str(n): int(v[n]) for n in v} for k, v in configs.items()})
    except (TypeError, ValueError, IndexError, OverflowError):
        raise UsageError("`configs` must give whole numbers, by kernel and then by name") from None


def _without_dynamo(record: Record, line: str) -> list[str]:
    """torch's control flow starts Dynamo even in eager mode, which would repeat Dynamo's fault."""
    branches = any(op.name in record.program.ops for op in CONTROL_FLOW)
    if branches and backends.STAGE_NAMES.get(record.stage) == "dynamo":
        return ['with torch.compiler.set_stance("force_eager"):', f"    {line}"]
    return [line]


def _one_call(record: Record, checks: Checks, call: Call, maker: str) -> list[str]:
    program, device = record.program, record.target.device
    made = (f"{maker}({f'{side}_module' if call.held else ''})" for side in ("eager", "compiled"))
    calls = [
        *_without_dynamo(record, f"eager = fn(*eager_args{checks.taken})"),
        f"compiled = compiled_fn(*compiled_args{checks.taken})",
    ]
    return [
        f"eager_args, compiled_args = {', '.join(made)}",
        *caller.within_contexts(call, device, calls),
        *after_the_call(program, checks, device, call.overwrites),
    ]


def _in_float64(record: Record, checks: Checks, call: Call, maker: str) -> list[str]:
    module = "fp64_module" if call.held else ""
    lines = [f"{module} = module().double()"] if module else []
    run = [f"fp64 = fn(*fp64_args{checks.taken})"]
    return [
        *lines,
        f"fp64_args = [in_float64(arg) for arg in {maker}({module})]",
        *caller.within_contexts(call, record.target.device, run),
        *caller.backward_lines(record.program, ["fp64"]),
    ]


def _main(record: Record, checks: Checks, makers: list[str], further: list[str]) -> str:
    program = record.program
    # The checks are about one call. Those before it only have to have been made.
    calls = program.calls[: last_call(checks.found, len(makers))]
    lines = ["eager_module, compiled_module = module(), module()"] if program.has_state else []
    if len(makers) > 1 and all(call.around == calls[0].around for call in calls):
        each = "\n".join([*_one_call(record, checks, calls[0], "inputs"), *further])
        lines.append(looped(f"for inputs in [{', '.join(makers[: len(calls)])}]:", each))
    else:
        for call, maker in zip(calls, makers, strict=False):
            lines += [*_one_call(record, checks, call, maker), *further]
    if checks.is_whole:
        lines += _in_float64(record, checks, calls[-1], makers[len(calls) - 1])
    before = [*preamble(record, checks), *_subject_lines(record, checks, makers[0])]
    body = repeated(record, "\n".join(lines + checks.lines()))
    return "\n".join([*before, body, 'print("compiled and eager agree")\n'])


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
        "contextlib": "contextlib." in code,
        "faulthandler": checks.found.limit_seconds,
        "random": "random.Random" in code,
        "tempfile": "tempfile.mkdtemp" in code,
        "torch": True,
        "torch._dynamo.utils": "torch._dynamo.utils" in code,
        "torch._inductor.config": "torch._inductor.config" in code,
        "torch._inductor.runtime.triton_heuristics as heuristics": "heuristics." in code,
        "torch.nn.functional as F": "F." in code,
        "torch.utils.checkpoint": "torch.utils.checkpoint" in code,
        module: module,
    }
    imports = [f"import {name}" for name, needed in modules.items() if needed]
    around = filter(None, [scripting.before_torch, *imports, scripting.after_torch])
    return "\n".join([*heading(record.title), "", *around, "", "", code])


def script(record: Record, whole: bool = False) -> str:
    """The program must be valid, since its text goes into the script.

    With `whole`, a wrong number is sought as PyTorch's maintainers ask: in the whole tensor, at
    default tolerances, and against a run in float64.
    """
    program, device = record.program, record.target.device
    style = backends.entry(record.target.backend).scripting.style
    exports = style in packaging.STYLES
    if exports:  # No gradient is promised.
        program = replace(program, backward=False, cotangents=())
        record = replace(record, program=program)
    checks = Checks(program, record.divergence or Divergence("value", ""))
    checks.is_whole = whole and checks.found.aspect is Aspect.ELEMENT
    count = len(program.calls)
    makers = ["inputs"] if count == 1 else [f"call_{number + 1}" for number in range(count)]
    raises = checks.found.kind == "error" and checks.found.severity == BUG and not exports
    sources, further = other_symptoms(program) if raises else ([], [])
    parts = [*helpers(program, checks, device), *sources, function_source(program, device)]
    parts += [packaging.export_source(style, program.settings)] if exports else []
    parts += caller.sources(program, device, checks.guarded)
    parts += [_IN_FLOAT64] if checks.is_whole else []
    for name, call in zip(makers, program.calls, strict=True):
        parts.append(inputs.maker_source(name, call, checks.arguments, device, checks.guarded))
    return assembled(record, checks, [*parts, _main(record, checks, makers, further)])
