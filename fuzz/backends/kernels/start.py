"""Starts a process that runs a user's kernels. It must decide on Triton before that is imported."""

import os
import pkgutil
import warnings
from multiprocessing.connection import Connection

import torch

from fuzz.backends import INTERPRETING_TRITON
from fuzz.system.errors import UsageError


def main(connection: Connection) -> None:
    """It is sent a function's `module:name` and arguments, and answers with the result."""
    if not torch.accelerator.is_available():
        os.environ.update(INTERPRETING_TRITON)
    name, arguments = connection.recv()
    warnings.simplefilter("ignore")
    try:
        connection.send(pkgutil.resolve_name(name)(*arguments))
    except UsageError as error:
        connection.send(error)
