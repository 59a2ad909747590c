"""Every Python process with this folder on its path gets the faults, a campaign's workers too.

If `STRIDEFUZZ_FAULT` names one, it gets only that. With `STRIDEFUZZ_RULER`, it gets that set.
"""

import os

from tests.benchmarks.planted import hook
from tests.benchmarks.planted.faults import FAULTS, IN_MODELS
from tests.benchmarks.planted.fixes import FIXES

if "STRIDEFUZZ_RULER" in os.environ:
    hook.plant({name: programs[0] for name, programs in hook.ruler_set().RULER.items()})
elif _only := os.environ.get("STRIDEFUZZ_FAULT"):
    hook.plant({_only: (FAULTS | IN_MODELS | FIXES)[_only]})
else:
    hook.plant(hook.gpu_set() or hook.mechanical_set() or FAULTS)
