"""Every Python process with this folder on its path gets the faults, a campaign's workers too."""

from tests.benchmarks.planted import hook
from tests.benchmarks.planted.faults import FAULTS

hook.plant(FAULTS)
