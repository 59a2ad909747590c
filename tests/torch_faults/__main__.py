"""Plants faults together, and files what each one's program shows in a copy of `crashes/`.

python -m tests.torch_faults [FUNCTION...]

It prints a JSON row for each fault. The lines that it changes are those of torch 2.13.0.
"""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from fuzz.process import collect_seldom
from tests.torch_faults import faults


def main(names, scratch):
    from fuzz.campaign import probe
    from fuzz.campaign.filing import Filing
    from fuzz.locations import shipped
    from fuzz.store.folder import CrashFolder
    from fuzz.triage.case import Context
    from fuzz.triage.pipeline import triage
    from fuzz.triage.repeats import sift
    from fuzz.trial.selftest import warm_up
    from fuzz.trial.tester import Tester
    from fuzz.verdict import BUG, Target
    from tests.support.programs import program

    warm_up(tester := Tester(Target(), scratch))
    machine = probe.machine_of(tester)
    folder = CrashFolder(Path(shutil.copytree(shipped("crashes"), scratch / "crashes")))
    # Every cause on file counts as known here, whatever machine it was found on.
    causes = [cause for _, record in folder.entries.values() for cause in record.causes]
    filing = Filing(folder, shipped=None, copies=False)
    for name in names:
        fault = faults.FAULTS[name]
        hits = tester.alone(program(fault.body, **fault.inputs)).hits
        bugs = [hit for hit in hits if hit.divergence.severity == BUG]
        row = {"fault": name, "shows": bool(bugs), "filed": "as a repeat", "blame": ""}
        for hit in sift(bugs[:1], causes, tester)[0]:
            if finding := triage(hit, Context(tester, causes), machine).finding:
                row |= {"filed": filing.file(finding, machine)[2].value, "blame": finding.blame}
                causes.append(finding.cause)
        print(json.dumps(row), flush=True)


if __name__ == "__main__":
    os.environ |= {"TORCHINDUCTOR_COMPILE_THREADS": "1", "OMP_NUM_THREADS": "1"}
    collect_seldom()
    chosen = sys.argv[1:] or list(faults.FAULTS)
    faults.plant(chosen)
    with tempfile.TemporaryDirectory() as temporary:
        main(chosen, Path(temporary))
