"""Consoles that show text from files as text, never as markup or escape codes."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from fuzz.system import errors

# Piped output is for grep and logs, so it is never wrapped.
_PIPED_WIDTH = 10_000


def printable(text: object) -> str:
    return re.sub(
        r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]",
        lambda c: ascii(c[0])[1:-1],
        str(text),
    )


def console(stderr: bool = False) -> Console:
    width = None if (sys.stderr if stderr else sys.stdout).isatty() else _PIPED_WIDTH
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, width=width)


def complain(message: object) -> None:
    print(f"stridefuzz: {printable(message)}", file=sys.stderr)


@contextmanager
def announcing_report(path: Path) -> Iterator[None]:
    """Held while the report is written. A failure is told, but must not change the exit code."""
    try:
        yield
        complain(f"the report is {path}")
    except OSError as error:
        complain(errors.in_words(error))
    except errors.UsageError as error:
        complain(error)


def print_if_possible(text: str) -> None:
    """For a result that is saved elsewhere too, and whose exit code must not be lost with it."""
    try:
        print(text, flush=True)
    except OSError as error:
        complain(f"cannot write to standard output: {error.strerror}")
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    if not sys.stdout.isatty():  # Rich is too slow for thousands of rows.
        cells = [list(headings), *([printable(cell) for cell in row] for row in rows)]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        print("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells))
        return
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    out = console()
    with out.capture() as captured:
        out.print(table)
    print("\n".join(line.rstrip() for line in captured.get().splitlines()))
