"""Finds the code of the installed torch that a name stands for. This has a process of its own."""

import difflib
import inspect
import re
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from multiprocessing.connection import Connection
from pathlib import Path
from types import CodeType

import torch
from torch._ops import OpOverload

from fuzz.results.experiment import WITHIN, Code, Layer
from fuzz.results.focus import Focus
from fuzz.system.errors import UsageError
from fuzz.torch_private import hooks, options, patterns

_TORCH = Path(torch.__file__).parent
# Where a function is sought if its file is not given.
_COMPILER = (
    *(f"{name}/**/*.py" for name in ("_inductor", "_decomp", "_refs", "_prims*", "_functorch")),
    *(f"{name}/**/*.py" for name in ("_dynamo", "_subclasses", "_higher_order_ops", "fx")),
    "_meta_registrations.py",
)
# A rule that serves more ops than this says nothing of which one a program holds.
_MAX_OPS_OF_A_RULE = 8
# Further callers than these are mostly the code that every program runs.
_CALLER_DEPTH = 3


def focus_on(name: str) -> Focus:
    """Raises `UsageError`, with the nearest names."""
    # `show` puts the layer before a part's name.
    bare = re.sub(rf"^({'|'.join(Layer)}) ", "", name.strip()).removeprefix("torch.ops.")
    ops = _ops_named(bare)
    rules = {code for op in ops for code in _rules().get(op, ()) if _is_own(code)}
    codes = rules if ops else _in_a_file(bare) or _of_a_part(bare)
    lines = frozenset(line for code in codes for line in _lines_of(code))
    if not (lines or ops):
        raise UsageError(f"nothing in this torch is called that{_nearest(bare, _all_names())}")
    packets = {str(op.overloadpacket) for op in ops}
    # Only the real compiler runs the handler of some patterns, so a cheap tier goes by the match.
    entries = (set() if rules else packets) | _patterns_with(codes, lambda each: each[:1])
    related = {caller for code in codes for caller in _with_callers(code)}
    hints = {str(op.overloadpacket) for op, own in _rules().items() if related.intersection(own)}
    hints = packets or hints | _patterns_with(related, lambda each: each)
    hints |= {op for code in codes if "/codegen/" in code.file for op in _ops_quoted_in(code)}
    return Focus(name, lines, frozenset(entries), frozenset(hints))


def _ops_named(name: str) -> list[OpOverload]:
    if not (parts := re.fullmatch(r"(aten|prims)(?:\.|::)(\w+)(?:\.(\w+))?", name)):
        return []
    packet = getattr(getattr(torch.ops, parts[1]), parts[2], None)
    overloads = hooks.overloads(packet) if hasattr(packet, "overloads") else []
    return [op for op in overloads if parts[3] in (None, op._overloadname)]


@cache
def _rules() -> dict[OpOverload, set[Code]]:
    """Each op's lowering, decompositions and meta function."""
    from torch._decomp import global_decomposition_table
    from torch._inductor import lowering
    from torch._inductor.decomposition import select_decomp_table

    rules: dict[OpOverload, set[Code]] = defaultdict(set)
    for table in (lowering.lowerings, select_decomp_table(), global_decomposition_table["meta"]):
        for op, function in table.items():
            if isinstance(op, OpOverload):
                early = (op.py_kernels[key] for key in hooks.EARLY_KEYS if key in op.py_kernels)
                rules[op] |= {c for c in map(hooks.source_of, (function, *early)) if c.file}
    return dict(rules)


def _is_own(rule: Code) -> bool:
    packets = {op.overloadpacket for op, own in _rules().items() if rule in own}
    return len(packets) <= _MAX_OPS_OF_A_RULE


def _in_a_file(name: str) -> set[Code]:
    """For a file, which may be followed by a function or by a line of one."""
    if not (parts := re.fullmatch(r"(.*\.py)(?::+(.+))?", name)):
        return set()
    file, wanted = _file_named(parts[1]), parts[2]
    if not wanted:
        return {Code("", file)}
    outer = {function.outer for function in _functions(file)}
    found = {code for code in outer if f"{file}:{wanted}" in _lines_of(code)}
    if found := found or _named(wanted, file):
        return found
    names = [code.function for code in outer]
    raise UsageError(f"{file} has no such function{_nearest(wanted, names)}")


def _file_named(path: str) -> str:
    """A path into a checkout of torch stands for the installed file."""
    ending = "/" + re.sub(r"^(.*/)?torch/", "", path)
    files = [file.relative_to(_TORCH).as_posix() for file in _TORCH.rglob("*.py")]
    found = [file for file in files if f"/{file}".endswith(ending)]
    found = [file for file in found if f"/{file}" == ending] or found
    found = [file for file in found if file.startswith("_inductor/")] or found
    if not found:
        raise UsageError(f"this torch has no such file{_nearest(ending[1:], files)}")
    if found[1:]:
        raise UsageError(f"that may be any of {', '.join(sorted(found))}")
    return found[0]


