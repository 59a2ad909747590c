"""Starting and stopping child processes, so that none outlives its parent."""

import ctypes
import gc
import os
import shutil
import signal
import stat
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NoReturn

import psutil

from fuzz.system.errors import UsageError
from fuzz.system.locations import OWN_PACKAGES

_PR_SET_PDEATHSIG = 1
# glibc fills new memory with the complement of this setting's low byte, unless the setting is 0.
_M_PERTURB, _ALL_ONES = -6, 0x100
_ALLOCATIONS_PER_COLLECTION = 200_000

# A worker that waits for its sandbox shows that it is alive at least this often.
BEAT_SECONDS = 5.0

# Nothing under test sends these: a person or the kernel's memory killer does.
OUTSIDE_SIGNALS = ("SIGKILL", "SIGTERM", "SIGINT", "SIGHUP")

# `read` returns when the last holder of the pipe's other end is gone, however it went. A process
# that is still dying may make the folder again, so it is removed twice.
_GUARD = 'read _; [ -n "$1" ] && kill -s KILL -- "-$1"; rm -rf "$2"; sleep 1; rm -rf "$2"'


def child_environment(changes: Mapping[str, str | None]) -> dict[str, str]:
    """A child must find the modules that this process finds, a user's backend among them."""
    path = os.pathsep.join(dict.fromkeys(os.path.abspath(entry) for entry in sys.path))
    # Otherwise each child would search its working folder first, and so would torch's children.
    variables = {**os.environ, **changes, "PYTHONPATH": path, "PYTHONSAFEPATH": "1"}
    return {name: value for name, value in variables.items() if value is not None}


def start_module(
    module: str,
    log: Path,
    environment: Mapping[str, str | None],
    new_session: bool,
    first: str = "pass",
) -> tuple[subprocess.Popen[bytes], Connection]:
    """Run `module.main(connection)` in a new interpreter, after the statement `first`."""
    ours, theirs = Pipe()
    code = f"{OWN_PACKAGES}; from fuzz.system.process import adopt; c = adopt(); {first}"
    code = f"{code}; from {module} import main; main(c)"
    with log.open("ab") as output, theirs:
        process = subprocess.Popen(
            [sys.executable, "-c", code, str(theirs.fileno()), str(os.getpid())],
            env=child_environment(environment),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            pass_fds=[theirs.fileno()],
            start_new_session=new_session,
        )
    return process, ours


class NoAnswer(Exception):
    """A child has ended too early. `output` is all that it printed."""

    def __init__(self, cause: str, output: str) -> None:
        super().__init__(cause)
        self.cause, self.output = cause, output


def ask(module: str, question: object) -> Any:
    """Have `module.main(connection)` answer one question in a new interpreter."""
    with temporary_folder() as folder:
        child, connection = start_module(module, log := folder / "log", {}, False)
        try:
            connection.send(question)
            return connection.recv()
        except (EOFError, ConnectionError):
            raise NoAnswer(describe_exit(child.wait()), log.read_text(errors="replace")) from None
        finally:
            child.kill()
            child.wait()
            connection.close()


def answer_of(module: str, question: object, doing: str) -> Any:
    """Like `ask`, but raises an exception that is the answer. `doing` starts an error's words."""
    try:
        answer = ask(module, question)
    except NoAnswer as error:
        ending = f"{doing} ended by {error.cause}"
        raise UsageError(": ".join([ending, *error.output.splitlines()[-1:]])) from None
    if isinstance(answer, Exception):
        raise answer
    return answer


def adopt() -> Connection:
    """The child's side of `start_module`."""
    die_with_parent(int(sys.argv[2]))
    collect_seldom()
    os.set_inheritable(int(sys.argv[1]), False)
    return Connection(int(sys.argv[1]))


def collect_seldom() -> None:
    """The collector otherwise takes a quarter of the time of loading torch and a first compile."""
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)


def fork(main: Callable[[Connection], None]) -> tuple[int, Connection]:
    """Run `main(connection)` in a fork. Gives its process id, and the connection's other end."""
    ours, theirs = Pipe()
    with theirs:
        parent, pid = os.getpid(), os.fork()
        if not pid:
            ours.close()
            live_as_child(parent, main, theirs)
    return pid, ours


def live_as_child(parent: int, main: Callable[[Any], None], pipe: Any) -> NoReturn:
    """A fork must never return into the code that its parent was running."""
    try:
        die_with_parent(parent)
        main(pipe)
    finally:
        os._exit(0)


def wait(pid: int) -> int:
    """The exit code of a fork."""
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def beat(folder: Path) -> None:
    """Show that the process which owns this folder is not stuck."""
    with suppress(OSError):
        os.utime(folder)


def seconds_since_beat(folder: Path) -> float:
    try:
        return time.time() - folder.stat().st_mtime
    except OSError:
        return float("inf")


def die_with_parent(parent: int) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        os._exit(1)


@contextmanager
def filling_new_memory() -> Iterator[None]:
    """`malloc` then sets every bit, which is NaN in any float. That reaches BLAS's buffers too."""
    set_option = ctypes.CDLL(None).mallopt if sys.platform == "linux" else lambda *_: None
    set_option(_M_PERTURB, _ALL_ONES)
    try:
        yield
    finally:
        set_option(_M_PERTURB, 0)


class Guard:
    """Kills a process group and removes its folder if this process dies without doing so."""

    def __init__(self, group: int | None, folder: Path) -> None:
        self._shell = subprocess.Popen(
            ["/bin/sh", "-c", _GUARD, "stridefuzz-guard", str(group or ""), str(folder)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def dismiss(self) -> None:
        self._shell.kill()
        self._shell.communicate()


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """One that is removed even if this process is killed."""
    folder = Path(tempfile.mkdtemp(prefix="stridefuzz-"))
    guard = Guard(None, folder)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        guard.dismiss()


def private_folder() -> Path | None:
    """A lasting folder for temporary files that is closed to other users, if one can be had."""
    shared = Path(tempfile.gettempdir())
    if _is_private(shared):
        return shared
    with suppress(OSError):
        (own := shared / f"stridefuzz_{os.getuid()}").mkdir(0o700, exist_ok=True)
    return own if _is_private(own) else None


def _is_private(folder: Path) -> bool:
    with suppress(OSError):
        found = folder.lstat()
        is_closed = not found.st_mode & (stat.S_IRWXG | stat.S_IRWXO)
        return stat.S_ISDIR(found.st_mode) and found.st_uid == os.getuid() and is_closed
    return False


def kill_group(leader: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)


def bytes_under(folder: Path) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):  # A file may vanish while its folder is measured.
                total += os.lstat(os.path.join(parent, name)).st_size
    return total


def kill_tree(pid: int) -> None:
    """Kill a process and its descendants, such as a C++ compiler at work."""
    with suppress(psutil.Error):
        root = psutil.Process(pid)
        for process in [root, *root.children(recursive=True)]:
            with suppress(psutil.Error):
                process.kill()


def describe_exit(code: int) -> str:
    with suppress(ValueError):
        return signal.Signals(-code).name
    return f"exit code {code}"


def tail(log: Path, size: int = 2000) -> str:
    with suppress(OSError), log.open("rb") as file:
        file.seek(max(log.stat().st_size - size, 0))
        return file.read().decode(errors="replace")
    return ""
