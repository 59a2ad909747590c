"""Runs `replay` under another Python, which needs only torch and is left unchanged.

It is lent our packages, and whichever of those that they depend on it lacks.
"""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from fuzz.report.terminal import complain
from fuzz.system import errors, process
from fuzz.system.errors import CannotTest, UsageError
from fuzz.system.locations import COMMAND

# All that a replay imports. Each is plain Python, or has a build that any Python 3 can load.
_LENT = ("packaging", "psutil", "yaml", "rich", "markdown_it", "mdurl", "pygments")
_OLDEST_PYTHON = (3, 11)
# It must run under any Python, and must not find a `torch` in the working folder.
_PROBE = """
import sys
sys.path[:] = [entry for entry in sys.path if entry]
import json
try:
    import torch
    found = [str(torch.__version__), ""]
except Exception as error:
    found = ["", type(error).__name__ + ": " + str(error)]
print("\\n" + json.dumps([list(sys.version_info[:2])] + found))
""".lstrip()


class Interpreter:
    """`flag` is how the user named it. Raises `UsageError` if it cannot replay anything."""

    def __init__(self, flag: str, name: str) -> None:
        self._name, found = f"{flag} {name}", shutil.which(os.path.expanduser(name))
        if found is None:
            is_folder = os.path.isdir(name)
            cause = "that is a folder; name its bin/python" if is_folder else "no such interpreter"
            raise UsageError(f"{self._name}: {cause}")
        # A link is not followed, since a virtual environment is known by the link's own place.
        self._python = os.path.abspath(found)
        done = self._run(["-c", _PROBE])
        try:
            version, torch, problem = json.loads(done.stdout.splitlines()[-1])
        except (ValueError, IndexError, TypeError):
            last_words = "".join(done.stderr.splitlines()[-1:])
            raise UsageError(f"{self._name}: it does not run as a Python. {last_words}") from None
        if problem:
            raise UsageError(f"{self._name}: it has no working torch ({problem})")
        if tuple(version) < _OLDEST_PYTHON:
            raise UsageError(f"{self._name}: stridefuzz needs Python 3.11 or later")
        # Triton's interpreter needs NumPy, which is built for one version of Python.
        self._lent = (*_LENT, "numpy") if tuple(version) == sys.version_info[:2] else _LENT
        self.description = f"torch {torch} ({name})"

    def _run(self, arguments: Sequence[str]) -> subprocess.CompletedProcess[str]:
        try:
            return subprocess.run(
                [self._python, *arguments],
                env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1", "PYTHONWARNINGS": "ignore"},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                preexec_fn=partial(process.die_with_parent, os.getpid()),
            )
        except OSError as error:
            raise UsageError(f"{self._name}: {error.strerror}") from None

    def replay(
        self, paths: Sequence[Path], flags: Sequence[str], told: Sequence[str]
    ) -> dict[str, Any]:
        """Each file's row. Its warnings are passed on, unless the user has been `told` them."""
        with process.temporary_folder() as lent:
            for spec in filter(None, map(importlib.util.find_spec, self._lent)):
                (lent / spec.name).symlink_to(Path(str(spec.origin)).parent)
            code = f"import sys; sys.path.append({str(lent)!r}); {COMMAND}"
            done = self._run(["-P", "-c", code, "replay", "--json", *flags, "--", *map(str, paths)])
        lines = [line.removeprefix("stridefuzz: ") for line in done.stderr.splitlines()]
        for line in lines:
            if line not in told:
                complain(f"{self._name}: {line}")
        try:
            return {row["file"]: row for row in json.loads(done.stdout.splitlines()[-1])}
        except (ValueError, IndexError):
            failure = UsageError if done.returncode == errors.USAGE else CannotTest
            cause = process.describe_exit(done.returncode)
            raise failure(f"{self._name}: its replay ended with {cause}") from None
