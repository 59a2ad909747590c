"""The command line, end to end."""

import json
import shlex
import signal
import subprocess
import sys
import time
from xml.etree import ElementTree

import psutil
import pytest
import yaml

from fuzz.campaign.state import State
from fuzz.cli import main
from fuzz.report import junit
from fuzz.results.stats import Discovery, Stats
from fuzz.results.verdict import Divergence, Hit, Target
from fuzz.store import files
from fuzz.store.record import Record
from tests.support.command import FAULTS, ROOT, run, run_json, start, survivors
from tests.support.programs import program

SAMPLE = ROOT / "tests/data/format-1.yaml"
TEN = f"{FAULTS}:ten_faults"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--hours 1 --programs 2", "not allowed with"),
        ("--minutes 0", "not a positive number"),
        ("--jobs 1.5", "not a positive whole number"),
        ("--minuets 3", "did you mean '--minutes'"),
        ("replya x", "did you mean 'replay'"),
        ("--device gpu0", "unknown device"),
        ("report -o x.html", "neither crashes nor .fuzz exists"),
        ("merge nowhere", "No such file"),
        ("--backend triton-interpreter --ray x --device cudaa", "did you mean 'cuda'"),
        ("list nowhere", "No such file"),
        ("import nowhere.py -o x.yaml", "no such file"),
    ],
)
def test_bad_usage_gets_one_line_and_exit_2(arguments, message, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(arguments.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


def test_help_and_list_do_not_import_torch():
    code = (
        "import sys, fuzz.cli, fuzz.commands.campaign, fuzz.commands.merge; "
        f"fuzz.cli.main(['list', {str(SAMPLE)!r}]); sys.exit('torch' in sys.modules)"
    )
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True).returncode == 0
    )


def test_list_goes_on_past_a_broken_file_and_prints_no_escape_codes(tmp_path):
    text = SAMPLE.read_text().replace("title: A made-up finding", 'title: "\\e[2J[red]" #')
    (tmp_path / "good.yaml").write_text(text)
    (tmp_path / "bad.yaml").write_text("format: [")
    code, (row,) = run_json("list", ".", cwd=tmp_path)
    assert (code, row["kind"], row["severity"], row["ops"], row["steps"]) == (
        2,
        "value",
        "bug",
        ["getitem", "add"],
        2,
    )
    assert "\\x1b[2J[red]" in run("list", ".", cwd=tmp_path).stdout


@pytest.mark.slow
def test_a_campaign_saves_what_its_command_replays_and_repeats_add_nothing(tmp_path):
    flags = ["--backend", f"{FAULTS}:segfaults", "--ops", "erf", "--device", "cpu", "--programs", 3]
    code, first = run_json(*flags, "--seed", 1, "--jobs", 1, cwd=tmp_path)
    assert (code, first["new"], first["compiled"], first["screened"]) == (1, 1, 3, 0)
    (path,) = (tmp_path / "crashes").glob("*.yaml")
    before = path.read_text()
    assert str(tmp_path) not in before
    assert path.name in (tmp_path / ".fuzz/report.html").read_text()

    code, second = run_json(*flags, "--seed", 2, "--jobs", 1, cwd=tmp_path)
    assert (code, second["new"], path.read_text()) == (0, 0, before)

    command = shlex.split(yaml.safe_load(before)["replay"])[3:]
    code, (row,) = run_json(*command, cwd=tmp_path)
    assert (code, row["status"], row["kinds"]) == (1, "diverges", ["crash"])
    # Without the flag, a file cannot make anyone import a module.
    assert run("replay", path, cwd=tmp_path).returncode == 125


@pytest.mark.slow
def test_the_number_of_jobs_changes_nothing(tmp_path):
    flags = ["--backend", "tests.support.rounding:float64_inside", "--device", "cpu", "--no-seeds"]
    # These are flat chains with no random op, which the backend runs, and runs alike each time.
    flags += ["--programs", 40, "--seed", 20]
    one, two = (run_json(*flags, "--jobs", jobs, cwd=tmp_path)[1] for jobs in (1, 2))
    keys = ("compiled", "unsupported", "dismissed", "unjudged_share")
    assert [one[key] for key in keys] == [two[key] for key in keys]
    assert one["dismissed"]


@pytest.mark.slow
def test_replay_tracks_a_fix_and_its_regression(tmp_path):
    def backend(source):
        (tmp_path / "mine.py").write_text(source)

    def replay(*flags):
        done = run(
            "replay",
            "a.yaml",
            "--backend",
            "mine:backend",
            *flags,
            cwd=tmp_path,
            env={"PYTHONDONTWRITEBYTECODE": "1"},
        )
        return done.returncode, done.stdout

    wrong = program("v = neg(x); y = exp(v)", x="float32 4 random")
    files.write(
        tmp_path / "big.yaml", Record(wrong, Target("mine:backend"), notes={"upstream": "mine"})
    )
    backend(f"from {FAULTS} import slightly_off as backend")
    assert (
        run(
            "reduce", "big.yaml", "-o", "a.yaml", "--backend", "mine:backend", cwd=tmp_path
        ).returncode
        == 0
    )
    assert (files.read(tmp_path / "a.yaml").program.ops, files.read(tmp_path / "a.yaml").notes) == (
        ["exp"],
        {"upstream": "mine"},
    )

    backend("def backend(graph, inputs): return graph")
    code, table = replay("--update")
    assert code == 0 and "1 fixed" in table
    backend(f"from {FAULTS} import slightly_off as backend")
    code, table = replay("--check")
    assert code == 1 and "regression" in table


