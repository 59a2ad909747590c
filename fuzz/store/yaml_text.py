"""YAML as plain data: read with limits and no tags, written for people, with comments kept.

ruamel.yaml would keep the comments by itself, but takes ten times as long to read a crash file.
"""

import codecs
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

import yaml

# Real files are a few kilobytes and five levels deep; an imported image may be a megabyte.
MAX_FILE_BYTES = 64 << 20
MAX_DEPTH = 32

MAP, SEQUENCE = "tag:yaml.org,2002:map", "tag:yaml.org,2002:seq"

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WIDTH = 100
_VAST = re.compile(r"[-+]?[0-9][0-9a-fA-Fx_:]{400,}")

_CONFLICT = r"^(<{7}|={7}|>{7}|\|{7})( |$)"
# What git, an editor or a web page leaves behind, and YAML's own messages do not name.
_PASTED = {
    _CONFLICT: "this is a merge-conflict marker; resolve the conflict",
    r"^```": "a Markdown fence is not YAML; remove it",
    r"^ *\t": "YAML cannot be indented with tabs; use spaces",
    r"(^ *|:|-)\xa0": "a no-break space is not a space to YAML; replace it",
}


class TextError(ValueError):
    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


def decode(data: bytes) -> str:
    if len(data) > MAX_FILE_BYTES:
        raise TextError(f"the file is larger than {MAX_FILE_BYTES} bytes")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise TextError("the text is not UTF-8; save it again as UTF-8", line) from None
    return re.sub(r"\r\n?", "\n", text)


def load(text: str) -> Any:
    try:
        _check_events(text)
        return value_of(root) if (root := compose(text)) else None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise _pasted(text) or TextError(f"not valid YAML: {error.problem}", line) from None
    except yaml.reader.ReaderError as error:
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start() if found else 0) + 1
        raise TextError(f"not valid YAML: {str(error).splitlines()[0]}", line) from None
    except TextError as error:  # Both sides of a conflict have the same keys.
        conflict = re.search(_CONFLICT, text, re.MULTILINE) and _pasted(text)
        raise conflict or error from None


def _pasted(text: str) -> TextError | None:
    for pattern, cause in _PASTED.items():
        if found := re.search(pattern, text, re.MULTILINE):
            return TextError(cause, text.count("\n", 0, found.start()) + 1)
    return None


def compose(text: str) -> Any:
    """The document's root node. Nodes hold each scalar as it was typed, and where."""
    return yaml.compose(text, _Loader)


class _Constructor(yaml.constructor.SafeConstructor):
    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        try:
            return super().construct_object(node, deep)
        except ValueError as error:
            sort = "date" if node.tag.endswith("timestamp") else "number"
            message = (
                f"{node.value} is not a valid {sort} ({error}); put it in quotes if it is text"
            )
            raise TextError(message, node.start_mark.line + 1) from None


def value_of(node: yaml.Node) -> Any:
    return _Constructor().construct_document(node)


def _check_events(text: str) -> None:
    """Refuse what could exhaust memory or the stack, and keys that would silently be lost."""
    # For each open collection: its keys so far, or None if it is a list, and how many children.
    open_collections: list[tuple[set[Any] | None, Iterator[int]]] = []
    for event in yaml.parse(text, _Loader):
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            raise TextError("YAML aliases are not allowed", line)
        if getattr(event, "tag", None):
            raise TextError("YAML tags are not allowed", line)
        if isinstance(event, yaml.ScalarEvent) and not event.style and _VAST.fullmatch(event.value):
            raise TextError("a number has too many digits", line)
        if isinstance(event, yaml.NodeEvent) and open_collections:
            keys, children = open_collections[-1]
            if keys is not None and next(children) % 2 == 0:
                if (key := getattr(event, "value", None)) in keys:
                    raise TextError(f"the key {key!r} appears twice", line)
                keys.add(key)
        if isinstance(event, yaml.CollectionStartEvent):
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            open_collections.append((set() if is_mapping else None, count()))
            if len(open_collections) > MAX_DEPTH:
                raise TextError(f"nested more than {MAX_DEPTH} levels deep", line)
        elif isinstance(event, yaml.CollectionEndEvent):
            open_collections.pop()


def line_of(text: str, place: Sequence[str | int]) -> int:
    """The line of the deepest part of `place` that exists."""
    node, line = compose(text), 0
    for key in place:
        if isinstance(node, yaml.MappingNode):
            found = [pair for pair in node.value if pair[0].value == str(key)]
        else:
            items = node.value if isinstance(node, yaml.SequenceNode) else []
            found = [(item, item) for number, item in enumerate(items) if number == key]
        if not found:
            break
        line, node = found[0][0].start_mark.line, found[0][1]
    return line + 1


def comments(text: str) -> dict[str, list[str]]:
    """Each comment, under the top-level key that it precedes or lies within; "" for the end."""
    found: dict[str, list[str]] = defaultdict(list)
    if "#" not in text:
        return {}
    blanked = list(text)
    for token in yaml.scan(text, _Loader):
        if isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark:
            for at in range(token.start_mark.index, token.end_mark.index):
                blanked[at] = blanked[at].replace("#", " ")
    root = compose(text)
    starts = {key.start_mark.line: key.value for key, _ in root.value}
    key, waiting = "", []
    for number, line in enumerate("".join(blanked).split("\n")):
        key = starts.get(number, key)
        content, mark, comment = line.partition("#")
        waiting += [mark + comment.rstrip()] if mark else []
        if content.strip() and key:
            found[key] += waiting
            waiting = []
    found[""] += waiting
    return {key: lines for key, lines in found.items() if lines}


class Inline(dict[str, Any]):
    """A mapping that is written on one line."""


class Lines(list[Any]):
    """A list that is written with a line for each item."""


class Block(str):
    """Text that is written line for line."""


class Verbatim(str):
    """A top-level key with its value, as text that is written just so."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Dumper.add_representer(Inline, lambda d, data: d.represent_mapping(MAP, data, flow_style=True))
_Dumper.add_representer(
    Block, lambda d, text: d.represent_scalar("tag:yaml.org,2002:str", str(text), style="|")
)
_Dumper.add_representer(Lines, lambda d, data: d.represent_sequence(SEQUENCE, data))
_Dumper.add_representer(list, lambda d, data: d.represent_sequence(SEQUENCE, data, flow_style=True))


def serialize(node: yaml.Node) -> str:
    return yaml.serialize(node, Dumper=_Dumper, width=10**6, allow_unicode=True)


def dump(document: dict[str, Any], notes: dict[str, list[str]]) -> str:
    typed = "".join(value for value in document.values() if isinstance(value, Verbatim))
    within = comments(typed)
    # The comments within typed text are written with it, and must not be written again.
    notes = {key: _without(lines, within.get(key, [])) for key, lines in notes.items()}
    pieces = []
    for key, value in document.items():
        pieces += [f"{comment}\n" for comment in notes.get(key, [])]
        pieces.append(value if isinstance(value, Verbatim) else _entry(key, value))
    orphans = [line for key, lines in notes.items() if key not in document for line in lines]
    return "".join(pieces + [f"{comment}\n" for comment in orphans])


def _without(lines: list[str], unwanted: list[str]) -> list[str]:
    rest = lines[::-1]
    for line in unwanted:
        if line in rest:
            rest.remove(line)
    return rest[::-1]


def _entry(key: Any, value: Any) -> str:
    # A command or a signature must stay on one line, to be copied and searched for.
    width = 10**6 if isinstance(value, str) else _WIDTH
    return yaml.dump({key: value}, Dumper=_Dumper, sort_keys=False, width=width, allow_unicode=True)
