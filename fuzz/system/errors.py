"""The failures that end a command, and the exit codes that `git bisect run` understands."""

import errno
import os
import re
import signal

GOOD = 0
BAD = 1
USAGE = 2
SKIP = 125
INTERRUPTED = 128 + signal.SIGINT
PIPE_CLOSED = 128 + signal.SIGPIPE

DISK_FULL = "the disk is full: free some space"


def is_disk_full(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT)


class UsageError(Exception):
    """A bad flag or a bad file."""


class CannotTest(Exception):
    """The machine cannot run the test. The message says why, and what to do about it."""


class Absent(CannotTest):
    """A device or an optional package is not here, as on any machine that is not meant for it."""


class DeviceFault(CannotTest):
    """A device fails on code that is known to work. A new process may find it working again."""


class UnusableSettings(CannotTest):
    """The machine lacks what some settings need, and can still test programs with others."""


def in_words(error: OSError) -> str:
    return f"{error.filename}: {error.strerror}" if error.filename else str(error)


def last_words(output: str) -> str:
    """Why a process has ended: the first line of its last exception, or else its last line."""
    raised = re.findall(r"^[\w.]*(?:Error|Exception):\s*.*", output, re.MULTILINE)
    return " ".join((raised or output.strip().splitlines() or [""])[-1].split())


def torch_does_not_start(output: str) -> CannotTest:
    words = last_words(output).removesuffix(".") or "it crashed"
    own = ", ".join(sorted(name for name in os.environ if name.startswith(("TORCH", "PYTORCH"))))
    remedy = f"Check {own}, and the installation" if own else "Check the installation"
    return CannotTest(f"torch does not start: {words}. {remedy}")
