"""Tells torch's refusal of a reference run from a failure of the oracle's own code.

A reference run has other dtypes than the program, and garbage in its undefined elements, so torch
may reject it. That leaves elements unjudged. Any other exception is a fault of stridefuzz, and
must reach the user.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from strategies.model.eager import REFUSALS
from strategies.model.ops import Op


class Refused(Exception):
    pass


class Unsettled(Refused):
    """Rounding decides which way the program goes, so not even its shapes can be judged."""


@contextmanager
def refused_on(*errors: type[Exception]) -> Iterator[None]:
    try:
        yield
    except errors as error:
        raise Refused from error


def call_op(op: Op, args: list[Any], kwargs: dict[str, Any]) -> Any:
    with refused_on(*REFUSALS):
        return op.call(args, kwargs, "cpu")
