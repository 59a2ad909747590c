"""Has a model traced in another process, since the supervisor never runs a tensor op."""

from fuzz.models.graph import Graph
from fuzz.system import process
from fuzz.system.errors import UsageError


def load(name: str) -> Graph:
    try:
        answer = process.ask("fuzz.models.trace", name)
    except process.NoAnswer as error:
        ending = f"--model {name}: tracing it ended by {error.cause}"
        raise UsageError(": ".join([ending, *error.output.splitlines()[-1:]])) from None
    if isinstance(answer, Exception):
        raise answer
    return answer