def _of_a_part(name: str) -> set[Code]:
    if option := options.OPTIONS.get(name):
        if not option.file.endswith(".py"):
            raise UsageError(f"its code is in {option.file}, and only Python can be followed")
        return {Code("", option.file)}
    defined = rf"\b(def|class) {re.escape(re.split(f'[.{WITHIN}]', name)[-1])}\b"
    files = (file for file, text in _sources().items() if re.search(defined, text))
    found = {code for file in files for code in _named(name, file)}
    # An op's name is also that of its rules, whose namesakes elsewhere are of no interest.
    found = found.intersection(set().union(*_rules().values())) or found
    if found or "." not in name:
        return found
    return set(_pattern_functions().get(name, ())[:1])  # The report lists patterns by such names.


@cache
def _sources() -> dict[str, str]:
    files = (file for glob in _COMPILER for file in _TORCH.glob(glob))
    return {file.relative_to(_TORCH).as_posix(): file.read_text("utf-8") for file in files}


@cache
def _functions(file: str) -> dict[Code, list[CodeType]]:
    """Several may have one name."""
    found: dict[Code, list[CodeType]] = defaultdict(list)
    waiting = [compile((_TORCH / file).read_bytes(), file, "exec")]
    for code in waiting:
        waiting += filter(inspect.iscode, code.co_consts)
        if code.co_flags & inspect.CO_OPTIMIZED:  # A module or a class runs before any program.
            found[Code(code.co_qualname.replace(".<locals>.", WITHIN), file)].append(code)
    return found


def _named(name: str, file: str) -> set[Code]:
    """The functions of this name, or the methods of such a class."""
    pattern = rf"(^|[.{WITHIN}]){re.escape(name)}($|\.)"
    return {code for code in _functions(file) if re.search(pattern, code.function)}


def _holds(outer: Code, inner: Code) -> bool:
    prefix = outer.function and outer.function + WITHIN
    return outer.file == inner.file and (inner.function + WITHIN).startswith(prefix)


def _lines_of(wanted: Code) -> Iterator[str]:
    for function, codes in _functions(wanted.file).items():
        for code in codes if _holds(wanted, function) else ():
            # The first line is the `def` or its decorator, unless it is all that there is.
            numbers = {number for *_, number in code.co_lines() if number}
            for number in numbers - {code.co_firstlineno} or numbers:
                yield f"{wanted.file}:{number}"


def _ops_quoted_in(wanted: Code) -> Iterator[str]:
    """A code generator knows ops by their names, as in `kind == "prod"`."""
    ops = {str(op.overloadpacket) for op in _rules()}
    for function, codes in _functions(wanted.file).items():
        for code in codes if wanted.function and _holds(wanted, function) else ():
            words = (*code.co_consts, wanted.function.rpartition(".")[2])
            groups = (each if isinstance(each, tuple | frozenset) else [each] for each in words)
            yield from ops.intersection(f"aten.{word}" for group in groups for word in group)


def _with_callers(code: Code) -> set[Code]:
    """As far as names within its own file tell."""
    functions = _functions(code.file)
    found = {function.outer for function in functions if _holds(code, function)}
    for _ in range(_CALLER_DEPTH):
        names = {each.function.rpartition(".")[2] for each in found}
        found |= {
            function.outer
            for function, codes in functions.items()
            if any(names.intersection(each.co_names) for each in codes)
        }
    return found


@cache
def _pattern_functions() -> dict[str, list[Code]]:
    return {name: list(map(hooks.source_of, own)) for name, own in patterns.functions().items()}


def _patterns_with(codes: set[Code], part: Callable[[Sequence[Code]], Sequence[Code]]) -> set[str]:
    """`part` chooses among a pattern's handler and its check."""
    if not any("/fx_passes/" in code.file for code in codes):  # They take seconds to read.
        return set()
    return {
        name
        for name, functions in _pattern_functions().items()
        if any(_holds(code, function) for code in codes for function in part(functions))
    }


def _all_names() -> list[str]:
    defined = (re.findall(r"(?m)^(?:def|class) (\w+)", text) for text in _sources().values())
    ops = (str(each) for op in _rules() for each in (op, op.overloadpacket))
    return [*{name for names in defined for name in names}, *set(ops), *options.OPTIONS]


def _nearest(name: str, names: Sequence[str]) -> str:
    near = difflib.get_close_matches(name, names, n=3, cutoff=0.5)
    return f"; did you mean {' or '.join(map(repr, near))}?" if near else ""


def main(connection: Connection) -> None:
    warnings.simplefilter("ignore")
    found = []
    try:
        for name in connection.recv():
            found.append(focus_on(name))
        connection.send(found)
    except UsageError as error:
        connection.send(UsageError(f"--focus {name}: {error}"))
