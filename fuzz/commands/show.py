"""`show`: one finding, its culprit, and the code that was generated."""

from argparse import Namespace
from dataclasses import replace

from fuzz.campaign import file_tasks
from fuzz.campaign.tasks import Retriage
from fuzz.report.explanation import beside, explanation
from fuzz.report.terminal import complain, printable
from fuzz.store import files
from fuzz.store.document import details_of
from fuzz.store.record import Record
from fuzz.system import errors
from fuzz.system.errors import CannotTest, UsageError
from strategies.model.source import function_source


def explained(arguments: Namespace, record: Record) -> Record:
    """A file of an earlier release holds no generated code, so it is attributed here and now."""
    if record.diagnoses or record.cures or record.generated or not record.divergence:
        return record
    try:
        spec = file_tasks.spec_by_flags(record, arguments)
        report = file_tasks.run_one(arguments.file, spec, Retriage(record.witness)).report
        whole = ("signature", "aliases", "notes", "others")
        return replace(report.finding or record, **{key: getattr(record, key) for key in whole})
    except CannotTest as error:
        complain(f"{error}; only what the file records is shown")
        return record


def show(arguments: Namespace) -> int:
    record = files.read(arguments.file, check_ops=True)
    if record.divergence is None:
        raise UsageError(f"{arguments.file} records no finding; `reduce` makes one of it")
    record = explained(arguments, record)
    facts = beside(explanation(record), details_of(record.hit.divergence))
    facts["replay"] = files.replay_command(arguments.file, record.target)
    width = max(map(len, facts))
    quoted = "\n".join(f"| {line}" for line in record.generated.splitlines())
    sections = [
        printable(record.title),
        "\n".join(f"{key:{width}}  {printable(value)}" for key, value in facts.items()),
        function_source(record.program, record.target.device).strip(),
        # It is set off, since a line of it could otherwise pass for one of ours.
        record.generated and f"What the compiler generated:\n\n{quoted}",
    ]
    for line in "\n\n".join(filter(None, sections)).splitlines():
        print(printable(line))
    return errors.GOOD
