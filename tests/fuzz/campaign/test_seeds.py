"""`--seeds`: a user's own programs, which run first and are then varied."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import torch

from fuzz.campaign.seeds import SeedProgram
from fuzz.campaign.sources import VARIANTS
from fuzz.campaign.tasks import Compile, Plan, Report, Seed, Setup, Variants
from fuzz.campaign.work_queue import WorkQueue, work_of
from fuzz.campaign.worker import Worker
from fuzz.cli import main
from fuzz.results.verdict import Divergence, Target, Verdict
from fuzz.store import files
from fuzz.store.record import Record
from fuzz.triage.neighbours import neighbours_of
from tests.benchmarks.planted import aimed
from tests.support.command import FAULTS, ROOT, run_json
from tests.support.programs import program

BACKEND = f"{FAULTS}:slightly_off"
RIGHT, WRONG = (program(f"y = {op}(x)", x="float32 3x4 random") for op in ("neg", "exp"))


def test_every_program_of_a_file_runs_and_the_summary_says_what_each_file_showed(tmp_path):
    # The backend that a file names is never loaded.
    right = Record(RIGHT, Target("absent:backend"), "a", Divergence("value", ""))
    files.write(tmp_path / "mine/right.yaml", right)
    both = replace(right, others=(replace(right, program=WRONG),))
    files.write(tmp_path / "mine/both.yaml", both)
    flags = ["--backend", BACKEND, "--device", "cpu", "--jobs", 1, "--programs", 3]
    code, summary = run_json("--seeds", "mine", *flags, cwd=tmp_path)
    signature = files.read(tmp_path / summary["findings"][0]["file"]).signature
    assert (code, summary["new"], summary["compiled"]) == (1, 1, 3)
    causes = {file: row["causes"] for file, row in summary["seeds"].items()}
    assert causes == {"mine/both.yaml": [signature], "mine/right.yaml": []}


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("nowhere", "No such file"),
        ("empty", "no program file in"),
        ("a.yaml", "a.yaml:6: unknown op"),
    ],
)
def test_bad_seeds_are_refused_before_anything_runs(path, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").mkdir()
    text = "format: 1\nprogram:\n  inputs: {x: 1}\n  outputs: [y]\n  body:\n  - y = eval(x)\n"
    (tmp_path / "a.yaml").write_text(text)
    assert main(["--seeds", path]) == 2
    assert message in capsys.readouterr().err and not (tmp_path / ".fuzz").exists()


@pytest.mark.parametrize("programs", [None, 1000])
def test_a_run_starts_with_them_and_then_draws_only_variants(programs):
    seeds = [SeedProgram(Record(WRONG), "a.yaml")] * 5
    queue, tasks = WorkQueue(Target(), "", seeds, programs, explores=not programs), []
    for _ in range(50):
        tasks.append(queue.next_task([], {}))
        queue.learn(tasks[-1], Report(), 10)
    assert [type(task) for task in tasks[:5]] == [Seed] * 5
    assert {work_of(task).source for task in tasks[5:]} == {VARIANTS.source}


def test_a_findings_neighbours_have_each_whole_number_raised():
    hit = files.read(ROOT / "crashes/gradient-avg_pool2d-08c2ca.yaml").hit
    assert (0, 1) in [each.body[0].args[3] for each in neighbours_of(hit) if each.body[0].args[3:]]


@pytest.mark.slow
@pytest.mark.skipif(not torch.__version__.startswith("2.13.0"), reason="the fixes fit 2.13.0")
@pytest.mark.parametrize(("extent", "code", "gained"), [("partial", 1, 1), ("whole", 0, 0)])
def test_only_a_whole_fix_passes(extent, code, gained, tmp_path):
    name, folder = "value-mm-add-e785ee", tmp_path / "a folder"
    copy = Path(shutil.copy(shipped := ROOT / f"crashes/{name}.yaml", tmp_path))
    flags = "--seeds", copy, "--programs", 49, "--seed", 1, "--jobs", 1
    fixes = [seen.fixed for seen in files.read(copy).seen if seen.fixed]
    assert aimed.start(f"{extent} fix of {name}", folder, *flags).wait() == code
    assert len(files.read(copy).others) == len(files.read(shipped).others) + gained
    if extent == "whole":  # The patched torch has the version and commit of the one with the bug.
        assert (
            aimed.start(f"whole fix of {name}", tmp_path / "b", "replay", copy, "--update").wait()
            == 0
        )
        assert [seen.fixed for seen in files.read(copy).seen if seen.fixed] == fixes
    assert aimed.stats_in(folder)["seeds"][str(copy)]["fix"] == ("holds", "incomplete")[code]


def test_variants_differ_from_their_seed_and_still_meet_its_fault(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", None)
    monkeypatch.setenv("TMPDIR", str(tmp_path.parent))
    worker = Worker(Setup(Target(BACKEND), tmp_path, Plan()))
    report = worker.handle(Variants(range(16), [], [WRONG]))
    assert len({repr(hit.program) for hit in report.hits if hit.program != WRONG}) > 3


def test_a_seed_is_unfinished_until_its_task_comes_back():
    seeds = [SeedProgram(Record(WRONG), f"{number}.yaml") for number in range(4)]
    queue = WorkQueue(Target(), "", seeds, programs=2, seeds_run=1)
    slow, quick = (queue.next_task([], {}) for _ in range(2))
    queue.learn(quick, Report(), 1)
    assert (slow.file, list(queue.unfinished), queue.next_task([], {})) == ("1.yaml", [1, 3], None)


def test_an_option_of_the_campaign_reaches_its_seeds_and_what_it_draws(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", None)
    monkeypatch.setenv("TMPDIR", str(tmp_path.parent))
    worker, tested = Worker(Setup(Target(), tmp_path, Plan(options={"max_fusion_size": 3}))), []

    def note(programs, *_, **__):
        tested.extend(programs)
        return [Verdict() for _ in programs]

    monkeypatch.setattr(worker.tester, "test", note)
    monkeypatch.setattr(worker.tester, "alone", lambda one: note([one])[0])
    for task in (
        Seed(Record(RIGHT), []),
        Variants(range(4), [], [RIGHT]),
        Compile(range(8), [], {}),
    ):
        worker.handle(task)
    assert len(tested) > 10 and {each.settings.options["max_fusion_size"] for each in tested} == {3}
