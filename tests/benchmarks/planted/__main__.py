"""Runs a blind campaign from the shipped folder on a torch with faults, and prints those it found.

    python -m tests.benchmarks.planted run FOLDER [FLAG...]   the campaign, then its score
    python -m tests.benchmarks.planted score FOLDER           the score of an earlier run
    python -m tests.benchmarks.planted prove [NAME...]        each witness, with and without it

A fault counts as found by a new crash file that diverges with it alone, and not without it.
`STRIDEFUZZ_GPU="tuned late"` takes those sets of GPU faults instead, and runs on a simulated sm90.
`STRIDEFUZZ_MECHANICAL="SEED COUNT"` takes faults that the seed picks from the installed torch.
"""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

from fuzz.backends.simulated_gpu.start import before_torch
from fuzz.results.verdict import BUG, Target
from tests.benchmarks.planted import faults, hook

ROOT = Path(__file__).parents[3]
FAULTS = hook.gpu_set() or hook.mechanical_set() or faults.FAULTS
TARGET = Target("triton-interpreter@sm90") if hook.gpu_set() else Target()


def witness(fault):
    from strategies.model.program import PARAMETER, Settings
    from tests.support.programs import program, steps

    first = program(fault.body, fault.outputs, **fault.inputs)
    (call,), later = first.calls, ()
    if fault.later:
        later = program(fault.body, fault.outputs, **fault.inputs | fault.later).calls
    if fault.module_holds_weights:
        passed, *weights = call.inputs
        held = {name: replace(call.inputs[name], held=PARAMETER) for name in weights}
        call = replace(call, inputs={passed: call.inputs[passed]} | held, around=steps("no_grad()"))
    return replace(first, calls=(call, *later), settings=Settings(**fault.settings))


def _trial(program, faults, announce):
    from fuzz.trial.batch import Trial

    hook.on.intersection_update(faults)
    hook.on.update(faults)
    hook.reached.clear()
    return Trial(TARGET, [program], patience=3)(announce), hook.reached


def attempt(tester, program, faults):
    """The kinds of bug that it shows with just these faults, and the faults that it reaches."""
    from fuzz.trial.batch import Failure
    from fuzz.trial.sandbox import Death

    result = tester.sandbox.run(partial(_trial, program, faults))
    if isinstance(result, Death):
        return {"crash" if result.cause else "hang"}, set()
    outcome, reached = result
    found = [outcome] if isinstance(outcome, Failure) else outcome[0].hits
    return {item.divergence.kind for item in found if item.divergence.severity == BUG}, reached


def prove(tester, names):
    for name in names:
        program = witness(FAULTS[name])
        (wrong, _), (right, _) = (attempt(tester, program, on) for on in ([name], []))
        print(f"{'live' if wrong and not right else 'NOT PROVED'}: {name} {wrong} {right or ''}")
        yield bool(wrong and not right)


def fault_behind(tester, record, candidates):
    kinds, reached = attempt(tester, record.program, [])
    if record.divergence.kind in kinds:  # It is one of torch's own.
        return None

    def shows(faults):
        return attempt(tester, record.program, faults)[0] - kinds

    def shows_as_filed(faults):
        return record.divergence.kind in shows(faults)

    # A program may show a second fault, which then has a file of its own.
    suspects = [name for name in candidates if name in reached]
    return hook.one_behind(shows_as_filed, suspects) or hook.one_behind(shows, suspects)


def score(tester, folder):
    from fuzz.store import files

    found = {}
    for finding in json.loads((folder / "state/stats.json").read_text())["findings"]:
        record, left = files.read(ROOT / finding["file"]), [n for n in FAULTS if n not in found]
        if finding["severity"] == "bug" and (name := fault_behind(tester, record, left)):
            found[name] = finding
            minutes, source = finding["seconds"] / 60, finding["source"]
            print(f"{minutes:5.1f} min {len(found):3}  {name} ({source})", flush=True)
    print(f"found: {len(found)} of {len(FAULTS)}")
    print("missed:", *(name for name in FAULTS if name not in found), sep="\n  ")


def campaign(folder, flags, variables):
    shutil.copytree(ROOT / "crashes", folder / "crashes")
    paths = os.pathsep.join(map(str, (Path(__file__).with_name("site"), ROOT)))
    places = ["--crashes", folder / "crashes", "--state", folder / "state"]
    command = [sys.executable, "-m", "fuzz", "--device", "cpu", "--no-seeds", *places]
    if hook.gpu_set():
        command += ["--backend", "triton-interpreter", "--target", "sm90"]
    flags = flags or ["--minutes", "30", "--jobs", "2"]
    subprocess.run([*command, *flags], env=variables | {"PYTHONPATH": paths}, cwd=ROOT)


def main(action, *arguments):
    folder = Path(*arguments[:1]).absolute()
    environment = dict(os.environ)
    os.environ |= {"TORCHINDUCTOR_COMPILE_THREADS": "1", "OMP_NUM_THREADS": "1"}
    hook.plant(FAULTS)
    hook.on.clear()
    if hook.gpu_set():
        os.environ["CUDA_VISIBLE_DEVICES"] = ""
        before_torch(TARGET.backend)
    from tests.benchmarks.bench import warm_tester

    with warm_tester(TARGET.backend) as tester:
        if action == "prove":
            sys.exit(not all(list(prove(tester, arguments or FAULTS))))
        # A fault in what loads the compiler, or in what any program runs, would stop the campaign.
        left_out = sorted(hook.reached) if hook.mechanical_set() else []
        for name in left_out:
            print(f"left out: {name}")
            del FAULTS[name]
        if action == "run":
            variables = environment | {"STRIDEFUZZ_LEFT_OUT": "\n".join(left_out)}
            campaign(folder, arguments[1:], variables)
        score(tester, folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
