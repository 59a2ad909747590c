"""Campaigns with and without feedback, side by side for the same time.

python -m tests.benchmarks.feedback FOLDER MINUTES SEED ARM

ARM is `off`, `corpus`, `rarity` or `findings`. It needs the `coverage` package.

Each starts with every other file of `crashes/`. The rest are known, so that they need no triage,
but are not there to be mutated. The screen, which feedback does not touch, is left out.
"""

import shutil
import sys
from pathlib import Path

from fuzz.campaign.budget import Budget
from fuzz.campaign.supervisor import Campaign
from fuzz.campaign.tasks import Blame, Plan, Screen
from fuzz.store.folder import CrashFolder, shipped
from fuzz.verdict import BUG
from tests.support.campaigns import supervise


def main(folder, minutes, seed, arm):
    (folder / "crashes").mkdir(parents=True)
    entries = sorted(CrashFolder(shipped("crashes")).entries.items())
    bugs = [entry for entry in entries if entry[1][1].divergence.severity == BUG]
    for _, (path, _) in bugs[::2]:
        shutil.copy(path, folder / "crashes")
    given = {signature for signature, _ in bugs[::2]}
    others = {signature: record for signature, (_, record) in entries if signature not in given}
    choose = Budget.choose
    Budget.choose = lambda self, kinds: choose(self, [k for k in kinds if k not in (Screen, Blame)])
    environment = {"LINES_REACHED": str(folder / "lines"), "ATEN_CPU_CAPABILITY": "avx2"}
    plan = Plan(seed, adaptive=True, feedback=arm)
    campaign = Campaign(
        plan, ["inductor"], 60 * minutes, also_known=others, environment=environment
    )
    stats, _ = supervise(campaign, folder, "tests.benchmarks.traced_worker")
    held_out = sum(signature in stats.repeats for signature, _ in bugs[1::2])
    lines = len(set((folder / "lines").read_text().split()))
    print(
        f"seed {seed} {arm}: {stats.compiled.total()} compiled, {lines} lines, "
        f"{held_out} held-out and {len(stats.new_bugs)} new causes, {stats.pending} waiting",
        stats.work,
        sum(s in stats.repeats for s in given),
        stats.unsupported,
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute(), float(sys.argv[2]), int(sys.argv[3]), sys.argv[4])
