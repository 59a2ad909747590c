"""`--ray`, on a real cluster of two nodes."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.support.command import FAULTS, ROOT

ISOLATED = ["unshare", "-rn"]


@pytest.mark.slow
def test_a_campaign_outlives_a_node(tmp_path):
    pytest.importorskip("ray")
    if not all(map(shutil.which, ("unshare", "ip"))) or subprocess.call([*ISOLATED, "true"]):
        pytest.skip("needs a network namespace of its own")
    # Each hit is triaged, so only some of the programs have the wrong op.
    flags = f"--backend {FAULTS}:slightly_off --ops exp,sin,cos,neg"
    flags += " --programs 128 --seed 1 --device cpu"
    command = [*ISOLATED, sys.executable, "-m", "tests.support.cluster", tmp_path, *flags.split()]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=500)
    assert done.returncode == 0, done.stderr
    result = json.loads(done.stdout.splitlines()[-1])
    before, after = result["before"], result["after"]
    assert (result["exit"], result["left"]) == (1, 0), result["stderr"]
    assert result["killed"] and "its node is gone" in after["set_aside"].values()
    assert before["compiled"] < after["compiled"] == 128 - after["unsupported"]
    assert before["findings"][0] in after["findings"]
    assert (tmp_path / before["findings"][0]["file"]).exists()
