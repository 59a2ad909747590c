"""A case file as a record. Running the file is the point: nothing else here runs user code."""

import sys
import traceback
import warnings
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch

from fuzz import backends, torch_private
from fuzz.importer.casefile import CaseFile, Inexpressible
from fuzz.importer.constructs import standing_in
from fuzz.importer.faithful import check_faithful, check_same_steps
from fuzz.importer.original import Original
from fuzz.importer.recorder import Recorder
from fuzz.results.verdict import Target
from fuzz.store.record import Record
from fuzz.system.errors import UsageError
from strategies.model import eager
from strategies.model.encoding import decode_settings
from strategies.model.ops import OPS
from strategies.model.program import (
    Call,
    Program,
    ProgramError,
    Ref,
    Region,
    Step,
    without_unused_inputs,
)
from strategies.model.validation import validate

_OF_THE_CALLER = {
    "before_call": "what the caller does between calls",
    "call": "what the caller does with the function",
}
_UNSEEN = "something that the recording cannot see, as every torch call of `fn` was kept"
_ROUTES = ("export", "aoti")
# A result that is the same on this many random streams is taken to be so on any.
_STREAMS = 8


@dataclass(frozen=True)
class Imported:
    """`doubts` say what the program may have lost. `device` is where the case ran."""

    record: Record
    original: Original
    doubts: list[str]
    device: str


def read_case(path: Path) -> Imported:
    """Raises `UsageError`, with the line where there is one."""
    if not path.is_file():
        raise UsageError(f"{path}: no such file")
    with warnings.catch_warnings(), redirect_stdout(sys.stderr):
        warnings.simplefilter("ignore")
        try:
            with standing_in(), torch_private.changed_options() as changed_options:
                return _import(path, changed_options)
        except Inexpressible as error:
            line, message = error.line, str(error)
        except ProgramError as error:
            line, message = None, str(error)
        except (Exception, SystemExit) as error:
            # The case is to blame only if it also fails when nothing is recording it.
            if own := _error_by_itself(path):
                line, message = _line_of(own, path), f"running it raised {_headline(own)}"
            elif line := _line_of(error, path):
                message = f"it runs, but recording this line raised {_headline(error)}"
            else:
                raise
    raise UsageError(f"{path}{f':{line}' if line else ''}: {message}")


def _error_by_itself(path: Path) -> BaseException | None:
    try:
        with torch_private.changed_options(), torch.compiler.set_stance("force_eager"):
            case = CaseFile(path, followed=False)
            for args in case.calls:
                with case.around():
                    case.function(*args)
    except (Exception, SystemExit) as error:
        return error
    return None


def _line_of(error: BaseException, path: Path) -> int | None:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    return lines[-1] if lines else getattr(error, "lineno", None)


def _first_line(function: Any) -> int | None:
    code = getattr(getattr(function, "forward", function), "__code__", None)
    return code.co_firstlineno if code else None


def _headline(error: BaseException) -> str:
    return f"{type(error).__name__}: {str(error).partition(chr(10))[0]}"


def _import(path: Path, changed_options: Callable[[], dict[str, Any]]) -> Imported:
    case = CaseFile(path, followed=True)
    for name, what in _OF_THE_CALLER.items():
        if callable(case.names.get(name)):
            line = _first_line(case.names[name])
            raise Inexpressible(f"cannot express `{name}`: a program does not hold {what}", line)
    keywords = case.names.get("compile_options") or {}
    if not isinstance(keywords, dict):
        raise Inexpressible("`compile_options` must be a dict")
    settings, backend = decode_settings(keywords), _backend(case, keywords)
    symbolic = len(case.calls) > 1 or bool(settings.dynamic)
    recorders = [Recorder(str(path), symbolic, case.captured) for _ in case.calls]
    results = []
    for recorder, args in zip(recorders, case.calls, strict=True):
        with case.around():
            results.append(recorder.record(case.function, args))
            settings = replace(settings, options=changed_options() | dict(settings.options))
        check_faithful(recorder)
        check_same_steps(recorders[0], recorder, _outputs(results[0]), _outputs(results[-1]))
    first = recorders[0]
    outputs = _outputs(results[0]) or _written(first)
    body, backward = first.body(first.steps, first.ambient, outputs), case.names.get("backward")
    program = Program(_calls(recorders), body, tuple(outputs), bool(backward), settings)
    if "fullgraph" not in keywords and any(OPS[op].breaks_graph for op in program.ops):
        program = replace(program, settings=replace(settings, fullgraph=False))
    validate(program)
    program = _as_an_invariant(program, first) or program
    title = " ".join((case.names.get("__doc__") or path.stem).split())
    arguments = [recorder.argument_names for recorder in recorders]
    returned = [list(map(_described, each)) for each in results]
    original = Original(path.resolve(), program, arguments, returned, first.captured_paths)
    lost = first.doubts or [(_UNSEEN, _first_line(case.function))]
    doubts = [f"{what} (line {line})" if line else what for what, line in lost]
    device = max({"cpu", *(t.device.type for t in first.tensors.values())}, key="cpu".__ne__)
    record = Record(without_unused_inputs(program), Target(backend), title)
    return Imported(record, original, list(dict.fromkeys(doubts)), device)


def _backend(case: CaseFile, keywords: dict[str, Any]) -> str:
    route, backend = case.names.get("route"), keywords.get("backend", backends.DEFAULT)
    if route not in (None, *_ROUTES):
        raise Inexpressible(f"`route` must be one of {', '.join(_ROUTES)}")
    if not isinstance(backend, str):
        raise Inexpressible("the backend in `compile_options` must be a name")
    return route or backend


def _outputs(results: list[Any]) -> list[str]:
    return list(dict.fromkeys(item.name for item in results if isinstance(item, Ref)))


def _described(result: Any) -> Any:
    """Its name, or its text if it is a constant that can be compared."""
    if isinstance(result, Ref):
        return result
    return repr(result) if isinstance(result, int | float | str | torch.dtype) else None


def _written(recorder: Recorder) -> list[str]:
    """A function that returns nothing is there for what it writes."""
    steps = tuple(item.step for item in recorder.steps)
    written = eager.changed_outside(Region((), steps, ()))
    if not written:
        raise Inexpressible("`fn` neither returns nor writes a tensor")
    return written


def _calls(recorders: list[Recorder]) -> tuple[Call, ...]:
    """A later call was recorded with the module's tensors as it met them. It inherits them."""
    first = recorders[0].call
    state = {name: value for name, value in first.inputs.items() if name in first.held}
    return tuple(replace(each.call, inputs={**each.call.inputs, **state}) for each in recorders)


def _as_an_invariant(program: Program, recorder: Recorder) -> Program | None:
    """The oracle judges nothing that follows from a random op, unless it is told that it may."""
    random = any(OPS[op].family == "random" for op in program.ops)
    if not random or eager.changed_outside(Region((), program.body, ())):
        return None
    before, results = torch.get_rng_state(), []
    for _ in range(_STREAMS):
        values = eager.run(replace(program, backward=False))[0]
        results.append([torch.as_tensor(values[name]) for name in program.outputs])
    same = all(all(map(torch.equal, results[0], other)) for other in results[1:])
    if not same or torch.equal(before, torch.get_rng_state()):
        return None
    made = [name for name in program.outputs if name not in program.parameters]
    inner = {name: recorder.new_name() for name in made}
    region = Region((), program.body, tuple(made)).renamed(lambda name: inner.get(name, name))
    return replace(
        program, body=(Step(tuple(made), "invariant", (), {}, len(made) > 1, (region,)),)
    )
