"""A campaign's progress: a live screen on a terminal, and a plain line at intervals when piped."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from rich.console import Group
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from fuzz.report.explanation import explanation
from fuzz.report.terminal import console, printable
from fuzz.results.focus import FocusResult
from fuzz.results.stats import HOLDS, INCOMPLETE, Discovery, Stats
from fuzz.results.verdict import BUG
from fuzz.store import files
from fuzz.system.errors import UsageError

_LINE_SECONDS = 30.0
_REDRAW_SECONDS = 0.5
_FIXES = {
    HOLDS: "it now agrees, and no variant has shown its cause",
    INCOMPLETE: "the fix is incomplete: the file has gained a program that still goes wrong",
}

_MAX_UNEXPLAINED = 10


def clock(seconds: float) -> str:
    return str(timedelta(seconds=round(seconds)))


def _counts(stats: Stats) -> str:
    return (
        f"{stats.compiled.total():,} {stats.verb}, {stats.screened:,} screened, "
        + (f"{stats.explored:,} explored, " if stats.explored else "")
        + f"{len(stats.new_bugs)} new bugs, {stats.repeats.total():,} repeats, "
        f"{stats.pending} awaiting triage"
    )


def _screen(stats: Stats) -> Group:
    left = clock(stats.seconds * (1 / stats.progress - 1)) if stats.progress else "?"
    bar = Table.grid(padding=(0, 2))
    bar.add_row(
        ProgressBar(1, stats.progress, width=40), f"{clock(stats.seconds)} gone, {left} left"
    )
    rates = [
        Text(printable(f"{name}: {count / stats.seconds:.2f} programs/s"), "dim")
        for name, count in stats.compiled.items()
    ]
    if stats.new_bugs:
        rates.append(
            Text(f"last new bug {clock(stats.seconds - stats.new_bugs[-1].seconds)} ago", "dim")
        )
    doing = (Text(printable(activity), "dim") for activity in stats.doing)
    return Group(bar, Text(_counts(stats)), *doing, *rates)


class Progress:
    """Writes to standard error, which leaves standard output to the result."""

    def __init__(self, heading: str) -> None:
        self._console = console(stderr=True)
        self._console.print(printable(heading))
        self._live = Live(console=self._console, auto_refresh=False, transient=True)
        self._shown = 0.0

    def __enter__(self) -> Progress:
        if self._console.is_terminal:
            self._live.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._live.stop()

    def update(self, stats: Stats) -> None:
        live = self._console.is_terminal
        if stats.seconds - self._shown >= (_REDRAW_SECONDS if live else _LINE_SECONDS):
            self._shown = stats.seconds
            if live:
                self._live.update(_screen(stats), refresh=True)
            else:
                line = f"[{clock(stats.seconds)}] {stats.progress:.0%}: {_counts(stats)}"
                self._console.print(printable("; ".join([line, *stats.doing])))

    def found(self, discovery: Discovery) -> None:
        tag = "regression" if discovery.regression else f"new {discovery.severity}"
        style = "bold red" if discovery.severity == BUG else "yellow"
        rest = printable(f": {discovery.title}"), (printable(f"  {discovery.file}"), "dim")
        self._console.print(Text.assemble((tag, style), *rest))

    def say(self, line: str) -> None:
        self._console.print(printable(line))

    def warn(self, message: str) -> None:
        self._console.print(Text(printable(f"warning: {message}"), "yellow"))


def _for_the_owner(path: Path) -> list[str]:
    """Where a model has this bug, and how to get round it."""
    with suppress(UsageError):  # The file may have been moved meanwhile.
        facts, keys = explanation(files.read(path)), ("in your model", "workaround")
        return [f"      {key}: {facts[key]}" for key in keys if key in facts]
    return []


def _of_a_focus(result: FocusResult) -> Iterator[str]:
    if not (result.reached and result.lines):
        yield f"  focus {result.name}: {'reached' if result.reached else 'never reached'}"
        return
    ran = result.lines - len(result.never_run)
    yield f"  focus {result.name}: {ran} of {result.lines} lines ran"
    for file, gaps in result.gaps().items():
        spans = (f"{gap[0]}-{gap[-1]}" if gap[1:] else f"{gap[0]}" for gap in gaps)
        yield f"    never run in {file}: {', '.join(spans)}"


def summary(stats: Stats, state: Path | None) -> str:
    """`state` is the state folder, unless that is not kept."""
    ending = "Stopped after" if stats.interrupted else "Ran for"
    regressions = sum(item.regression for item in stats.new_bugs)
    reach = [f"{n['reached']} of {n['of']} {kind}s" for kind, n in stats.reach.counts().items()]
    audit = f"{stats.audited} triaged in full, of which {stats.audits_failed} were something else"
    lines = [
        f"{ending} {clock(stats.seconds)} with seed {stats.seed}.",
        f"  {stats.verb:13}{stats.compiled.total():,}",
        *(
            f"    {name}: {count:,}"
            for name, count in stats.compiled.items()
            if len(stats.compiled) > 1
        ),
        f"  screened     {stats.screened:,}",
        *([f"  explored     {stats.explored:,}"] if stats.explored else []),
        *([f"  probes       {stats.tally.probes:,}"] if stats.tally.probes else []),
        *([f"  reached      {', '.join(reach)}"] if reach else []),
        f"  unsupported  {stats.unsupported:,}",
        f"  unjudged     {stats.unjudged_share:.2%} of output elements",
        f"  repeats      {stats.repeats.total():,} of {len(stats.repeats)} known causes",
        *([f"    {audit}"] if stats.audited else []),
        f"  dismissed    {stats.tally.dismissed.total():,}",
        *(f"    {reason}: {count:,}" for reason, count in stats.tally.dismissed.most_common()),
        f"  new minor    {len(stats.discoveries) - len(stats.new_bugs)}",
        f"  new bugs     {len(stats.new_bugs)}"
        + (f", {regressions} of them regressions" if regressions else ""),
        *(
            f"    priority {item.priority}  {item.file}: {item.title}"
            for item in sorted(stats.new_bugs, key=lambda item: item.priority)
        ),
    ]
    if stats.seeds:
        shown = {file: result.causes for file, result in stats.seeds.items() if result.causes}
        lines.append(f"  seeds that showed a cause: {len(shown)} of {len(stats.seeds)}")
        lines += [f"    {file}: {'; '.join(causes)}" for file, causes in shown.items()]
        lines += [f"  {file}: {_FIXES[each.fix]}" for file, each in stats.seeds.items() if each.fix]
    lines += [line for result in stats.focus for line in _of_a_focus(result)]
    if stats.models:
        lines.append(f"  shipped causes that showed: {len(stats.shipped_causes) or 'none'}")
        lines += [f"    {file}: {title}" for file, title in stats.shipped_causes.items()]
        lines.append(f"  bugs in the model as given: {len(stats.model_bugs) or 'none'}")
        for file, title in stats.model_bugs.items():
            lines += [f"    {file}: {title}", *_for_the_owner(Path(file))]
    if stats.kernel_bugs:
        lines.append(f"  bugs in your kernels: {len(stats.kernel_bugs)}")
        lines += [f"    {file}: {title}" for file, title in stats.kernel_bugs.items()]
    if stats.unexplained:
        lines.append(f"  unexplained  {len(stats.unexplained)}")
        # Without a state folder there is no report, which would list the rest.
        listed = list(stats.unexplained.items())[: _MAX_UNEXPLAINED if state else None]
        lines += [f"    {file}: {title}" if state else f"    {title}" for file, title in listed]
        if more := len(stats.unexplained) - len(listed):
            lines.append(f"    and {more} more, which the report lists")
    if stats.faults and state:
        lines.append(f"The failures of stridefuzz itself are in {state / 'logs'}.")
    if stats.pending and state:
        lines.append(f"{stats.pending} hits await triage; the next run on {state} takes them up.")
    return "\n".join(map(printable, lines))
