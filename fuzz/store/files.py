"""A record to and from its file. `docs/file-format.md` describes the format."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from fuzz.errors import UsageError
from fuzz.store import yaml_text
from fuzz.store.history import Sighting
from fuzz.store.parallel import map_on_cores
from fuzz.store.record import Record, Trigger
from fuzz.store.yaml_text import Inline, Lines
from fuzz.verdict import BUG, KINDS, MINOR, Divergence, Target
from strategies import encoding
from strategies.encoding import Place, mapping, typed
from strategies.program import ProgramError

FORMAT = 1
SUFFIXES = (".yaml", ".yml")

_OWN_KEYS = (
    "format", "title", "kind", "severity", "reason", "flaky", "signature", "replay", "program",
    "compile", "divergence", "first_wrong_stage", "blame", "triggers", "seen",
)  # fmt: skip
_BUILDS = ("first", "last", "fixed", "absent")


def find(paths: Iterable[Path]) -> list[Path]:
    """The files named, and the program files in the folders named."""
    found: list[Path] = []
    for path in paths:
        if path.is_dir():
            inside = [file for file in path.rglob("*") if file.suffix.lower() in SUFFIXES]
            found += sorted(f for f in inside if not f.name.startswith(".") and f.is_file())
        else:
            found.append(path)
    return list(dict.fromkeys(found))


def text_of(path: Path) -> str:
    with path.open("rb") as file:
        return yaml_text.decode(file.read(yaml_text.MAX_FILE_BYTES + 1))


def read(path: Path, check_ops: bool = False) -> Record:
    """Raises `UsageError` with the file, line and cause. `check_ops` imports torch."""
    try:
        text = text_of(path)
        record = _from_document(yaml_text.load(text), text)
        if check_ops:
            from strategies.footprint import check_footprint
            from strategies.validation import validate

            validate(record.program)
            check_footprint(record.program)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    except yaml_text.TextError as error:
        raise UsageError(f"{path}:{error.line}: {error}") from None
    except ProgramError as error:
        raise UsageError(f"{path}:{yaml_text.line_of(text, error.place)}: {error}") from None
    return record


def read_all(
    paths: Iterable[Path], check_ops: bool = False
) -> tuple[dict[Path, Record], list[str]]:
    """The records that can be read, and a message for each file that cannot."""

    def attempt(path: Path) -> Record | str:
        try:
            return read(path, check_ops)
        except UsageError as error:
            return str(error)

    found = find(paths)
    results = list(map(attempt, found)) if check_ops else map_on_cores(attempt, found)
    records = {path: r for path, r in zip(found, results, strict=True) if isinstance(r, Record)}
    return records, [result for result in results if isinstance(result, str)]


def write(path: Path, record: Record) -> None:
    write_atomically(path, to_text(record, path))


def write_atomically(path: Path, text: str) -> None:
    """A reader sees the old file or the new one, even after a power cut."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        with suppress(OSError):  # Some network file systems refuse.
            os.fsync(folder)
    finally:
        os.close(folder)


def remove_drafts(folder: Path) -> None:
    """Remove what a killed `write_atomically` has left."""
    for draft in folder.rglob(".*.tmp"):
        if writer := re.fullmatch(r"\..+\.(?:yaml|jsonl?|html)\.(\d{1,9})\.tmp", draft.name):
            if not psutil.pid_exists(int(writer[1])):
                draft.unlink(missing_ok=True)


def replay_command(path: Path, target: Target) -> str:
    """The path starts at the working folder if it can, and else at the crash folder's name."""
    path, here = path.resolve(), Path.cwd().resolve()
    if path.is_relative_to(here) and here != Path(here.anchor):
        shown = path.relative_to(here)
    else:
        shown = Path(*path.parts[-3 if path.parent.name == MINOR else -2 :])
    backend = ["--backend", target.backend] if ":" in target.backend else []
    return shlex.join(["python", "-m", "fuzz", "replay", shown.as_posix(), *backend])


def to_text(record: Record, path: Path) -> str:
    sections, found = encoding.encode(record.program), record.divergence
    document = {
        "format": FORMAT,
        "title": record.title,
        "kind": found and found.kind,
        "severity": found and (BUG if found.severity == BUG else MINOR),
        "reason": found and found.reason,
        "flaky": record.flaky,
        "signature": record.signature,
        "replay": replay_command(path, record.target),
        "program": _styled(sections["program"]),
        "compile": Inline(**vars(record.target), **sections["compile"]),
        "divergence": found and found.details,
        "first_wrong_stage": record.stage,
        "blame": record.blame,
        "triggers": Lines(Inline(ops=list(t.ops), traits=list(t.traits)) for t in record.triggers),
        "seen": Lines(map(_sighting_document, record.seen)),
    }
    invitation = {"upstream": None} if record.signature else {}
    kept = {key: value for key, value in document.items() if value}
    return yaml_text.dump(kept | invitation | record.notes, record.comments)


