"""Sends SIGKILL at random moments to a campaign on a backend with ten planted faults.

    python -m tests.benchmarks.kills FOLDER [KILLS] [BACKEND]

Then it checks that no saved finding is lost, that every file opens and reproduces, that no file is
about a kill, and that no process is left.
"""

import json
import random
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

from fuzz.store import files
from fuzz.system.process import child_environment
from tests.support.command import FAULTS, run_json, survivors


def saved(folder):
    paths = [path for path in (folder / "crashes", folder / ".fuzz/pending") if path.exists()]
    records, problems = files.read_all(paths)
    assert problems == [], problems
    return {record.signature: record for record in records.values() if record.signature}


def victims(campaign):
    """By role. A sandbox's children are compilers."""
    roles = {"supervisor": [campaign], "worker": [], "sandbox or compiler": []}
    for child in campaign.children():
        with suppress(psutil.Error):
            if "campaign.worker" in " ".join(child.cmdline()):
                roles["worker"].append(child)
                roles["sandbox or compiler"] += child.children(recursive=True)
    return {role: processes for role, processes in roles.items() if processes}


def main(folder, kills=30, backend=f"{FAULTS}:ten_faults"):
    folder.mkdir(exist_ok=True)
    command = [sys.executable, "-m", "fuzz", "--hours", "1", "--backend", backend, "--no-seeds"]
    dice, known, sent, left = random.Random(0), set(), Counter(), []
    log, campaign = (folder / "output").open("a"), None
    while sent.total() < int(kills):
        if campaign is None:
            environment = child_environment({})
            campaign = psutil.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        time.sleep(dice.uniform(1, 30))
        assert campaign.poll() is None, "the campaign ended by itself"
        family, roles = campaign.children(recursive=True), victims(campaign)
        role = dice.choice(sorted(roles))
        known |= set(saved(folder))
        with suppress(psutil.NoSuchProcess):
            dice.choice(roles[role]).kill()
            sent[role] += 1
        if role == "supervisor":
            campaign.wait()
            left, campaign = left + survivors(family, seconds=2), None
        assert known <= set(saved(folder))
    if campaign:
        family, asked = campaign.children(recursive=True), time.monotonic()
        campaign.terminate()
        campaign.wait()
        print(f"SIGTERM stopped it in {time.monotonic() - asked:.1f} s")
        left += survivors(family, seconds=2)
    records, stats = saved(folder), json.loads((folder / ".fuzz/stats.json").read_text())
    rows = run_json("replay", "crashes", "--backend", backend, cwd=folder)[1]
    print(f"kills: {dict(sent)}; legs: {stats['run']['leg'] + 1}; compiled: {stats['compiled']}")
    print(f"lost: {len(known - set(records))}; processes left: {len(left)}")
    print(f"files: {len(records)}; on replay: {dict(Counter(row['status'] for row in rows))}")
    print(f"about a kill: {sum('SIGKILL' in repr(record) for record in records.values())}")
    print(*sorted(records), sep="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
