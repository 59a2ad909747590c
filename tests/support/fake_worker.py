"""A worker that compiles nothing, for testing the supervisor against described machines.

The `FAKE_WORKER` variable holds its script, as JSON:
`log`, a file that gets a line for each task; `models`, by GPU index; `seconds` that a compile
takes, by device; `broken` devices; `finds_on` and `shows_on`, the models that find one bug and that
reproduce it; `litter`, bytes to leave in its cache; `child`, whether it starts a long process;
`repeats`, whether each compile meets every cause that it is told is known; `beats`, whether it
shows signs of life meanwhile; `always`, whether every compile finds that bug; `triage_seconds`;
`audits`, the known cause that each hit is first taken for.
"""

import json
import os
import subprocess
import time
from collections import Counter
from dataclasses import replace

from fuzz.campaign.tasks import Compile, Investigate, Replay, Report, Screen, Seed
from fuzz.results.verdict import Divergence, Hit, Verdict
from fuzz.store import history
from fuzz.store.record import Record
from fuzz.system import process
from fuzz.system.errors import DeviceFault
from strategies.model.program import Base, Call, Program
from strategies.model.syntax import parse_step

PROGRAM = Program(
    (Call({"x": Base("float32", (1,), (1.0,))}),), (parse_step("y = neg(x)"),), ("y",)
)
HIT = Hit(PROGRAM, Divergence("value", "is wrong", where="y"))


def main(connection):
    script, setup = json.loads(os.environ["FAKE_WORKER"]), connection.recv()
    index = os.environ.get("CUDA_VISIBLE_DEVICES")
    device, model = (f"cuda:{index}", script["models"][index]) if index else ("cpu", "avx2")
    machine = history.Machine(setup.target.device, model, {"torch": "2.13.0"})
    if script.get("child"):
        subprocess.Popen(["sleep", "600"])
    connection.send(machine)
    while True:
        task = connection.recv()
        if device in script.get("broken", []):
            connection.send(DeviceFault("the GPU does not work: uncorrectable ECC error"))
            continue
        with open(script["log"], "a") as log:
            numbers = list(task.numbers) if isinstance(task, Compile) else []
            print(json.dumps([type(task).__name__, device, model, os.getpid(), numbers]), file=log)
        (setup.scratch / "litter").write_bytes(b"." * script.get("litter", 0))
        if isinstance(task, Compile | Screen):
            done = time.monotonic() + script.get("seconds", {}).get(device, 0.01)
            while (left := done - time.monotonic()) > 0:
                if script.get("beats"):
                    process.beat(setup.scratch)
                time.sleep(min(left, 0.05))
        connection.send(answer(task, script, machine, setup.target))


def answer(task, script, machine, target):
    if isinstance(task, Compile):
        finds = machine.model == script.get("finds_on") and (
            0 in task.numbers or "always" in script
        )
        tried = Counter({(f"op{n % 400}", key): 1 for n in task.numbers for key in "abcdefg"})
        repeats = Counter(c.signature for c in task.known if script.get("repeats") and c.diagnoses)
        return Report(compiled=len(task.numbers), hits=[HIT] * finds, tried=tried, repeats=repeats)
    if isinstance(task, Investigate):
        if "audits" in script and not task.case.audited:
            return Report(case=replace(task.case, audited=script["audits"]))
        time.sleep(script.get("triage_seconds", 0))
        seen = history.with_result((), machine, 3, 3)
        return Report(finding=Record(PROGRAM, target, "neg", HIT.divergence, "cause", seen=seen))
    if isinstance(task, Replay):
        shows = machine.model in script.get("shows_on", [])
        return Report(verdicts=[Verdict([HIT] * shows)] * task.tries)
    if isinstance(task, Seed):
        return Report(compiled=1, hits=[HIT] * (machine.model in script.get("shows_on", [])))
    return Report()
