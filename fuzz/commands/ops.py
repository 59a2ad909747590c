"""`ops`: the names that `--ops` and `--skip-ops` match."""

import json
from argparse import Namespace

from fuzz.report.terminal import print_table
from fuzz.system import errors
from fuzz.system.errors import UsageError
from strategies.model.ops import matching


def ops(arguments: Namespace) -> int:
    try:
        found = matching(arguments.pattern, drawable=False)
    except ValueError as error:
        raise UsageError(str(error)) from None
    rows = [{"name": op.name, "family": op.family, "drawn": bool(op.arguments)} for op in found]
    if arguments.json:
        print(json.dumps(rows))
    else:
        cells = ((op.name, op.family, "" if op.arguments else "--skip-ops only") for op in found)
        print_table(("name", "family", ""), cells)
    return errors.GOOD
