import os
import tempfile

import pytest

from fuzz.system.process import collect_seldom, private_folder

os.environ["TORCHINDUCTOR_COMPILE_THREADS"] = "1"
os.environ["OMP_NUM_THREADS"] = "1"
# The tests then share their precompiled headers with the workers that they start.
tempfile.tempdir = os.environ["TMPDIR"] = str(private_folder() or tempfile.mkdtemp())

from hypothesis import HealthCheck, settings

from fuzz.results.verdict import Target
from fuzz.trial.device import settle_autograd
from fuzz.trial.selftest import warm_up
from fuzz.trial.tester import Tester

collect_seldom()
settle_autograd()

# Hypothesis loads another profile under CI=true. This one is the same everywhere.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def tester_for(tmp_path):
    """Makes a `Tester` that forks from this process, warmed up once for each backend's kind.

    A test fails if stridefuzz itself has failed in one of them.
    """
    made = []

    def make(backend, warmed=set()):  # noqa: B006
        made.append(tester := Tester(Target(backend), tmp_path))
        if tester.backend.screens not in warmed:
            warmed.add(tester.backend.screens)
            warm_up(tester)
        return tester

    yield make
    assert [fault for tester in made for fault in tester.faults] == []
