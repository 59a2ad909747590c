"""`retriage`, `show` and the files of a cause with several programs, as a user meets them."""

import shutil
from dataclasses import replace

import pytest

from fuzz.campaign.machines import machine_of
from fuzz.cli import main
from fuzz.results.verdict import Divergence, Target
from fuzz.store import files
from fuzz.store.record import Record
from fuzz.triage.pipeline import Triage
from fuzz.triage.retriage import retriage
from tests.support.command import FAULTS, ROOT, run, run_json
from tests.support.programs import finding_for, program

pytestmark = pytest.mark.xdist_group("retriage")

# Files as release 5775ade wrote them. The first two have one cause, and the last is no bug.
RELEASED = ROOT / "tests/data/released-crashes"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("retriage")
    shutil.copytree(RELEASED, folder / "crashes")
    for number, path in enumerate(files.find([folder / "crashes"])):
        text = path.read_text().replace("upstream: null", f"upstream: link {number}")
        path.write_text(f"{text}generated: mine  # comment {number}\n")
    assert main(["mark", "--same", *map(str, (folder / "crashes").glob("alias-*"))]) == 0
    done = run("retriage", "--jobs", 1, cwd=folder)
    assert done.returncode == 0, done.stderr
    return folder


def test_files_of_one_cause_become_one_and_lose_nothing(folder):
    old = files.read_all([RELEASED])[0].values()
    new = files.read_all([folder / "crashes"])[0].values()
    assert len(new) == 2
    assert {name for r in new for name in r.signatures} >= {r.signature for r in old}
    programs = [witness.program for record in new for witness in record.witnesses]
    assert all(record.program in programs for record in old)
    text = "".join(path.read_text() for path in files.find([folder / "crashes"]))
    assert all(f"link {n}" in text and f"# comment {n}" in text for n in range(len(old)))
    assert text.count("generated: mine") == 2


def test_list_puts_the_worst_first_with_its_culprit(folder):
    _, (first, last) = run_json("list", cwd=folder)
    assert (first["priority"], len(first["signatures"])) == (1, 2)
    assert first["culprit"].startswith("remove_no_ops (_inductor/fx_passes/joint_graph.py:")
    assert (last["priority"], last["severity"], last["culprit"]) == (3, "minor", None)
    assert last["file"].startswith("crashes/minor/")


def test_merging_the_released_files_again_adds_no_file(folder, tmp_path):
    shutil.copytree(folder / "crashes", tmp_path / "all")
    assert main(["merge", str(RELEASED), "--crashes", str(tmp_path / "all")]) == 0
    records = files.read_all([tmp_path / "all"])[0].values()
    assert sorted(record.divergence.severity for record in records) == ["bug", "minor"]


def test_show_gives_the_culprit_a_workaround_and_the_code(folder, capsys):
    (path,) = (folder / "crashes").glob("*.yaml")
    assert main(["show", str(path)]) == 0
    shown = capsys.readouterr().out
    for part in ("remove_no_ops (_ind", "joint_graph.remove_no_ops = ", "def fn(", "torch.ops."):
        assert part in shown


@pytest.mark.parametrize("command", ["retriage", "show"])
def test_a_missing_path_is_named(command, capsys):
    assert main([command, "nowhere"]) == 2
    assert "nowhere" in capsys.readouterr().err


@pytest.mark.slow
def test_a_cause_is_not_fixed_while_another_of_its_programs_diverges(tmp_path):
    backend = f"{FAULTS}:slightly_off"

    def finding(op):
        one = program(f"y = {op}(x)", x="float32 3 random")
        return Record(one, Target(backend), op, Divergence("value", op))

    files.write(
        tmp_path / "a.yaml", replace(finding("neg"), signature="s", others=(finding("exp"),))
    )
    code, (row,) = run_json("replay", "a.yaml", "--backend", backend, cwd=tmp_path)
    assert (code, row["status"]) == (1, "diverges")
    assert "torch.exp(" in run("export", "a.yaml", "--backend", backend, cwd=tmp_path).stdout


def test_a_file_outlives_a_link_to_it(tmp_path):
    found = Divergence("value", "is wrong")
    record = Record(program("y = neg(x)", x="float32 2"), Target(device="cuda:99"), "a", found, "s")
    files.write(real := tmp_path / "real.yaml", record)
    (link := tmp_path / "a-link.yaml").symlink_to(real.name)
    main(["retriage", str(tmp_path)])
    assert not real.is_symlink() and files.read(link).program == record.program


@pytest.mark.parametrize(("notes", "count"), [({}, 2), ({"same_as": ["another name"]}, 1)])
def test_a_file_with_two_causes_is_split_unless_a_person_has_joined_them(notes, count, tester_for):
    tester = tester_for(f"{FAULTS}:ten_faults")
    hits = [
        tester.alone(program(f"y = {op}(x)", x="float32 64 special")).hits[0]
        for op in ("exp", "relu")
    ]
    first, second = (Record(hit.program, tester.target, divergence=hit.divergence) for hit in hits)
    record = replace(first, signature="s", others=(second,), notes=notes)
    found = retriage(record, Triage(tester, machine_of(tester)))
    assert len(found) == count and found[0].signature == "s"
    assert [each.program for one in found for each in one.witnesses] == [
        hit.program for hit in hits
    ]


@pytest.mark.parametrize(("release", "kind"), [("0.1", "error"), (None, "value")])
def test_another_releases_finding_is_not_replaced_by_a_different_fault(release, kind, tester_for):
    tester = tester_for(f"{FAULTS}:ten_faults")
    found = finding_for(tester, tester.alone(program("y = exp(x)", x="float32 9 random")).hits[0])
    (diagnosis,) = found.diagnoses
    stored = replace(diagnosis, release=release or diagnosis.release)
    old = replace(found, divergence=Divergence("error", "raises"), diagnoses=(stored,))
    (new,) = retriage(old, Triage(tester, machine_of(tester)))
    assert new.divergence.kind == kind
