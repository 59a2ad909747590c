"""Runs a supervisor in this process, with workers from a module of the test's choice."""

from fuzz.campaign.devices import Device
from fuzz.campaign.journal import Run
from fuzz.campaign.launcher import Node
from fuzz.campaign.local import LocalLauncher
from fuzz.campaign.state import State
from fuzz.campaign.supervisor import Supervisor
from fuzz.results.stats import Stats
from fuzz.store.folder import CrashFolder

CPU = Device("cpu", 0, "avx2")


class Watcher:
    def __init__(self, on_update=lambda stats: None):
        self.update, self.warnings = on_update, []
        self.warn = self.warnings.append

    def found(self, discovery):
        pass


def supervise(campaign, folder, module, devices=(CPU,), jobs=1, watcher=None, run=None):
    """The statistics, and the records in `folder/crashes` by signature."""
    crashes, run = CrashFolder(folder / "crashes"), run or Run({}, Stats(campaign.plan.seed))
    with State(folder / "state") as state:
        launcher = LocalLauncher(state.scratch, state.logs, [Node(devices, jobs)], module)
        stats = Supervisor(campaign, run, crashes, state, watcher or Watcher()).run(launcher)
    return stats, {signature: record for signature, (_, record) in crashes.entries.items()}