def test_a_file_for_a_missing_device_is_skipped(tmp_path):
    files.write(
        tmp_path / "a.yaml", Record(program("y = neg(x)", x="float32 2"), Target(device="cuda:99"))
    )
    code, (row,) = run_json("replay", "a.yaml", "--junit", "out.xml", cwd=tmp_path)
    assert (code, row["status"]) == (125, "skipped")
    (skipped,) = ElementTree.parse(tmp_path / "out.xml").iterfind("*/testcase[@name='a.yaml']/*")
    assert (skipped.tag, skipped.get("message")) == ("skipped", "no cuda:99 device here")


def test_smokes_junit_has_a_failure_for_each_new_bug():
    found = [Discovery("a.yaml", "<\x00>", "bug", 1), Discovery("b.yaml", "", "minor", 2)]
    (suite,) = ElementTree.fromstring(junit.of_smoke(Stats(0, discoveries=found)))
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["2", "1", "0"]
    assert suite.find("*/failure").get("message") == "<\\x00>"


def test_doctor_gives_a_remedy_for_what_is_broken_and_tests_the_rest(tmp_path):
    flags = ["--backend", "inductor", "--backend", f"{FAULTS}:slightly_off", "--device", "cpu"]
    done = run("doctor", *flags, "--json", cwd=tmp_path, env={"CXX": "no-such-compiler"})
    rows = {row["check"]: row for row in json.loads(done.stdout)}
    assert done.returncode == 125 and "install g++" in rows["inductor on cpu"]["detail"]
    assert [rows[name]["status"] for name in ("torch", "cpu", f"{flags[3]} on cpu")] == ["ok"] * 3


@pytest.mark.parametrize(
    ("environment", "remedy"),
    [
        ({"CXX": "no-such-compiler"}, "install g++"),
        ({"TORCH_COMPILE_DISABLE": "1"}, "unset TORCH_COMPILE_DISABLE"),
    ],
)
def test_a_broken_toolchain_gets_exit_125_and_the_remedy(environment, remedy, tmp_path):
    done = run("--programs", 1, "--jobs", 1, "--device", "cpu", cwd=tmp_path, env=environment)
    assert done.returncode == 125 and remedy in done.stderr
    assert not (tmp_path / "crashes").exists()


def test_triage_resumes_and_an_interrupt_leaves_nothing_running(tmp_path):
    with State(tmp_path / ".fuzz") as state:
        hit = Hit(program("y = exp(x)", x="float32 4 random"), Divergence("value", "is wrong"))
        pending = state.save(hit, Target(TEN))
    process = start(
        "--minutes", 9, "--backend", TEN, "--device", "cpu", "--jobs", 1, "--no-seeds", cwd=tmp_path
    )
    while pending.path.exists() and process.poll() is None:
        time.sleep(0.1)
    children = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(signal.SIGINT)
    summary, _ = process.communicate(timeout=60)
    assert process.returncode == 1 and "value-exp" in summary
    assert survivors(children) == []
    assert not (tmp_path / ".fuzz/stridefuzz-caches").exists()


def test_a_title_that_the_locale_cannot_spell_is_escaped(tmp_path):
    found = Divergence("error", "raises")
    record = Record(program("y = neg(x)", x="float32 2"), title="Zoë", divergence=found)
    files.write(tmp_path / "a.yaml", record)
    done = run("export", "a.yaml", cwd=tmp_path, env={"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, "# Zo\\xeb" in done.stdout) == (0, True)


@pytest.mark.slow
def test_a_file_that_is_no_bug_is_never_called_fixed(tmp_path):
    text = (ROOT / "crashes/minor/shape-pixel_unshuffle-5e3c11.yaml").read_text()
    (tmp_path / "a.yaml").write_text(text)
    code, (row,) = run_json("replay", "a.yaml", "--update", cwd=tmp_path)
    assert (code, row["status"], row["change"]) == (0, "agrees", "")
    assert (tmp_path / "a.yaml").read_text() == text


@pytest.mark.slow
def test_a_second_bug_whose_message_begins_alike_gets_its_own_file(tmp_path):
    flags = ["--backend", "tests.support.toy:two_errors", "--device", "cpu", "--jobs", 1]
    for op in ("hypot", "tanh"):
        code, summary = run_json(*flags, "--programs", 2, "--seed", 1, "--ops", op, cwd=tmp_path)
        assert (code, summary["new"]) == (1, 1)
    records = files.read_all([tmp_path / "crashes"])[0].values()
    assert sorted(record.program.ops for record in records) == [["hypot"], ["tanh"]]
