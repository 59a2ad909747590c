"""A tensor's literal values, read and written by `json`, which is far faster than YAML.

Each long list is swapped for a short one that holds a token, and swapped back afterwards.
"""

import json
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

_LONG = 4096
_LIST = re.compile(rf"""(values["']?:\s*)\[([-+.,\w\s]{{{_LONG},}})\]""")
# YAML's spelling and JSON's. Each leaves out the sign.
_SPELLINGS = ((".nan", "NaN"), (".inf", "Infinity"))
_SECTIONS = ("program", "other_programs")
_ROW = re.compile(r"(.{60,}?,) ")
# No file can hold it by chance.
_TOKEN = f"list{secrets.token_hex(8)}x"


def load(text: str, load_yaml: Callable[[str], Any]) -> tuple[Any, str]:
    """The document, and a short text that has all else of it on the same lines."""
    lists: dict[str, list[Any]] = {}

    def fold(found: re.Match[str]) -> str:
        numbers, token = found[2], f"{_TOKEN}{len(lists)}"
        for ours, theirs in _SPELLINGS:
            numbers = numbers.replace(ours, theirs)
        if "j" in numbers:  # A complex number is text to YAML.
            numbers = re.sub(r"(?<![^\s,])([^\s,]+j)", r'"\1"', numbers)
        with suppress(ValueError):
            lists[token] = json.loads(f"[{numbers}]")
            return f"{found[1]}[{token}" + "\n" * numbers.count("\n") + " ]"
        return found[0]

    short = _LIST.sub(fold, text)
    document = load_yaml(short)
    if lists and isinstance(document, dict):
        document = _with_values(document, lambda old: lists.pop(str(old[0]), old))
    # One that is left was no tensor's, but a part of some note or comment.
    return (load_yaml(text), text) if lists else (document, short)


def dump(document: dict[str, Any], dump_yaml: Callable[[dict[str, Any]], str]) -> str:
    lists: list[list[Any]] = []

    def fold(values: list[Any]) -> list[Any]:
        if len(values) < _LONG:
            return values
        lists.append(values)
        return [f"{_TOKEN}{len(lists) - 1}"]

    def unfold(found: re.Match[str]) -> str:
        numbers = json.dumps(lists[int(found[1])])[1:-1].replace('"', "")
        for ours, theirs in _SPELLINGS:
            numbers = numbers.replace(theirs, ours)
        return _ROW.sub(r"\1\n        ", numbers)

    return re.sub(rf"{_TOKEN}(\d+)", unfold, dump_yaml(_with_values(document, fold)))


def _with_values(document: dict[str, Any], change: Callable[[list[Any]], list[Any]]) -> Any:
    def changed(key: Any, value: Any) -> Any:
        if isinstance(value, dict):
            return type(value)({inner: changed(inner, item) for inner, item in value.items()})
        if isinstance(value, list) and value and key == "values":
            return change(value)
        return type(value)(changed(None, x) for x in value) if isinstance(value, list) else value

    return {key: changed(key, own) if key in _SECTIONS else own for key, own in document.items()}
