"""Has a model traced in another process, since the supervisor never runs a tensor op."""

from fuzz import process
from fuzz.errors import UsageError
from fuzz.models.graph import Graph


def load(name: str) -> Graph:
    with process.temporary_folder() as folder:
        log = folder / "trace.log"
        child, connection = process.start_module("fuzz.models.trace", log, {}, False)
        try:
            connection.send(name)
            answer = connection.recv()
        except (EOFError, ConnectionError):
            cause, words = process.describe_exit(child.wait()), process.tail(log).splitlines()[-1:]
            answer = UsageError(": ".join([f"--model {name}: tracing it ended by {cause}", *words]))
        finally:
            child.kill()
            child.wait()
            connection.close()
    if isinstance(answer, Exception):
        raise answer
    return answer
