"""The values of `--option`. Checking them takes torch, so another process does it."""

import ast
from collections.abc import Sequence
from multiprocessing.connection import Connection
from typing import Any

from fuzz import backends
from fuzz.system import process
from fuzz.system.errors import UsageError

_WORDS = {"true": True, "false": False}


def given_options(pairs: Sequence[str], names: Sequence[str]) -> dict[str, Any]:
    """For a campaign on the backends of these `names`."""
    if not pairs:
        return {}
    if others := [name for name in names if not backends.takes_options(name)]:
        raise UsageError(f"--option: {others[0]} takes none of Inductor's options")
    return process.answer_of(__name__, dict(map(_parsed, pairs)), "--option: checking it")


def _parsed(pair: str) -> tuple[str, Any]:
    key, _, text = map(str.strip, pair.partition("="))
    if not (key and text):
        raise UsageError(f"--option {pair}: expected KEY=VALUE, as in max_fusion_size=8")
    key = key.removeprefix("torch._inductor.").removeprefix("config.")
    try:
        return key, ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError):
        return key, _WORDS.get(text.lower(), text)


def main(connection: Connection) -> None:
    from fuzz.torch_private.options import fitted
    from strategies.model.program import Settings
    from strategies.model.validation import check_settings

    try:
        options = {key: fitted(key, value) for key, value in connection.recv().items()}
        check_settings(Settings(options=options))
        connection.send(options)
    except ValueError as error:
        connection.send(UsageError(f"--option: {error}"))
