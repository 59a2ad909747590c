"""The user's own keys of a file, which are written back as they were typed.

YAML reads `2.10` as 2.1 and `NO` as false, so each key keeps its source text beside its value.
"""

import re
import textwrap
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import yaml

from fuzz.store import yaml_text

UPSTREAM, WONT_FIX = "upstream", "wont_fix"
SAME_AS, APART_FROM = "same_as", "apart_from"
IN_MODEL = "in_model"
_NO = ("", "false", "no", "off", "null", "~")


class Notes(dict[Any, Any]):
    """Values by key. `typed` holds the text of a key and its value, where a file gave them."""

    def __init__(self, values: Any = (), typed: Mapping[Any, str] | None = None) -> None:
        super().__init__(values)
        self.typed = dict(typed or {})

    def __repr__(self) -> str:
        return f"Notes({dict(self)!r}, {self.typed!r})"


def as_typed_in(text: str, values: Mapping[Any, Any]) -> Notes:
    """These top-level values of the document `text`, each with its lines there."""
    if values == {UPSTREAM: None} or not values:  # Most files, and this saves parsing them again.
        return Notes(values)
    root, lines, typed = yaml_text.compose(text), text.split("\n"), {}
    for key_node, node in root.value:
        is_special = key_node.value in ("<<", "=")  # These have no value by themselves.
        if not is_special and (key := yaml_text.value_of(key_node)) in values:
            last = _last_line(node, key_node)
            own = textwrap.dedent("\n".join(lines[key_node.start_mark.line : last + 1])) + "\n"
            # In JSON, one line holds several keys or ends with a comma.
            is_whole = not root.flow_style and _means(own, key, values[key])
            typed[key] = own if is_whole else _entry(key_node, node)
    return Notes(values, typed)


def _last_line(node: yaml.Node, key: yaml.Node) -> int:
    """A collection in block style ends where the next key begins, so its last item must tell."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        return _last_line(last[1], last[0]) if isinstance(last, tuple) else _last_line(last, last)
    end = node.end_mark
    return max(end.line - (end.column == 0), key.start_mark.line)


def _entry(key: yaml.Node, value: yaml.Node) -> str:
    return _serialized(yaml.MappingNode(yaml_text.MAP, [(key, value)]))


def _serialized(root: yaml.Node) -> str:
    """In block style, since within brackets a time or an empty value would be given a tag."""

    def loosen(node: yaml.Node) -> None:
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = False
            for item in node.value:
                for child in item if isinstance(item, tuple) else [item]:
                    loosen(child)
        elif not (node.value or getattr(node, "style", None)):
            node.value = "null"

    loosen(root)
    return yaml_text.serialize(root)


def _means(text: str, key: Any, value: Any) -> bool:
    with suppress(yaml_text.TextError):
        return repr(yaml_text.load(text)) == repr({key: value})
    return False


def text_of(notes: Mapping[Any, Any], key: Any) -> str:
    """The key and its value as they were typed, unless a program has changed the value since."""
    typed = notes.typed.get(key) if isinstance(notes, Notes) else None
    is_current = typed is not None and _means(typed, key, notes[key])
    return typed if typed and is_current else yaml_text.dump({key: notes[key]}, {})


def changed(notes: Mapping[Any, Any], changes: Mapping[Any, Any], without: Any = ()) -> Notes:
    values = {key: value for key, value in {**notes, **changes}.items() if key not in without}
    return Notes(values, {key: text_of(notes, key) for key in values.keys() - changes.keys()})


def in_words(notes: Mapping[Any, Any]) -> dict[str, Any]:
    """For a reader: every key and every scalar is the text that was typed."""
    entries = (text_of(notes, key) for key in notes if notes[key] is not None)
    return {k: v for entry in entries for k, v in yaml.load(entry, yaml.BaseLoader).items()}


def joined(first: Mapping[Any, Any], second: Mapping[Any, Any]) -> Notes:
    """Notes that differ are both kept, in a list. The order of joins makes no difference."""
    typed = {}
    for key in sorted({*first, *second}, key=repr):
        sides = [side for side in (first, second) if side.get(key) is not None]
        texts = sorted(text_of(side, key) for side in sides or (first, second) if key in side)
        agree = not sides or _words(texts[0]) == _words(texts[-1])
        typed[key] = texts[0] if agree else _listing(texts)
    return Notes({key: yaml_text.load(text)[key] for key, text in typed.items()}, typed)


def _words(text: str) -> str:
    return repr(yaml.load(text, yaml.BaseLoader))


def _listing(entries: list[str]) -> str:
    pairs = [yaml_text.compose(entry).value[0] for entry in entries]
    lists = (node.value if isinstance(node, yaml.SequenceNode) else [node] for _, node in pairs)
    items = {_serialized(item): item for nodes in lists for item in nodes}
    distinct = {_words(text): items[text] for text in sorted(items)}
    ordered = [distinct[words] for words in sorted(distinct)]
    return _entry(pairs[0][0], yaml.SequenceNode(yaml_text.SEQUENCE, ordered))


def spellings(notes: Mapping[Any, Any], name: str) -> list[Any]:
    """The keys that mean `name`, such as `wontfix` and `Won't fix` for `wont_fix`."""

    def letters(key: Any) -> str:
        return re.sub("[^a-z]", "", str(key).lower())

    return [key for key in notes if letters(key) == letters(name)]


def _items(notes: Mapping[Any, Any], name: str) -> list[str]:
    keys = [key for key in spellings(notes, name) if notes[key]]
    values = in_words(changed(notes, {}, notes.keys() - keys)).values() if keys else ()
    items = (item for value in values for item in (value if isinstance(value, list) else [value]))
    return [text for item in items if (text := str(item).strip()).lower() not in _NO]


def mark(notes: Mapping[Any, Any], name: str) -> str:
    """What the user has put under `UPSTREAM` or `WONT_FIX`. It is empty for nothing, or a no."""
    return "; ".join(_items(notes, name))


def listed(notes: Mapping[Any, Any], name: str) -> set[str]:
    """The items under `SAME_AS`, `APART_FROM` or `IN_MODEL`."""
    return set(_items(notes, name))
