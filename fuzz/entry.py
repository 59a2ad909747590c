"""Where the command starts, before anything is imported that could fail or be shadowed.

Exit 1 means that a bug was found, so no exception may reach Python, which would exit 1 too.
"""

import importlib
import io
import os
import sys
import traceback
from contextlib import suppress
from typing import Any, NoReturn

from fuzz.system import errors
from fuzz.system.locations import ROOT


class _Log(io.FileIO):
    """Drops what cannot be written, since a night must outlive its terminal, pipe or log file."""

    def write(self, data: Any) -> int:
        with suppress(OSError):
            return super().write(data) or len(data)
        return len(data)


def _protect_streams() -> None:
    # A closed stream's number would go to the next file that is opened, and so would the output.
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    os.close(spare)
    sys.stdout = sys.stdout or io.TextIOWrapper(io.FileIO(1, "w", closefd=False))
    encoding = getattr(sys.stderr, "encoding", None)
    log = io.BufferedWriter(_Log(2, "w", closefd=False))
    sys.stderr = io.TextIOWrapper(log, encoding, "backslashreplace", line_buffering=True)


def _import_strategies() -> None:
    """The working folder comes first in the search, and may hold a `strategies` of the user's."""
    sys.path.insert(0, ROOT)
    importlib.import_module("strategies")
    del sys.path[0]


def _explained(error: BaseException) -> str:
    frames = traceback.walk_tb(error.__traceback__)
    if any(frame.f_globals.get("__name__") == "torch" for frame, _ in frames):
        if "torch" not in sys.modules:  # Python forgets a module whose import has failed.
            return f"cannot test: {errors.torch_does_not_start(traceback.format_exc())}"
    traceback.print_exc()
    return "stridefuzz itself failed, which is no finding"


def run() -> NoReturn:
    _protect_streams()
    try:
        _import_strategies()
        from fuzz import cli
        from fuzz.system import process

        process.collect_seldom()
        code = cli.main()
    except KeyboardInterrupt:
        code = errors.INTERRUPTED
    except BaseException as error:
        if isinstance(error, SystemExit) and not error.code:  # That is `--help`.
            raise
        print(f"stridefuzz: {_explained(error)}", file=sys.stderr)
        code = errors.SKIP
    try:
        sys.stdout.flush()
    except OSError:  # Python would try once more as it exits, and change the exit code.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.exit(code)
