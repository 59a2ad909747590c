"""A finding as a Python script that needs only its compiler, and fails while the bug lives."""

from __future__ import annotations

from fuzz.errors import UsageError
from fuzz.store.export.mlx_script import mlx_script
from fuzz.store.export.script import script
from fuzz.store.record import Record
from strategies.program import ProgramError


def exported(record: Record) -> str:
    """The program must be valid, since its text goes into the script."""
    try:
        return (mlx_script if record.target.backend == "mlx" else script)(record)
    except ProgramError as error:
        raise UsageError(str(error)) from None
    except (KeyError, TypeError, ValueError, OverflowError):
        raise UsageError("`divergence` does not describe this program") from None
