"""The command line when its surroundings fail it: streams, kills, typos and a user's own files."""

import json
import os
import resource
import shutil
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from fuzz.cli import main
from fuzz.report.progress import summary
from fuzz.results.stats import Stats
from fuzz.results.verdict import Target
from fuzz.store import files
from fuzz.store.record import Record
from fuzz.trial.batch import Trial
from strategies.model.program import Base, Recipe
from tests.support.command import ROOT, run, start
from tests.support.programs import program

SAMPLE = ROOT / "tests/data/format-1.yaml"
NEG = Record(program("y = neg(x)", x="float32 3"), Target("eager"))
NATIVE = Record(program("y = neg(x)", x="float32 3 stepped"), Target("native"))
# A campaign whose workers compile nothing.
FAKED = """
from functools import partial
from fuzz.commands import campaign
from fuzz.entry import run
campaign.LocalLauncher = partial(campaign.LocalLauncher, module="tests.support.fake_worker")
campaign._write_page = lambda *_: None
run()
"""


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def shell(command, folder, **variables):
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHON": sys.executable, **variables}
    arguments = ["bash", "-o", "pipefail", "-c", command]
    return subprocess.run(arguments, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--backend=eager --backend=aot_eagr", "did you mean 'aot_eager'"),
        ("--backend=eager --ops=bitwise_not --dtypes=float32", "no program with 'bitwise_not'"),
    ],
)
def test_a_refused_command_changes_nothing(flags, message, tmp_path):
    state = shutil.copytree(ROOT / "tests/data/state-format-1", tmp_path / ".fuzz")
    (state / "logs").mkdir()
    (state / "logs/worker-0.log").write_text("last night")
    (state / "lock").touch()
    before = contents(tmp_path)
    done = run(*flags.split(), "--device=cpu", "--jobs=1", cwd=tmp_path)
    assert done.returncode == 2 and message in done.stderr
    assert contents(tmp_path) == before


@pytest.mark.parametrize("ending", ["2>&1 | head -c 1", "2>/dev/full", ">/dev/full", "2>&- >&-"])
@pytest.mark.parametrize(("finds_on", "code"), [("", 0), ("avx2", 1)])
def test_a_campaign_outlives_its_streams(ending, finds_on, code, tmp_path):
    script = json.dumps({"log": str(tmp_path / "log"), "finds_on": finds_on})
    command = f'"$PYTHON" -c "$CODE" --programs 60 --no-seeds --device cpu --jobs 1 {ending}'
    assert shell(command, tmp_path, CODE=FAKED, FAKE_WORKER=script).returncode == code
    assert json.loads((tmp_path / ".fuzz/stats.json").read_text())["compiled"] == 60


def test_a_torch_that_crashes_while_the_report_is_written_changes_no_exit_code(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys\n"
        "sys.addaudithook(lambda e, a: e == 'import' and a[0] == 'fuzz.report.page' and os.abort())"
    )
    script = json.dumps({"log": str(tmp_path / "log"), "finds_on": "avx2"})
    done = shell(
        '"$PYTHON" -c "$CODE" --programs 60 --no-seeds --device cpu --jobs 1',
        tmp_path,
        CODE=FAKED.replace("campaign._write_page", "unused"),
        FAKE_WORKER=script,
        PYTHONPATH=f"{ROOT}:{tmp_path}",
    )
    assert done.returncode == 1 and "writing the report ended by SIGABRT" in done.stderr


@pytest.mark.parametrize("error", ["KeyError(1)", "SystemExit(1)", "MemoryError()"])
def test_no_exception_gives_exit_1(error, tmp_path):
    code = f"from fuzz import cli, entry\ndef main(): raise {error}\ncli.main = main\nentry.run()"
    done = shell('"$PYTHON" -c "$CODE"', tmp_path, CODE=code)
    assert done.returncode == 125 and "stridefuzz itself failed" in done.stderr


def test_a_replay_runs_beside_the_users_files_and_warns_of_what_it_does_not_record(tmp_path):
    files.write(tmp_path / "a.yaml", replace(NEG, target=Target()))
    for name in ("strategies.py", "hypothesis.py", "numpy.py"):
        (tmp_path / name).write_text("raise ModuleNotFoundError('not for a replay')")
    done = run("replay", "a.yaml", "--backend=eager", "--update", cwd=tmp_path)
    assert done.returncode == 0 and "1 agree" in done.stdout, done.stderr
    assert "--update has recorded nothing in 1 of the files" in done.stderr


