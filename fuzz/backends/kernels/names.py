"""A kernel's backend is named for its flag, as in `kernel my_ops:scale under aot_eager`."""

import re
from typing import NamedTuple

KERNEL, MODEL = "kernel", "model"


class Named(NamedTuple):
    flag: str
    maker: str
    # The backend of torch.compile, unless it is the default.
    under: str = ""

    def __str__(self) -> str:
        return f"{self.flag} {self.maker}" + (f" under {self.under}" if self.under else "")

    @property
    def arguments(self) -> list[str]:
        """Those of a command that may run its code."""
        return [f"--{self.flag}", self.maker]


def parsed(backend: str) -> Named | None:
    parts = re.fullmatch(rf"({KERNEL}|{MODEL}) (\S+:\S+)(?: under ([^\s:]+))?", backend)
    return Named(parts[1], parts[2], parts[3] or "") if parts else None
