"""Which files are one cause: by their diagnoses, and by what a person has said."""

from dataclasses import replace
from pathlib import Path

import pytest

from fuzz.campaign.filing import Filing
from fuzz.cli import main
from fuzz.results.diagnosis import Diagnosis, Harm, Line
from fuzz.results.verdict import Divergence, Target
from fuzz.store import files, history
from fuzz.store.folder import Change, CrashFolder
from fuzz.store.joining import causes_among, join, with_related
from fuzz.store.record import Record
from tests.support.command import ROOT
from tests.support.programs import program

HERE = history.Machine("cpu", "avx2", {"torch": "2.13.0"})


def finding(op, *needs, part="aten.div", line=1):
    own = Diagnosis(Harm("result"), "lowering", (part,), frozenset(needs), release="2.13.0")
    return Record(
        program(f"y = {op}(x)", x="float32 2"),
        Target(device="cuda:99"),  # So that `retriage` runs nothing.
        op,
        Divergence("value", op),
        own.name,
        seen=history.with_result((), HERE, 3, 3),
        diagnoses=(replace(own, lines=frozenset([Line("f", line)])),),
    )


def test_a_diagnosis_is_stored_whole_and_makes_the_file_format_3(tmp_path):
    record = replace(finding("neg", "integer"), related=("other.yaml",), notes={"related": "mine"})
    files.write(path := tmp_path / "a.yaml", record)
    read = files.read(path)
    assert (read.diagnoses, read.related) == (record.diagnoses, record.related)
    assert path.read_text().startswith("format: 3\n") and read.notes["note_related"] == "mine"


def test_the_sample_of_format_3_opens_whole():
    record = files.read(path := ROOT / "tests/data/format-3.yaml", check_ops=True)
    assert record.diagnoses[0].needs and record.diagnoses[0].lines and record.related
    assert (
        files.to_text(record, path).partition("\nprogram:")[2]
        == path.read_text().partition("\nprogram:")[2]
    )


def test_one_name_does_not_put_two_causes_into_one_file(tmp_path):
    folder, first, second = CrashFolder(tmp_path), finding("neg"), finding("abs", line=2)
    assert first.signature == second.signature
    changes = [folder.add(each, HERE)[1] for each in (first, second, finding("sin"))]
    assert changes == [Change.NEW, Change.NEW, Change.KNOWN]


def test_a_file_names_those_that_go_wrong_in_its_place_the_most_alike_first():
    others = {
        Path("far.yaml"): finding("sin", "half", "strided"),
        Path("near.yaml"): finding("cos", "half", "integer"),
        Path("elsewhere.yaml"): finding("exp", part="aten.exp", line=2),
    }
    assert with_related(finding("neg", "integer"), others).related == ("near.yaml", "far.yaml")


@pytest.mark.parametrize(("flag", "other", "count"), [("--same", ["half"], 1), ("--apart", [], 2)])
def test_a_persons_decision_overrules_the_diagnoses_and_survives(flag, other, count, tmp_path):
    records = {"a": finding("neg"), "b": replace(finding("abs", *other), signature="b")}
    for name, record in records.items():
        files.write(tmp_path / f"{name}.yaml", record)
    assert len(causes_among(records)) != count
    assert main(["mark", flag, *map(str, tmp_path.glob("*.yaml"))]) == 0
    for _ in range(2):
        main(["retriage", str(tmp_path)])
        found = files.read_all([tmp_path])[0].values()
        assert len(found) == count
        assert {name for each in found for name in each.signatures} == {
            "lowering/aten.div/result",
            "b",
        }


def test_a_join_needs_two_findings(tmp_path, capsys):
    files.write(path := tmp_path / "a.yaml", finding("neg"))
    assert main(["mark", "--same", str(path), str(path)]) == 2
    assert "two or more findings" in capsys.readouterr().err


def on_release(record, release):
    return replace(record, diagnoses=(replace(record.diagnoses[0], release=release),))


def test_a_join_keeps_each_releases_diagnosis_and_only_the_hits_own_release_speaks():
    both = join(finding("neg"), on_release(finding("neg", line=2), "2.11.0"))
    assert [each.release for each in both.diagnoses] == ["2.13.0", "2.11.0"]
    assert finding("abs").is_explained_by(both) and not finding("abs", line=3).is_explained_by(both)
    assert on_release(finding("abs", line=3), "2.16.0").is_explained_by(both)


def test_a_new_cause_does_not_take_a_shipped_signature(tmp_path):
    files.write(tmp_path / "shipped/a.yaml", shipped := finding("neg"))
    filing = Filing(CrashFolder(tmp_path / "mine"), CrashFolder(tmp_path / "shipped"), copies=True)
    _, signature, change = filing.file(finding("abs", line=2), "", HERE)
    assert change is Change.NEW and signature != shipped.signature
    assert filing.entry_for(signature)[1].related == ("a.yaml",)


def test_files_that_were_fixed_in_different_releases_stay_apart():
    later = replace(HERE, build={"torch": "2.16.0"})
    fixed = replace(
        finding("abs"), signature="b", seen=history.with_result(finding("abs").seen, later, 0, 1)
    )
    assert len(causes_among({"a": finding("neg"), "b": fixed})) == 2
