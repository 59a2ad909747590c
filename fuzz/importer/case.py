"""A case file as a record. Running the file is the point: nothing else here runs user code."""

import ast
import sys
import traceback
import warnings
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any

import torch

from fuzz import backends
from fuzz.errors import UsageError
from fuzz.importer import scalars
from fuzz.importer.recorder import Inexpressible, Recorder
from fuzz.store.record import Record
from fuzz.verdict import Target
from strategies.model import eager
from strategies.model.encoding import decode_settings
from strategies.model.ops import OPS
from strategies.model.program import Program, ProgramError, without_unused_inputs
from strategies.model.syntax import format_step
from strategies.model.validation import validate


def import_case(path: Path) -> Record:
    """Raises `UsageError`, with the line where there is one."""
    if not path.is_file():
        raise UsageError(f"{path}: no such file")
    try:
        with warnings.catch_warnings(), redirect_stdout(sys.stderr):
            warnings.simplefilter("ignore")
            return _import(path)
    except Inexpressible as error:
        line, message = error.line, str(error)
    except ProgramError as error:
        line, message = None, str(error)
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        message = f"running it raised {type(error).__name__}: {str(error).partition(chr(10))[0]}"
    raise UsageError(f"{path}{f':{line}' if line else ''}: {message}")


def _import(path: Path) -> Record:
    sys.path.append(str(path.parent))
    torch.manual_seed(0)
    case = _run_file(path)
    for name in ("fn", "inputs"):
        if not callable(case.get(name)):
            raise Inexpressible(f"it does not define the function `{name}`")
    options = {k: v for k, v in (case.get("compile_options") or {}).items() if k != "fullgraph"}
    settings, backend = decode_settings(options), options.get("backend", backends.DEFAULT)
    if not isinstance(backend, str):
        raise Inexpressible("the backend in `compile_options` must be a name")
    torch.manual_seed(0)
    calls = _argument_tuples(case["inputs"]())
    recorders = [Recorder(str(path), len(calls) > 1 or bool(settings.dynamic)) for _ in calls]
    programs = [
        _record(recorder, case["fn"], args) for recorder, args in zip(recorders, calls, strict=True)
    ]
    for recorder in recorders[1:]:
        _check_same_steps(recorders[0], recorder)
    backward = bool(case.get("backward"))
    program = replace(
        programs[0], calls=tuple(r.call for r in recorders), backward=backward, settings=settings
    )
    validate(program := without_unused_inputs(program))
    title = " ".join((case.get("__doc__") or path.stem).split())
    return Record(program, Target(backend), title)


def _run_file(path: Path) -> dict[str, Any]:
    # Dataclasses and `inspect` look a module up by its name.
    module = sys.modules["__case__"] = ModuleType("__case__")
    vars(module).update(__file__=str(path), __follow__=scalars.follow)
    tree = scalars.with_followed_builtins(ast.parse(path.read_bytes(), str(path)))
    exec(compile(tree, str(path), "exec", dont_inherit=True), vars(module))
    return vars(module)


def _argument_tuples(given: Any) -> list[tuple[Any, ...]]:
    if isinstance(given, list) and given and all(isinstance(item, tuple) for item in given):
        return given
    return [tuple(given) if isinstance(given, list | tuple) else (given,)]


def _record(recorder: Recorder, function: Any, args: tuple[Any, ...]) -> Program:
    outputs = recorder.record(function, args)
    _check_faithful(recorder)
    steps = [item.step for item in recorder.steps]
    # A function that returns nothing is there for what it writes.
    outputs = outputs or [
        ref.name for s in steps for ref in eager.written_by(OPS[s.op], s.args, s.kwargs)
    ]
    if not outputs:
        raise Inexpressible("`fn` neither returns nor writes a tensor")
    needed, body = set(outputs), []
    for step in reversed(steps):
        # Reading `x.shape` records every size, of which most go unused.
        if OPS[step.op].family != "scalar" or needed.intersection(step.targets):
            needed.update(step.reads)
            body.append(step)
    return Program((recorder.call,), tuple(reversed(body)), tuple(dict.fromkeys(outputs)))


def _check_faithful(recorder: Recorder) -> None:
    """Run the steps again, as they will be stored, and demand the results that were seen."""
    values, random = eager.prepare(recorder.call), False
    for item in recorder.steps:
        op = OPS[item.step.op]
        random = random or op.family == "random"
        try:
            args, kwargs = eager.resolve(item.step, values)
            eager.bind(item.step, result := op.call(args, kwargs, "cpu"), values)
            for actual, seen in zip(eager.tensors_in(result), item.results, strict=False):
                if random or seen.device.type != "cpu":
                    actual, seen = actual.to("meta"), seen.to("meta")
                torch.testing.assert_close(actual.detach(), seen, rtol=0, atol=0, equal_nan=True)
        except eager.REFUSALS as error:
            problem = str(error).partition("\n")[0]
            message = f"cannot express `{item.step.op}` as it is called here: {problem}"
            raise Inexpressible(message, item.line) from None
    # Some assignments, as to `x.real` or `x.data`, never reach the recorder.
    for name, seen in recorder.tensors.items():
        if not random and name in values and not _same(values[name], seen):
            raise Inexpressible(f"cannot express how `{name}` is changed: no op was seen to do it")


def _same(actual: torch.Tensor, seen: torch.Tensor) -> bool:
    if (actual.shape, actual.dtype) != (seen.shape, seen.dtype):
        return False
    return seen.device.type != "cpu" or torch.allclose(actual, seen, 0, 0, equal_nan=True)


def _check_same_steps(first: Recorder, later: Recorder) -> None:
    for old, new in zip(first.steps, later.steps, strict=False):
        if format_step(old.step) != format_step(new.step):
            message = f"cannot express `{new.step.op}`: it differs from one call to the next"
            raise Inexpressible(message, new.line)
    if len(first.steps) != len(later.steps):
        extra = max(first.steps, later.steps, key=len)[min(len(first.steps), len(later.steps))]
        raise Inexpressible(
            f"cannot express `{extra.step.op}`: only some calls make it", extra.line
        )
