"""Arguments in, exit code out. A command's module is imported only when it runs."""

from __future__ import annotations

import argparse
import difflib
import importlib
import io
import math
import signal
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from fuzz import errors
from fuzz.errors import CannotTest, UsageError
from fuzz.report.terminal import complain


def _positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            if 0 < (number := kind(text)) < math.inf:
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a positive {'whole ' * (kind is int)}number"
        )

    return parse


_BACKEND = (
    "inductor (the default), native, triton-interpreter, mlx, any name that torch.compile knows, "
    "or module:callable"
)
_FLAGS: dict[str, dict[str, Any]] = {
    "--hours": {"type": _positive(float), "metavar": "H", "help": "run this long"},
    "--minutes": {"type": _positive(float), "metavar": "M", "help": "run this long (default: 10)"},
    "--programs": {
        "type": _positive(int),
        "metavar": "N",
        "help": "compile this many on each device model",
    },
    "--seed": {
        "type": int,
        "metavar": "S",
        "help": "with --programs, always gives the same programs",
    },
    "--jobs": {
        "type": _positive(int),
        "metavar": "J",
        "help": "workers (default: one for each core)",
    },
    "--backend...": {"action": "append", "metavar": "B", "help": _BACKEND},
    "--device...": {
        "action": "append",
        "metavar": "D",
        "help": "cpu, cuda, cuda:1, ... (default: all)",
    },
    "--backend": {"metavar": "B", "help": "use this backend, not the recorded one"},
    "--device": {"metavar": "D", "help": "use this device, not the recorded one"},
    "--ops": {
        "metavar": "PATTERN",
        "help": "only programs with a matching op, as in '*pool*,add_'",
    },
    "--no-seeds": {"action": "store_true", "help": "leave out the seed programs"},
    "--strict": {"action": "store_true", "help": "also save strict-only differences, as minor"},
    "--batch": {
        "type": _positive(int),
        "default": 32,
        "metavar": "N",
        "help": "most programs in a compile",
    },
    "--crashes": {
        "type": Path,
        "default": Path("crashes"),
        "metavar": "DIR",
        "help": "default: ./crashes",
    },
    "--state": {
        "type": Path,
        "default": Path(".fuzz"),
        "metavar": "DIR",
        "help": "default: ./.fuzz",
    },
    "--state?": {"type": Path, "metavar": "DIR", "help": "default: a temporary folder"},
    "--ray": {"metavar": "ADDRESS", "help": "run on every node of this Ray cluster"},
    "--junit": {"type": Path, "metavar": "FILE", "help": "also write JUnit XML"},
    "--json": {"action": "store_true", "help": "print one JSON value and nothing else"},
    "--check": {"action": "store_true", "help": "exit 1 only for a change for the worse"},
    "--update": {"action": "store_true", "help": "record this build's result in each file"},
    "--issue": {"action": "store_true", "help": "print the text of a bug report"},
    "-o": {
        "type": Path,
        "dest": "output",
        "metavar": "FILE",
        "required": True,
        "help": "the file to write",
    },
    "-o?": {
        "type": Path,
        "dest": "output",
        "metavar": "FILE",
        "help": "write here, not to standard output",
    },
    "paths": {
        "type": Path,
        "nargs": "+",
        "metavar": "PATH",
        "help": "program files, or folders of them",
    },
    "sources": {"type": Path, "nargs": "+", "metavar": "SOURCE", "help": "crash folders or files"},
    "file": {"type": Path, "metavar": "FILE", "help": "a program file"},
    "case": {"type": Path, "metavar": "CASE.py", "help": "defines fn and inputs()"},
    "folder": {"type": Path, "nargs": "?", "metavar": "DIR", "help": "default: ./crashes"},
}
_LENGTHS = ("--hours", "--minutes", "--programs")

# Each command: its function under `fuzz.commands`, its flags, and its help.
_COMMANDS = {
    "": (
        "campaign.fuzz",
        "--hours --minutes --programs --seed --jobs --backend... --device... --ops --no-seeds "
        "--strict --batch --crashes --state --ray --json",
        "Fuzz a tensor compiler against eager mode, and save each cause of a difference.",
    ),
    "smoke": (
        "campaign.smoke",
        "--jobs --backend... --no-seeds --crashes --state? --junit --json",
        "a fixed set of programs on the CPU, for CI",
    ),
    "replay": (
        "replay.replay",
        "paths --backend --device --check --update --jobs --junit --json",
        "run program files again",
    ),
    "import": (
        "single.import_file",
        "case -o",
        "turn a Python reproducer into a program file; this runs the code in CASE.py",
    ),
    "reduce": (
        "single.reduce_file",
        "file -o? --backend --device",
        "make a diverging program as small as it can be",
    ),
    "export": (
        "single.export_file",
        "file --issue --backend --device",
        "print a standalone script, or the text of a bug report",
    ),
    "list": ("listing.list_findings", "folder --json", "the findings in a folder"),
    "merge": ("merge.merge", "sources --crashes", "join crash folders into one"),
    "report": ("report.report", "--crashes --state -o", "write one HTML page of the findings"),
    "doctor": (
        "doctor.doctor",
        "--backend... --device... --json",
        "check the devices and the toolchain, and run the self-tests",
    ),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def _parser(command: str) -> _Parser:
    _, flags, description = _COMMANDS[command]
    others = "".join(f"  {name:8}{entry[2]}\n" for name, entry in _COMMANDS.items() if name)
    parser = _Parser(
        prog=f"python -m fuzz {command}".strip(),
        description=description,
        epilog=None if command else f"other commands, each with its own --help:\n{others}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    lengths = parser if command else parser.add_mutually_exclusive_group()
    for flag in flags.split():
        (lengths if flag in _LENGTHS else parser).add_argument(flag.rstrip(".?"), **_FLAGS[flag])
    return parser


def _parse(argv: Sequence[str]) -> tuple[str, argparse.Namespace]:
    command = argv[0] if argv and argv[0] in _COMMANDS else ""
    arguments, unknown = _parser(command).parse_known_args(argv[bool(command) :])
    if unknown:
        words = [*_COMMANDS, *(flag.rstrip(".?") for flag in _COMMANDS[command][1].split())]
        near = difflib.get_close_matches(unknown[0], set(words) - {unknown[0]}, n=1)
        hint = f"did you mean {near[0]!r}?" if near else "see --help"
        raise UsageError(f"unexpected argument {unknown[0]!r}; {hint}")
    return command, arguments


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # g++'s quotation marks are not in every locale.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        command, arguments = _parse(sys.argv[1:] if argv is None else argv)
        module, function = _COMMANDS[command][0].split(".")
        return getattr(importlib.import_module(f"fuzz.commands.{module}"), function)(arguments)
    except UsageError as error:
        complain(error)
        return errors.USAGE
    except CannotTest as error:
        complain(f"cannot test: {error}")
        return errors.SKIP
    except BrokenPipeError:
        return 128 + signal.SIGPIPE
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else error)
        return errors.SKIP if errors.is_disk_full(error) else errors.USAGE
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
