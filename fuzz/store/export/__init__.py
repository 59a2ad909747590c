"""A finding as a Python script that needs only its compiler, and fails while the bug lives."""

from dataclasses import replace

from fuzz import backends
from fuzz.backends.scripting import Style
from fuzz.results.verdict import Target
from fuzz.store.export.eager_script import eager_script
from fuzz.store.export.mlx_script import mlx_script
from fuzz.store.export.script import script
from fuzz.store.record import Record
from fuzz.system.errors import UsageError
from strategies.model.program import ProgramError

_WRITERS = {
    **dict.fromkeys((Style.EXPORT, Style.AOTI), script),
    Style.EAGER: eager_script,
    Style.MLX: mlx_script,
}


def exported(record: Record, whole: bool = False) -> str:
    """The program must be valid, since its text goes into the script. See `script` for `whole`."""
    if backends.entry(record.target.backend).simulates:
        record = replace(record, target=Target(device="cuda"))
    style = backends.entry(record.target.backend).scripting.style
    if style is Style.NONE:
        raise UsageError(f"no script can run the backend {record.target.backend}; use `replay`")
    try:
        return script(record, whole) if style is Style.TORCH_COMPILE else _WRITERS[style](record)
    except ProgramError as error:
        raise UsageError(str(error)) from None
    except (LookupError, TypeError, ValueError, OverflowError):
        raise UsageError("`divergence` does not describe this program") from None
