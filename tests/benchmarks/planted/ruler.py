"""Hands programs that show planted faults straight to triage, and scores the files that come of it.

    python -m tests.benchmarks.planted.ruler run FOLDER [FLAG...]   the campaign, then its score
    python -m tests.benchmarks.planted.ruler score FOLDER           the score of an earlier run
    python -m tests.benchmarks.planted.ruler prove [NAME...]        that each shows its fault alone

`STRIDEFUZZ_RULER` chooses the set of faults: `tuned` by default, or another `ruler_*.py`.
It uses only the command line and its JSON, so that it measures any design of triage alike.
"""

import ast
import importlib.util
import json
import os
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from tests.benchmarks.planted import hook
from tests.benchmarks.planted.__main__ import ROOT, attempt, witness

_SET = hook.ruler_set()
BESIDE_KNOWN_BUGS, RULER = _SET.BESIDE_KNOWN_BUGS, _SET.RULER
PLANTED = {name: programs[0] for name, programs in RULER.items()}
FUZZ = [sys.executable, "-m", "fuzz"]


def seeds_of(name):
    return [f"seeds/{name} {number}.yaml" for number in range(len(RULER[name]))]


def function_of(fault):
    """The outermost function that holds the fault's line."""
    path = Path(importlib.util.find_spec("torch").origin).parents[1] / fault.module.replace(
        ".", "/"
    )
    source = (path / "__init__.py" if path.is_dir() else path.with_suffix(".py")).read_text()
    line = source.count("\n", 0, source.index(fault.original) + fault.line.index("«")) + 1
    functions = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef))
    return next(node.name for node in functions if node.lineno <= line <= node.end_lineno)


def prove(names):
    """All are planted at once in a run, so no program may show a fault other than its own."""
    hook.plant(PLANTED)
    hook.on.clear()
    from tests.benchmarks.bench import warm_tester

    with warm_tester() as tester:
        for name in names:
            for fault in RULER[name]:
                own, others = [name], PLANTED.keys() - {name}
                wrong, right = (attempt(tester, witness(fault), on)[0] for on in (own, others))
                verdict = "live" if wrong and not right else "NOT PROVED"
                print(f"{verdict}: {name}: {fault.body} {wrong} {right or ''}", flush=True)
                yield bool(wrong and not right)


def campaign(folder, flags):
    from fuzz.store import files
    from fuzz.store.record import Record

    (folder / "seeds").mkdir(parents=True)
    for name, faults in RULER.items():
        for file, fault in zip(seeds_of(name), faults, strict=True):
            files.write(folder / file, Record(witness(fault)))
    count = str(sum(map(len, RULER.values())))
    paths = os.pathsep.join(map(str, (Path(__file__).with_name("site"), ROOT)))
    command = [*FUZZ, "--seeds", "seeds", "--programs", count, "--device", "cpu", *flags]
    environment = os.environ | {
        "PYTHONPATH": paths,
        "STRIDEFUZZ_RULER": _SET.__name__.rpartition("_")[2],
    }
    subprocess.run(command, env=environment, cwd=folder)


def score(summary, rows, functions):
    """From the JSON of the campaign and of `list`, and the function that holds each fault.

    A fault is lost if none of its programs has led to a new file. It is joined if one has led to a
    file that another fault's has led to as well.
    """
    new = {finding["file"] for finding in summary["findings"] if finding["severity"] == "bug"}
    files, faults_in = defaultdict(dict), defaultdict(set)
    for name in functions:
        results = (summary["seeds"].get(seed, {"causes": []}) for seed in seeds_of(name))
        causes = {cause for result in results for cause in result["causes"]}
        for row in (row for row in rows if row["signature"] in causes and row["file"] in new):
            files[name][row["file"]] = re.findall(r"\w+", row["culprit"] or "")
            faults_in[row["file"]].add(name)
    found = [name for name in functions if files[name]]
    return {
        "faults": len(functions),
        "lost": [name for name in functions if name not in found],
        "joined": [name for name in found if any(len(faults_in[f]) > 1 for f in files[name])],
        "split": {name: len(files[name]) for name in found if len(files[name]) > 1},
        "files a fault": round(sum(len(files[name]) for name in found) / max(len(found), 1), 2),
        "named": [n for n in found if all(functions[n] in words for words in files[n].values())],
        "seconds of triage": summary["work_seconds"].get("investigate", 0),
    }


def main(action, *arguments):
    if action == "prove":
        sys.exit(not all(list(prove(arguments or RULER))))
    folder = Path(arguments[0]).absolute()
    if action == "run":
        campaign(folder, arguments[1:])
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    rows = json.loads(
        subprocess.check_output([*FUZZ, "list", "--json"], cwd=folder, env=environment)
    )
    summary = json.loads((folder / ".fuzz/stats.json").read_text())
    if summary["shortfalls"] or summary["pending"]:
        sys.exit("The run is not whole, so faults that still wait would pass for lost.")
    result = score(summary, rows, {name: function_of(fault) for name, fault in PLANTED.items()})
    result["lost beside a known bug"] = [n for n in result["lost"] if n in BESIDE_KNOWN_BUGS]
    for key, value in result.items():
        print(
            f"{key}: {len(value)} {value}" if isinstance(value, list | dict) else f"{key}: {value}"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
