"""Runs a campaign on a two-node Ray cluster, kills a node midway, and prints what happened.

    unshare -rn python -m tests.support.cluster FOLDER [campaign flags]

It refuses to run outside a network namespace that has only loopback, since Ray listens on every
interface and may probe for a cloud's metadata.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.support.command import ROOT, start, survivors


def workers_of(node):
    (raylet,) = node.all_processes["raylet"]
    family = psutil.Process(raylet.process.pid).children(recursive=True)
    return [process for process in family if "campaign.worker" in " ".join(process.cmdline())]


def stats_in(folder):
    path = folder / ".fuzz/stats.json"
    return json.loads(path.read_text()) if path.exists() else {"compiled": 0, "findings": []}


def main(folder, flags):
    assert [name for _, name in socket.if_nameindex()] == ["lo"]
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    os.environ |= {"RAY_USAGE_STATS_ENABLED": "0", "PYTHONPATH": str(ROOT)}
    from ray.cluster_utils import Cluster

    small = {"num_cpus": 1, "object_store_memory": 100 << 20, "node_ip_address": "127.0.0.1"}
    with tempfile.TemporaryDirectory() as logs:
        os.environ |= {"RAY_TMPDIR": logs, "HOME": logs}  # Ray keeps a token in the home folder.
        head = {**small, "include_dashboard": False}
        cluster = Cluster(initialize_head=True, head_node_args=head)
        try:
            victim = cluster.add_node(**small)
            campaign = start(*flags, "--ray", cluster.address, "--json", cwd=folder)
            while campaign.poll() is None and not stats_in(folder)["findings"]:
                time.sleep(0.1)
            before, doomed = stats_in(folder), workers_of(victim)
            cluster.remove_node(victim, allow_graceful=False)
            out, err = campaign.communicate()
            left = survivors([*doomed, *workers_of(cluster.head_node)])
        finally:
            cluster.shutdown()
    result = {"exit": campaign.returncode, "before": before, "after": json.loads(out or "null")}
    print(json.dumps(result | {"killed": len(doomed), "left": len(left), "stderr": err}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
