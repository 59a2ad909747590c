"""A released import path."""

from typing import Any

from strategies.generator import stream
from strategies.model.program import Program

Unreachable, way_at = stream.Unreachable, stream.config_at


def program_at(*args: Any, **kwargs: Any) -> Program:
    renamed = {"way": "config", "palette": "space"}
    return stream.program_at(*args, **{renamed.get(key, key): kwargs[key] for key in kwargs})
