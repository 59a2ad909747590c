"""Finding, reading and writing program files."""

import os
import re
import shlex
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from fuzz import backends
from fuzz.results.verdict import MINOR, Target
from fuzz.store import document, long_lists, notes, yaml_text
from fuzz.store.atomic import write_atomically
from fuzz.store.parallel import map_on_cores
from fuzz.store.record import Record
from fuzz.system.errors import UsageError
from strategies.model.program import Program, ProgramError

SUFFIXES = (".yaml", ".yml")


def find(paths: Iterable[Path]) -> list[Path]:
    """The files named, and the program files in the folders named.

    A folder gives each file once, and by its own name rather than by a link to it.
    """
    found: list[Path] = []
    for path in paths:
        if path.is_dir():
            own: dict[str, Path] = {}
            for file in sorted(entries_of(path), key=lambda file: is_linked(file, path)):
                own.setdefault(os.path.realpath(file), file)
            found += sorted(own.values())
        else:
            found.append(path)
    return list(dict.fromkeys(found))


def entries_of(folder: Path) -> list[Path]:
    """Every name of a program file there, and what cannot be opened, so that it is reported."""
    found: list[Path] = []
    closed: list[OSError] = []
    visited: set[str] = set()
    # Links are followed last, so that a subfolder is met under its own name.
    roots = [str(folder)]
    for root in roots:
        for parent, folders, names in os.walk(root, onerror=closed.append):
            if (real := os.path.realpath(parent)) in visited:
                folders.clear()
                continue
            visited.add(real)
            roots += filter(
                os.path.islink, (os.path.join(parent, name) for name in sorted(folders))
            )
            listed = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
            ours = (path for path in listed if path.suffix.lower() in SUFFIXES)
            found += [path for path in ours if os.path.isfile(path) or not os.path.exists(path)]
    return found + [Path(error.filename) for error in closed]


def is_linked(path: Path, folder: Path) -> bool:
    """Whether a symbolic link lies on the way from the folder to this file of it."""
    way = path.relative_to(folder)
    return any(os.path.islink(folder / part) for part in (way, *way.parents[:-1]))


def text_of(path: Path) -> str:
    with path.open("rb") as file:
        return yaml_text.decode(file.read(yaml_text.MAX_FILE_BYTES + 1))


def read(path: Path, check_ops: bool = False) -> Record:
    """Raises `UsageError` with the file, line and cause. `check_ops` imports torch."""
    try:
        data, text = long_lists.load(text_of(path), yaml_text.load)
        record = document.decode(data)
        own = notes.as_typed_in(text, record.notes)
        record = replace(record, notes=own, comments=yaml_text.comments(text))
        if check_ops:
            _check_programs(record)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    except yaml_text.TextError as error:
        raise UsageError(f"{path}:{error.line}: {error}") from None
    except ProgramError as error:
        raise UsageError(f"{path}:{yaml_text.line_of(text, error.place)}: {error}") from None
    return record


def _check_programs(record: Record) -> None:
    from strategies.model.footprint import check_footprint
    from strategies.model.validation import validate

    for number, witness in enumerate(record.witnesses):
        try:
            validate(witness.program)
            check_footprint(witness.program)
        except ProgramError as error:
            within = ("other_programs", number - 1) if number else ()
            raise ProgramError(str(error), (*within, *error.place)) from None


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


def replay_command(path: Path, target: Target) -> str:
    """The path starts at the working folder if it can, and else at the crash folder's name."""
    path, here = path.resolve(), Path.cwd().resolve()
    if path.is_relative_to(here) and here != Path(here.anchor):
        shown = path.relative_to(here)
    else:
        shown = Path(*path.parts[-3 if path.parent.name == MINOR else -2 :])
    backend = backends.flag_for(target.backend)
    return shlex.join(["python", "-m", "fuzz", "replay", shown.as_posix(), *backend])


def to_text(record: Record, path: Path) -> str:
    data = document.encode(record, replay_command(path, record.target))
    return long_lists.dump(data, lambda short: yaml_text.dump(short, record.comments))


def moved_text(source: Path, path: Path, record: Record) -> str:
    """The text of a file for another place. It is much quicker than writing it anew."""
    line = yaml_text.dump({"replay": replay_command(path, record.target)}, {})
    old = r"^replay: python -m fuzz replay [\w./ :-]+\n(?=\w)"
    text, count = re.subn(old, lambda _: line, text_of(source), flags=re.MULTILINE)
    return text if count == 1 else to_text(record, path)


def fault_report(traceback: str, program: Program, target: Target) -> str:
    """A failure of stridefuzz's own, after the text of a file that `replay` can run."""
    text = to_text(Record(program, target), Path("fault.yaml").absolute())
    heading = "# To meet this fault again, save the lines up to `...` as fault.yaml."
    return f"{heading}\n{text}...\n{traceback}"
