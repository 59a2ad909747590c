"""Every Python process with this folder on its path gets the faults, a campaign's workers too.

If `STRIDEFUZZ_FAULT` names one, it gets only that.
"""

import os

from tests.benchmarks.planted import hook
from tests.benchmarks.planted.faults import FAULTS, IN_MODELS

_only = os.environ.get("STRIDEFUZZ_FAULT")
hook.plant({_only: (FAULTS | IN_MODELS)[_only]} if _only else FAULTS)
