"""What a GPU's sandbox costs. Needs a CUDA build of torch.

python -m tests.benchmarks.gpu_sandbox child [real]
python -m tests.benchmarks.gpu_sandbox campaign [SEED]

`child` gives the CPU time of a fresh child, on the stand-in device unless `real` is given.
`campaign` runs two side by side on the stand-in device, one of them with the CPU's sandbox.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil

from fuzz.campaign import devices
from fuzz.campaign.devices import Device
from fuzz.campaign.launcher import WorkerSpec
from fuzz.campaign.local import LocalLauncher
from fuzz.campaign.supervisor import Campaign
from fuzz.campaign.tasks import Plan, Replay, Seed
from fuzz.store.record import Record
from fuzz.trial.control import simple_program
from tests.rehearsal import stage
from tests.support.campaigns import supervise

GPU = Device("cuda", model="any")
PROGRAMS = 104
OPS = ("sin", "cos", "exp", "log", "tanh", "neg", "abs", "floor", "ceil", "erf")


def child_seconds(folder):
    """Programs in a fresh child each, less others like them in one child."""
    launcher = LocalLauncher(folder, folder)

    def spent(tasks):
        before = seconds_of_descendants()
        for task in tasks:
            launcher.send(0, task)
            ((_, report),) = launcher.poll(300)
            assert not report.fault, report
        return (seconds_of_descendants() - before) / len(tasks)

    def records(reduction):
        return [Record(simple_program(f"z = {op}(x)", f"y = {reduction}(z, dim=1)")) for op in OPS]

    launcher.start(0, WorkerSpec("inductor", GPU))
    print(launcher.poll(300)[0][1])
    fresh = spent([Replay(record, tries=1) for record in records("sum")])
    warm = spent([Seed(record, ()) for record in records("mean")])
    memory = sum(process.memory_full_info().pss for process in descendants()) >> 20
    launcher.close()
    print(f"a program takes {fresh:.2f} CPU-seconds in a fresh child and {warm:.2f} in a used one")
    print(f"a fresh child costs {fresh - warm:.2f}; the worker and its children hold {memory} MiB")


def descendants():
    return psutil.Process().children(recursive=True)


def seconds_of_descendants():
    return sum(sum(process.cpu_times()[:4]) for process in descendants())


def campaign(folder, module, seed):
    """Programs built in a second. Both sandboxes get the same programs, and triage all the hits."""
    gpu = devices.select(["cuda"])
    plan = Campaign(Plan(seed), ["inductor"], programs=PROGRAMS)
    stats, _ = supervise(plan, folder / module, module, gpu)
    built, saved = stats.compiled.total(), len(stats.discoveries)
    print(f"{module}: {built} built and {saved} saved in {stats.seconds:.0f} s")
    return built / stats.seconds


def compare_campaigns(folder, seed):
    modules = ("fuzz.campaign.worker", "tests.benchmarks.forking_worker")
    with multiprocessing.Pool(2) as pool:
        served, forked = pool.starmap(campaign, [(folder, module, seed) for module in modules])
    print(f"the GPU's sandbox builds {served / forked:.0%} as many in the same time")


def main(what, option=None):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if option != "real" and "REHEARSAL_LIBRARY" not in os.environ:
            # Workers look for the stand-in on this process's own path.
            command = [sys.executable, "-m", __spec__.name, *sys.argv[1:]]
            subprocess.run(command, env=os.environ | stage.environment(folder), check=True)
        elif what == "child":
            child_seconds(folder)
        else:
            compare_campaigns(folder, int(option or 0))


if __name__ == "__main__":
    main(*sys.argv[1:])