def test_what_does_nothing_says_so(tmp_path, capsys):
    assert main(["replay", str(tmp_path)]) == 0
    assert f"no program file in {tmp_path}" in capsys.readouterr().err
    assert main(["export", str(SAMPLE), "--backend", "aot_eagr"]) == 0
    assert "did you mean 'aot_eager'" in capsys.readouterr().err


def test_a_killed_replay_leaves_no_temporary_folder(tmp_path):
    files.write(tmp_path / "a.yaml", NEG)
    process = start("replay", "a.yaml", cwd=tmp_path, env={"TMPDIR": str(tmp_path)})

    def becomes(condition):
        deadline = time.monotonic() + 60
        while not condition() and time.monotonic() < deadline:
            time.sleep(0.05)
        return condition()

    assert becomes(lambda: list(tmp_path.glob("stridefuzz-*/worker-0.log")))
    process.send_signal(signal.SIGKILL)
    process.communicate()
    assert becomes(lambda: not list(tmp_path.glob("stridefuzz-*")))


def test_inputs_that_do_not_fit_in_memory_are_named_as_the_cause(tester_for):
    large = program("y = neg(x)", x=Base("float32", (1 << 27,), Recipe("random", 0)))

    def capped(announce):
        with open("/proc/self/statm") as sizes:
            used = int(sizes.read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + (200 << 20),) * 2)
        return Trial(Target("eager"), [large])(announce)

    (verdict,) = tester_for("eager").sandbox.run(capped)
    assert verdict.skipped.startswith("out of memory: its inputs are 512 MiB")


def test_two_campaigns_that_share_a_folder_file_their_cause_once(tmp_path):
    script = json.dumps({"log": str(tmp_path / "log"), "finds_on": "avx2"})
    one = '"$PYTHON" -c "$CODE" --programs 8 --no-seeds --device cpu --jobs 1 --json --state'
    done = shell(f"{one} a & {one} b; wait", tmp_path, CODE=FAKED, FAKE_WORKER=script)
    summaries = [json.loads(line) for line in done.stdout.splitlines()]
    assert sorted((each["new"], len(each["repeats"])) for each in summaries) == [(0, 1), (1, 0)]
    assert len(files.find([tmp_path / "crashes"])) == 1


def test_a_smoke_that_is_stopped_has_not_passed(tmp_path):
    script = json.dumps({"log": str(tmp_path / "log"), "seconds": {"cpu": 60}})
    stop = "until [ -s log ]; do sleep 0.1; done; kill -TERM $!; wait $!"
    command = f'"$PYTHON" -c "$CODE" smoke --no-seeds --jobs 1 --junit out.xml & {stop}'
    done = shell(command, tmp_path, CODE=FAKED, FAKE_WORKER=script)
    assert done.returncode == 125 and "stopped before its end" in done.stderr
    assert "<error" in (tmp_path / "out.xml").read_text()


def test_a_summary_names_no_state_folder_that_is_not_kept():
    stats = Stats(0, pending=2, faults=1, interrupted=True)
    assert "next run" not in summary(stats, None) and "next run on s" in summary(stats, Path("s"))


def test_a_replay_without_a_compiler_has_not_passed_though_one_file_needs_none(tmp_path):
    files.write(tmp_path / "a.yaml", NATIVE)
    files.write(tmp_path / "b.yaml", replace(NEG, target=Target()))
    done = run("replay", ".", "--check", "--junit=out.xml", cwd=tmp_path, env={"CXX": "absent"})
    assert done.returncode == 125 and "1 agree" in done.stdout and "install g++" in done.stderr
    assert 'errors="1"' in (tmp_path / "out.xml").read_text()


def test_a_file_for_another_machine_does_not_fail_its_folder(tmp_path):
    files.write(tmp_path / "a.yaml", NATIVE)
    files.write(tmp_path / "b.yaml", replace(NEG, target=Target(device="cuda:99")))
    assert main(["replay", str(tmp_path), "--check"]) == 0


@pytest.mark.parametrize("command", ["--programs 1 --crashes", "smoke --crashes", "retriage"])
def test_a_folder_that_cannot_be_written_is_noticed_at_once(command, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Permissions do not stop root, but nobody can make a file there.
    assert main([*command.split(), "/proc/sys/vm"]) == 2
    assert "/proc/sys/vm" in capsys.readouterr().err and not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    "command", [["replay", SAMPLE], ["--programs=1"], ["--device=cpu", "--jobs=1"]]
)
def test_a_torch_that_does_not_start_is_not_blamed_on_stridefuzz(command, tmp_path):
    done = run(*command, cwd=tmp_path, env={"TORCH_LOGS": "nonsense"})
    assert done.returncode == 125 and "Invalid log settings" in done.stderr
    assert "itself failed" not in done.stderr and "Traceback" not in done.stderr
