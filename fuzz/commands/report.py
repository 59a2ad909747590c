"""`report`: the HTML page."""

from argparse import Namespace
from collections.abc import Sequence
from multiprocessing.connection import Connection
from pathlib import Path

from fuzz.campaign.journal import Journal
from fuzz.report.page import page
from fuzz.report.terminal import complain, printable
from fuzz.store import files
from fuzz.store.atomic import write_atomically
from fuzz.system import errors
from fuzz.system.errors import UsageError


def write_page(crashes: Path, state: Path, output: Path, asked: Sequence[str] = ()) -> list[str]:
    """Returns a message for each file that had to be left out."""
    records, problems = files.read_all([crashes] if crashes.exists() else [])
    journal, run = Journal(state), None
    try:
        run = journal.read()
    except UsageError as error:
        problems.append(str(error))
    stats = run.stats if run else None
    write_atomically(output, page(records, problems, stats, journal.history(), asked=asked))
    return problems


def main(connection: Connection) -> None:
    """Writes the page at the end of a campaign."""
    try:
        connection.send(write_page(*connection.recv()))
    except OSError as error:
        connection.send(error)


def report(arguments: Namespace) -> int:
    if not (arguments.crashes.exists() or arguments.state.exists()):
        raise UsageError(f"neither {arguments.crashes} nor {arguments.state} exists")
    problems = write_page(arguments.crashes, arguments.state, arguments.output)
    for problem in problems:
        complain(problem)
    print(printable(arguments.output))
    return errors.USAGE if problems else errors.GOOD