def moved_text(source: Path, path: Path, record: Record) -> str:
    """The text of a file for another place. It is much quicker than writing it anew."""
    line = yaml_text.dump({"replay": replay_command(path, record.target)}, {})
    old = r"^replay: python -m fuzz replay [\w./ :-]+\n(?=\w)"
    text, count = re.subn(old, lambda _: line, text_of(source), flags=re.MULTILINE)
    return text if count == 1 else to_text(record, path)


def _styled(section: dict[str, Any]) -> dict[str, Any]:
    styles: dict[str, Any] = {
        "inputs": lambda inputs: {
            k: Inline(v) if isinstance(v, dict) else v for k, v in inputs.items()
        },
        "setup": Lines,
        "body": Lines,
        "later_calls": lambda calls: Lines(map(_styled, calls)),
    }
    return {key: styles[key](value) if key in styles else value for key, value in section.items()}


def _sighting_document(sighting: Sighting) -> dict[str, Any]:
    builds = {key: Inline(build) for key in _BUILDS if (build := getattr(sighting, key))}
    reproduced = f"{sighting.shown} of {sighting.tries}"
    return {"device": sighting.device, "model": sighting.model, "reproduced": reproduced, **builds}


def _text(section: dict[str, Any], key: str, default: str = "", place: Place = ()) -> str:
    return default if section.get(key) is None else typed(section[key], str, (*place, key))


def _from_document(document: Any, text: str) -> Record:
    if not isinstance(document, dict):
        raise ProgramError("not a program file: expected the keys `format` and `program`")
    version = document.get("format")
    version = int(version) if isinstance(version, str) and version.isdecimal() else version
    if typed(version, int, ("format",)) > FORMAT:
        raise ProgramError(
            f"format {version} is newer than {FORMAT}: upgrade stridefuzz", ("format",)
        )
    if version < 1:  # type: ignore[operator]
        raise ProgramError(f"there is no format {version}", ("format",))
    program, settings = encoding.decode(document), document.get("compile") or {}
    return Record(
        program,
        Target(
            *(
                _text(settings, key, default, ("compile",))
                for key, default in vars(Target()).items()
            )
        ),
        _text(document, "title"),
        _divergence(document),
        _text(document, "signature"),
        _text(document, "first_wrong_stage"),
        _text(document, "blame"),
        tuple(_trigger(*item) for item in _listed(document, "triggers")),
        tuple(_sighting(*item) for item in _listed(document, "seen")),
        {key: value for key, value in document.items() if key not in _OWN_KEYS},
        yaml_text.comments(text),
    )


def _listed(document: dict[str, Any], key: str) -> list[tuple[Any, Place]]:
    items = typed(document.get(key) or [], list, (key,))
    return [(item, (key, number)) for number, item in enumerate(items)]


def _divergence(document: dict[str, Any]) -> Divergence | None:
    kind, severity = _text(document, "kind"), _text(document, "severity", BUG)
    if not kind:
        return None
    for key, value, allowed in (("kind", kind, KINDS), ("severity", severity, (BUG, MINOR))):
        if value not in allowed:
            raise ProgramError(f"unknown {key} {value!r}; expected {', '.join(allowed)}", (key,))
    details = typed(document.get("divergence") or {}, dict, ("divergence",))
    return Divergence(kind, _text(document, "title"), details, severity, _text(document, "reason"))


def _trigger(value: Any, place: Place) -> Trigger:
    fields = mapping(value, place, ("ops", "traits"), ())
    ops, traits = (
        tuple(map(str, typed(fields[key], list, (*place, key)))) for key in ("ops", "traits")
    )
    return Trigger(ops, traits)


def _sighting(value: Any, place: Place) -> Sighting:
    fields = mapping(value, place, ("device", "model"), ("reproduced", *_BUILDS))
    counts = re.fullmatch(r"(\d{1,9}) of (\d{1,9})", _text(fields, "reproduced", "1 of 1", place))
    if not counts:
        raise ProgramError("`reproduced` is not of the form `2 of 3`", (*place, "reproduced"))
    builds = {
        key: {str(k): str(v) for k, v in typed(fields[key], dict, (*place, key)).items()}
        for key in _BUILDS
        if fields.get(key)
    }
    return Sighting(
        str(fields["device"]), str(fields["model"]), int(counts[1]), int(counts[2]), **builds
    )
