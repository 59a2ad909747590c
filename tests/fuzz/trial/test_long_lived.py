"""Children that serve many jobs, as a GPU's do, and the control that clears the machine."""

import os
import signal
from dataclasses import replace

import pytest

from fuzz.system import process
from fuzz.system.errors import DeviceFault
from fuzz.trial import device
from fuzz.trial.fork_server import ForkServer
from fuzz.trial.sandbox import Death, DeviceLost, Phase, Sandbox
from strategies.model.program import Settings
from tests.support import jobs
from tests.support.command import FAULTS
from tests.support.programs import program


def unary(*ops):
    return [program(f"y = {op}(x)", x="float32 3x3 random") for op in ops]


@pytest.fixture
def served(tmp_path):
    sandbox = Sandbox(tmp_path, forks=False)
    sandbox.server = ForkServer()
    yield sandbox
    sandbox.close()
    sandbox.server.close()


def test_a_servers_children_report_results_deaths_and_timeouts(served, tmp_path):
    first, second, fresh = (served.run(jobs.pid, fresh) for fresh in (False, False, True))
    assert first == second != fresh
    death = served.run(jobs.segfault)
    assert (death.cause, death.history) == ("SIGSEGV", (jobs.pid,))
    assert served.run(jobs.sleep) == Death(Phase("sleeping", 0.1), "", "")
    assert list(tmp_path.iterdir()) == []


def test_a_child_that_loses_its_device_is_replaced(served):
    first, death = served.run(jobs.pid), served.run(jobs.lose_device)
    assert (death.on_device, death.cause) == (True, "misaligned address")
    assert served.run(jobs.pid) != first


def test_tritons_launchers_outlive_a_child_and_its_kernels_do_not(served):
    assert served.run(jobs.fill_triton_cache) == []
    assert served.run(jobs.fill_triton_cache, fresh=True) == ["cuda_utils.so"]


def test_a_killed_server_asks_for_a_new_worker(served):
    os.kill(served.run(jobs.parent), signal.SIGKILL)
    with pytest.raises(DeviceFault, match="fork server was killed"):
        served.run(jobs.pid, fresh=True)


def test_waiting_for_a_child_is_a_sign_of_life(served, tmp_path):
    served.run(jobs.pid)
    os.utime(tmp_path, (0, 0))
    served.run(jobs.pid)
    assert process.seconds_since_beat(tmp_path) < 60


def test_an_error_that_poisons_the_device_is_a_death_whatever_its_words(monkeypatch):
    def poisoned(kind):
        raise RuntimeError("CUDA error: something that no list has\nSearch for it")

    monkeypatch.setattr(device, "_add_up", poisoned)
    with pytest.raises(DeviceLost, match=r"no list has$"):
        device.check_survival("cuda")


def test_a_trampled_heap_is_traced_to_the_program_that_did_it(tester_for, tmp_path):
    tester = tester_for(f"{FAULTS}:sin_tramples_cos")
    tester.sandbox = Sandbox(tmp_path, forks=True, jobs_per_child=25)
    for earlier in (unary("neg"), unary("abs", "sin", "exp"), unary("tan")):
        assert not any(verdict.hits for verdict in tester.test(earlier))
    (hit,) = tester.alone(*unary("cos")).hits
    assert (hit.program.ops, hit.batch.ops) == (["sin"], ["sin", "cos"])
    assert tester.alone(hit.batch, fresh=True).hits[0].divergence.kind == "crash"
    tester.sandbox.close()


def test_a_failure_that_good_programs_share_is_the_machines(tester_for):
    with pytest.raises(DeviceFault, match="the toolchain is broken, so the machine is at fault"):
        tester_for(f"{FAULTS}:never_compiles").test(unary("neg", "abs"))


def test_settings_that_fail_for_every_program_are_left_out_with_one_warning(tester_for):
    tester = tester_for(f"{FAULTS}:lacks_threads")
    threaded = [replace(one, settings=Settings(threads=2)) for one in unary("neg", "abs")]
    verdicts = [*tester.test(threaded), *tester.test(threaded), *tester.test(unary("neg"))]
    assert [(v.hits, v.judged) for v in verdicts] == [([], False)] * 4 + [([], True)]
    (warning,) = tester.warnings
    assert "threads=2" in warning and "libgomp" in warning


def test_a_bug_in_one_of_the_good_programs_is_still_a_bug(tester_for):
    (verdict,) = tester_for(f"{FAULTS}:relu_raises").test(unary("relu"))
    assert [hit.divergence.kind for hit in verdict.hits] == ["error"]
