"""A run's statistics and history in the state folder, from which an interrupted run resumes."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fuzz.results.stats import Stats
from fuzz.store.atomic import write_atomically
from fuzz.system.errors import UsageError

FORMAT = 1

# At a row every ten seconds, this is two days.
MAX_HISTORY_BYTES = 4 << 20
_ROW_SECONDS = 10.0


@dataclass
class Run:
    """`command` is what must be the same for a run to resume.

    Each resumption is a new `leg`, which draws from its own stretch of the stream. `seeds_run`
    counts the seed programs that each queue has been given.
    """

    command: dict[str, Any]
    stats: Stats
    leg: int = 0
    seeds_run: dict[str, int] = field(default_factory=dict)
    finished: bool = False


class Journal:
    def __init__(self, folder: Path) -> None:
        self._stats, self._history = folder / "stats.json", folder / "history.jsonl"
        self.paths = self._stats, self._history
        self._last_row = -_ROW_SECONDS
        self._is_written = False

    def read(self) -> Run | None:
        """The last run. Raises `UsageError` if its file cannot be understood."""
        try:
            document = json.loads(self._stats.read_text())
            if document["format"] > FORMAT:
                raise UsageError(f"{self._stats}: its format is newer: upgrade stridefuzz")
            stats = Stats.from_json(document)
            return Run(stats=stats, **document.get("run", {"command": {}, "finished": True}))
        except FileNotFoundError:
            return None
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise UsageError(f"{self._stats} is damaged ({error!r}); remove it") from None

    def history(self) -> list[dict[str, Any]]:
        """The last run's rows."""
        rows: list[dict[str, Any]] = []
        with suppress(FileNotFoundError):
            for line in self._history.read_bytes().splitlines():
                with suppress(ValueError, KeyError, TypeError):
                    row = json.loads(line)
                    if row["seconds"] == 0:  # This is the first row of a new run.
                        rows.clear()
                    rows.append(row)
        return rows

    def mend(self) -> None:
        """Drop a torn last line, so that the next row does not run into it."""
        with suppress(FileNotFoundError):
            os.truncate(self._history, self._history.read_bytes().rfind(b"\n") + 1)

    def write(self, run: Run, final: bool = False) -> None:
        stats = run.stats
        about = {key: value for key, value in vars(run).items() if key != "stats"}
        document = {"format": FORMAT, **stats.as_json(), **stats.details(), "run": about}
        write_atomically(self._stats, json.dumps(document, indent=1))
        if not (self._is_written or run.leg):  # A row at 0 seconds begins a run.
            self._append({"format": FORMAT, **Stats(stats.seed).row()})
        self._is_written = True
        if final or stats.seconds - self._last_row >= _ROW_SECONDS:
            self._last_row = stats.seconds
            self._append({"format": FORMAT, **stats.row()})

    def _append(self, row: dict[str, Any]) -> None:
        if self._history.exists() and self._history.stat().st_size > MAX_HISTORY_BYTES:
            lines = self._history.read_text(errors="replace").splitlines(keepends=True)
            write_atomically(self._history, "".join(lines[len(lines) // 2 :]))
        with self._history.open("a") as history:
            history.write(json.dumps(row) + "\n")
