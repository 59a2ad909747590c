"""Where our own files lie. Their packages have common names, which a user's files may have too."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# The folder that holds both `fuzz` and `strategies`.
ROOT = str(_PACKAGE.parent)
# Code for `python -P -c` that imports them, and leaves the search for other modules as it is.
OWN_PACKAGES = f"import sys; sys.path.insert(0, {ROOT!r}); import fuzz, strategies; del sys.path[0]"
# The same for the whole command line.
COMMAND = f"{OWN_PACKAGES}; from fuzz.entry import run; run()"


def shipped(name: str) -> Path:
    """The `seeds` or `crashes` that came with this package, installed or checked out."""
    installed = _PACKAGE / "shipped"
    return (installed if installed.is_dir() else _PACKAGE.parent) / name
