"""Files that are replaced whole, whenever their writer is killed."""

import errno
import os
import re
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil


def write_atomically(path: Path, text: str) -> None:
    """A reader sees the old file or the new one, even after a power cut. An error names `path`."""
    try:
        # A link stays a link, and a pipe or a device cannot be replaced.
        if path.exists() and not path.is_file():
            path.write_text(text, encoding="utf-8")
        else:
            _replace(Path(os.path.realpath(path)), text)
    except OSError as error:
        raise OSError(error.errno, f"cannot write it: {error.strerror}", str(path)) from None


def _replace(path: Path, text: str) -> None:
    with suppress(FileExistsError):  # Opening the draft then says that it is not a folder.
        path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            with suppress(FileNotFoundError, PermissionError):
                shutil.copymode(path, draft)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        with suppress(OSError):  # Some network file systems cannot sync a folder.
            os.fsync(folder)
    finally:
        os.close(folder)


def remove_drafts(folder: Path) -> None:
    """Remove what a killed `write_atomically` has left."""
    for draft in folder.rglob(".*.tmp"):
        if writer := re.fullmatch(r"\..+\.(?:yaml|jsonl?|html)\.(\d{1,9})\.tmp", draft.name):
            if not psutil.pid_exists(int(writer[1])):
                draft.unlink(missing_ok=True)


def check_writable(path: Path) -> None:
    """Raise now what writing this file would raise after hours of work. It makes no folder."""
    real = Path(os.path.realpath(path))
    if path.exists() and not (path.is_file() or path.is_dir()):
        return
    try:
        if path.is_dir():
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        tempfile.TemporaryFile(dir=next(filter(os.path.exists, real.parents))).close()
    except OSError as error:
        raise OSError(error.errno, f"cannot write there: {error.strerror}", str(path)) from None
