"""Arguments in, exit code out. A command's module is imported only when it runs."""

import argparse
import difflib
import io
import math
import os
import pkgutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from fuzz import backends
from fuzz.backends.kernels import names
from fuzz.backends.simulated_gpu import CHIPS
from fuzz.report.terminal import complain
from fuzz.results.verdict import KINDS
from fuzz.system import errors
from fuzz.system.errors import CannotTest, UsageError


def _positive_number(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a positive number")


def _positive_integer(text: str) -> int:
    with suppress(ValueError):
        if int(text) > 0:
            return int(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a positive whole number")


def _words(text: str, allowed: Sequence[str] = ()) -> list[str]:
    words = [word.strip() for word in text.split(",") if word.strip()]
    for word in words or [""]:
        if not word or (allowed and word not in allowed):
            expected = f"one of {', '.join(allowed)}" if allowed else "a name"
            raise argparse.ArgumentTypeError(f"{word!r} is not {expected}")
    return words


class _Parser(argparse.ArgumentParser):
    """It remembers its flags, to suggest one in place of a misspelt word."""

    def __init__(self, **options: Any) -> None:
        self.flags: list[str] = []
        formatter = argparse.RawDescriptionHelpFormatter
        super().__init__(formatter_class=formatter, allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)

    def option(self, flag: str, metavar: str, help: str, **options: Any) -> None:
        self.flags.append(flag)
        self.add_argument(flag, metavar=metavar, help=help, **options)

    def words(self, flag: str, metavar: str, help: str, allowed: Sequence[str] = ()) -> None:
        """A flag whose values are given with commas, or by repeating it."""
        self.option(flag, metavar, help, type=partial(_words, allowed=allowed), action="extend")

    def switch(self, flag: str, help: str) -> None:
        self.flags.append(flag)
        self.add_argument(flag, action="store_true", help=help)


def _add_backends(parser: _Parser) -> None:
    known = f"{', '.join(backends.NAMED)}, any name that torch.compile knows, or module:callable"
    parser.option("--backend", "B", f"{known} (default: {backends.DEFAULT})", action="append")


def _add_devices(parser: _Parser) -> None:
    parser.option("--device", "D", "cpu, cuda, cuda:1, ... (default: all)", action="append")


def _add_overrides(parser: _Parser) -> None:
    parser.option("--backend", "B", "use this backend, not the recorded one")
    parser.option("--device", "D", "use this device, not the recorded one")
    for flag in (names.KERNEL, names.MODEL):
        what = f"run the files that this {flag} has given, which imports it"
        how: Any = {
            "dest": "asked",
            "action": "append",
            "default": [],
            "type": f"{flag} {{}}".format,
        }
        parser.option(f"--{flag}", "MODULE:CALLABLE", what, **how)


def _add_limits(parser: _Parser) -> None:
    parser.words("--dtypes", "LIST", "no other dtype anywhere, as in float32,int64,bool")
    parser.words("--skip-ops", "PATTERN", "no matching op anywhere, as in 'cumsum,*pool*'")


def _add_crashes(parser: _Parser) -> None:
    parser.option("--crashes", "DIR", "default: ./crashes", type=Path, default=Path("crashes"))


def _add_state(parser: _Parser) -> None:
    parser.option("--state", "DIR", "default: ./.fuzz", type=Path, default=Path(".fuzz"))


def _add_output(parser: _Parser) -> None:
    parser.option("-o", "FILE", "the file to write", type=Path, dest="output", required=True)


def _add_jobs(parser: _Parser) -> None:
    parser.option("--jobs", "J", "workers (default: one for each core)", type=_positive_integer)


def _add_json(parser: _Parser) -> None:
    parser.switch("--json", "print one JSON value and nothing else")


def _fuzz(parser: _Parser) -> None:
    """Fuzz a tensor compiler against eager mode, and save each cause of a difference."""
    parser.set_defaults(run="fuzz.commands.campaign:fuzz")
    parser.flags += ["--hours", "--minutes", "--programs"]
    length = parser.add_mutually_exclusive_group().add_argument
    length("--hours", metavar="H", help="run this long", type=_positive_number)
    length("--minutes", metavar="M", help="run this long (default: 10)", type=_positive_number)
    length("--programs", metavar="N", help="this many on each device model", type=_positive_integer)
    parser.option("--seed", "S", "with --programs, always gives the same programs", type=int)
    parser.option("--ops", "PATTERN", "only programs with a matching op, as in '*pool*,add_'")
    own = "run these files or folders first, and then variants of them"
    parser.option("--seeds", "PATH", own, type=Path, action="append")
    parser.switch("--no-seeds", "leave out the seed programs that ship with stridefuzz")
    focus = "only programs that reach this op, pass, pattern, or FILE.py[:FUNCTION] of torch"
    parser.option("--focus", "NAME", focus, action="append")
    option = "give every program this option of Inductor's"
    parser.option("--option", "KEY=VALUE", option, action="append")
    model = "draw from the module and example inputs that this returns"
    parser.option("--model", "MODULE:CALLABLE", model, action="append")
    kernel = "test the function that this returns, with its example arguments and any reference"
    parser.option("--kernel", "MODULE:CALLABLE", kernel, action="append")
    target = f"with --backend {backends.INTERPRETER}, simulate one of {', '.join(CHIPS)}"
    parser.option("--target", "GPU", target, choices=list(CHIPS))
    _add_limits(parser)
    parser.switch("--strict", "also save strict-only differences, as minor")
    parser.option("--batch", "N", "most programs in a compile", type=_positive_integer, default=32)
    parser.option("--ray", "ADDRESS", "run on every node of this Ray cluster")
    for add in (_add_jobs, _add_backends, _add_devices, _add_crashes, _add_state, _add_json):
        add(parser)


def _smoke(parser: _Parser) -> None:
    """a fixed set of programs on the CPU, for CI"""
    parser.set_defaults(run="fuzz.commands.campaign:smoke")
    parser.switch("--no-seeds", "leave out the seed programs")
    parser.option("--state", "DIR", "default: a temporary folder", type=Path)
    parser.option("--junit", "FILE", "also write JUnit XML", type=Path)
    for add in (_add_jobs, _add_backends, _add_limits, _add_crashes, _add_json):
        add(parser)


def _replay(parser: _Parser) -> None:
    """run program files again"""
    parser.set_defaults(run="fuzz.commands.replay:replay")
    parser.option("paths", "PATH", "program files, or folders of them", type=Path, nargs="+")
    parser.switch("--check", "exit 1 only for a change for the worse")
    parser.switch("--update", "record this build's result in each file")
    parser.option("--junit", "FILE", "also write JUnit XML", type=Path)
    for add in (_add_overrides, _add_jobs, _add_json):
        add(parser)


def _import(parser: _Parser) -> None:
    """turn a Python reproducer into a program file; this runs the code in CASE.py"""
    parser.set_defaults(run="fuzz.commands.single:import_file")
    parser.option("case", "CASE.py", "defines fn and inputs()", type=Path)
    _add_output(parser)


def _reduce(parser: _Parser) -> None:
    """make a diverging program as small as it can be"""
    parser.set_defaults(run="fuzz.commands.single:reduce_file")
    parser.option("file", "FILE", "a program file", type=Path)
    parser.option("-o", "FILE", "write here, not to standard output", type=Path, dest="output")
    _add_overrides(parser)
    _add_limits(parser)


def _export(parser: _Parser) -> None:
    """print a standalone script, or the text of a bug report"""
    parser.set_defaults(run="fuzz.commands.single:export_file")
    parser.option("file", "FILE", "a program file", type=Path)
    parser.switch("--issue", "print the text of a bug report")
    _add_overrides(parser)


def _list(parser: _Parser) -> None:
    """the findings in a folder"""
    parser.set_defaults(run="fuzz.commands.listing:list_findings")
    parser.option("folder", "DIR", "default: ./crashes", type=Path, nargs="?")
    parser.words("--kind", "LIST", f"only these, of {', '.join(KINDS)}", KINDS)
    parser.words("--priority", "LIST", "only these, of 1, 2 and 3", ("1", "2", "3"))
    statuses = ("live", "fixed", "unknown")
    parser.words("--status", "LIST", "only these, of live, fixed and unknown", statuses)
    parser.words("--backend", "B", "only those found under these backends")
    parser.words("--op", "PATTERN", "only those with a matching op, as in 'amin,*pool*'")
    _add_json(parser)


def _mark(parser: _Parser) -> None:
    """record what you have decided about a finding"""
    parser.set_defaults(run="fuzz.commands.mark:mark")
    parser.option("files", "FILE", "crash files", type=Path, nargs="+")
    parser.switch("--wont-fix", "it then fails no CI")
    parser.option("--reason", "TEXT", "why it will not be fixed")
    parser.option("--upstream", "URL", "the issue that reports it")
    parser.switch("--same", "these files have one cause, and retriage is to join them")
    parser.switch("--apart", "these files have different causes, and are never to be joined")
    parser.switch("--clear", "remove all marks")


def _compare(parser: _Parser) -> None:
    """what is new, fixed and in both, between two installs of torch"""
    parser.set_defaults(run="fuzz.commands.compare:compare")
    parser.option("paths", "PATH", "files or folders (default: ./crashes)", type=Path, nargs="*")
    parser.option("--old", "PYTHON", "the interpreter that has today's torch", required=True)
    parser.option("--new", "PYTHON", "the interpreter that has the upgrade", required=True)
    page = Path(".fuzz", "compare.html")
    parser.option(
        "-o", "FILE", f"the page (default: {page})", type=Path, dest="output", default=page
    )
    for add in (_add_overrides, _add_jobs, _add_json):
        add(parser)


def _ops(parser: _Parser) -> None:
    """the names that --ops and --skip-ops match"""
    parser.set_defaults(run="fuzz.commands.ops:ops")
    parser.option("pattern", "PATTERN", "default: all", nargs="?", default="*")
    _add_json(parser)


def _show(parser: _Parser) -> None:
    """one finding, its culprit, and the code that was generated"""
    parser.set_defaults(run="fuzz.commands.show:show")
    parser.option("file", "FILE", "a crash file", type=Path)
    _add_overrides(parser)


def _retriage(parser: _Parser) -> None:
    """diagnose, split and join the files of a folder, on this build"""
    parser.set_defaults(run="fuzz.commands.retriage:retriage")
    default = Path("crashes")
    parser.option("folder", "DIR", "default: ./crashes", type=Path, nargs="?", default=default)
    _add_jobs(parser)


def _merge(parser: _Parser) -> None:
    """join crash folders into one"""
    parser.set_defaults(run="fuzz.commands.merge:merge")
    parser.option("sources", "SOURCE", "crash folders or files", type=Path, nargs="+")
    _add_crashes(parser)


def _report(parser: _Parser) -> None:
    """write one HTML page of the findings"""
    parser.set_defaults(run="fuzz.commands.report:report")
    for add in (_add_crashes, _add_state, _add_output):
        add(parser)


def _doctor(parser: _Parser) -> None:
    """check the devices and the toolchain, and run the self-tests"""
    parser.set_defaults(run="fuzz.commands.doctor:doctor")
    for add in (_add_backends, _add_devices, _add_json):
        add(parser)


# Each function adds a command's flags, and its docstring is that command's help.
_COMMANDS = {
    "smoke": _smoke,
    "replay": _replay,
    "compare": _compare,
    "import": _import,
    "reduce": _reduce,
    "export": _export,
    "list": _list,
    "show": _show,
    "mark": _mark,
    "ops": _ops,
    "retriage": _retriage,
    "merge": _merge,
    "report": _report,
    "doctor": _doctor,
}


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    """A campaign has no word of its own, which argparse's subcommands do not allow for."""
    prog = "stridefuzz" if Path(sys.argv[0]).name == "stridefuzz" else "python -m fuzz"
    if argv and argv[0] in _COMMANDS:
        command, *argv = argv
        parser = _Parser(prog=f"{prog} {command}", description=_COMMANDS[command].__doc__)
        _COMMANDS[command](parser)
    else:
        others = "".join(f"  {name:10}{add.__doc__}\n" for name, add in _COMMANDS.items())
        epilog = f"other commands, each with its own --help:\n{others}"
        _fuzz(parser := _Parser(prog=prog, description=_fuzz.__doc__, epilog=epilog))
    arguments, unknown = parser.parse_known_args(argv)
    if unknown:
        near = difflib.get_close_matches(unknown[0], {*_COMMANDS, *parser.flags} - {unknown[0]}, 1)
        hint = f"did you mean {near[0]!r}?" if near else "see --help"
        raise UsageError(f"unexpected argument {unknown[0]!r}; {hint}")
    return arguments


def _look_here_for_modules(arguments: argparse.Namespace) -> None:
    """A `module:callable` may lie in the working folder, which must shadow nothing else."""
    given = (
        getattr(arguments, flag, None) or [] for flag in ("backend", "model", "kernel", "asked")
    )
    words = [name for value in given for name in ([value] if isinstance(value, str) else value)]
    if any(map(backends.is_imported, words)):
        sys.path.append(os.getcwd())


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # g++'s quotation marks are not in every locale.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        arguments = _parse(sys.argv[1:] if argv is None else argv)
        _look_here_for_modules(arguments)
        code = pkgutil.resolve_name(arguments.run)(arguments)
        sys.stdout.flush()
        return code
    except UsageError as error:
        complain(error)
        return errors.USAGE
    except CannotTest as error:
        complain(f"cannot test: {error}")
        return errors.SKIP
    except BrokenPipeError:
        return errors.PIPE_CLOSED
    except OSError as error:
        complain(errors.in_words(error))
        return errors.SKIP if errors.is_disk_full(error) else errors.USAGE
    except KeyboardInterrupt:
        return errors.INTERRUPTED
