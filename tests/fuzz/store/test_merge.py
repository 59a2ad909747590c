"""`merge` gives one result, whatever the order and grouping."""

import shutil
import subprocess
import sys
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzz.cli import main
from fuzz.results.experiment import Layer, Switch
from fuzz.results.verdict import Divergence
from fuzz.store import files, history
from fuzz.store.history import Machine
from fuzz.store.joining import join
from fuzz.store.record import Record, Trigger
from fuzz.system.process import child_environment
from tests.support.programs import program


def finding(op="neg", size=2, results=(("avx2", "2.13.0", 3),), signature="cause", **fields):
    seen = ()
    for model, version, shown in results:
        seen = history.with_result(seen, Machine("cpu", model, {"torch": version}), shown, 3)
    one = program(f"y = {op}(x)", x=f"float32 {size}")
    return Record(
        one, title=op, divergence=Divergence("value", op), signature=signature, seen=seen, **fields
    )


RESULTS = st.tuples(
    st.sampled_from(["avx2", "H100"]), st.sampled_from(["2.9", "2.11", "2.13"]), st.integers(0, 3)
)
FINDINGS = st.builds(
    finding,
    op=st.sampled_from(["neg", "abs"]),
    size=st.integers(1, 2),
    results=st.lists(RESULTS, max_size=4),
    signature=st.sampled_from(["cause", "another name"]),
    cures=st.sampled_from([(), (Switch(Layer.PASS, "p"),)]),
    blame=st.sampled_from(["", "a", "b"]),
    triggers=st.lists(st.sampled_from([Trigger((op,), ()) for op in "ab"]), unique=True).map(tuple),
    notes=st.dictionaries(st.sampled_from("uv"), st.sampled_from([None, "a", "b", ["c", "a"]])),
    comments=st.dictionaries(st.just("kind"), st.sampled_from([["# b", "# a"], ["# c"]])),
)


@given(FINDINGS, FINDINGS, FINDINGS)
def test_joining_is_the_same_in_any_order(a, b, c):
    assert len({repr(join(join(x, y), z)) for x, y, z in permutations([a, b, c])}) == 1


@pytest.mark.parametrize(("release", "kept"), [("2.13.0", 2), ("2.16.0", 9)])
def test_the_smallest_program_of_the_newest_release_leads(release, kept):
    joined = join(finding(size=2), finding(size=9, results=[("H100", release, 3)]))
    assert [each.program.bases[0].shape for each in joined.witnesses] == [(kept,), (11 - kept,)]


@pytest.fixture
def boxes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files.write(Path("a/1.yaml"), finding("abs", 9, notes={"upstream": "link"}))
    files.write(
        Path("b/2.yaml"), finding("neg", 2, [("H100", "2.11.0", 3)], notes={"upstream": None})
    )
    files.write(Path("c/3.yaml"), finding("neg", 5, [("avx2", "2.13.0", 3), ("avx2", "2.14.0", 0)]))
    for box in "bc":
        files.write(Path(box, "other.yaml"), finding("cos", signature="another"))


def merged(*groups):
    shutil.rmtree("all", ignore_errors=True)
    for group in groups:
        assert main(["merge", *group, "--crashes", "all"]) == 0
    return {path: path.read_text() for path in files.find([Path("all")])}


def test_folders_merge_to_the_same_bytes_and_lose_nothing(boxes):
    result = merged("abc")
    for order in permutations("abc"):
        assert merged(order) == merged(*order) == merged(order, order) == result
    other, record = sorted(map(files.read, result), key=lambda record: record.signature)
    assert (other.title, record.program.bases[0].shape) == ("cos", (5,))
    assert record.notes == {"upstream": "link"}
    assert {item.model: item.fixed for item in record.seen} == {
        "H100": None,
        "avx2": {"torch": "2.14.0"},
    }
    assert all(f"replay {path}\n" in text for path, text in result.items())


def test_many_files_merge_on_several_cores_to_the_same_bytes(boxes):
    code = "import fuzz.cli, fuzz.store.parallel as p; p._WORTH_FORKING = 1; exit(fuzz.cli.main())"
    expected = merged("abc")
    shutil.rmtree("all")
    command = [sys.executable, "-c", code, "merge", *"abc", "--crashes", "all"]
    subprocess.run(command, env=child_environment({}), check=True)
    assert {path: path.read_text() for path in files.find([Path("all")])} == expected


def test_a_broken_file_gets_exit_2_and_the_rest_is_merged(boxes, capsys):
    Path("a/broken.yaml").write_text("format: [")
    assert main(["merge", "a", "--crashes", "all"]) == 2
    assert "a/broken.yaml:" in capsys.readouterr().err
    assert len(files.find([Path("all")])) == 1


def test_a_name_that_the_user_chose_stays(boxes):
    files.write(Path("mine/my-bug.yaml"), replace(finding(size=9), comments={"kind": ["# mine"]}))
    assert main(["merge", "b", "--crashes", "mine"]) == 0
    record = files.read(Path("mine/my-bug.yaml"))
    assert (len(record.seen), record.comments) == (2, {"kind": ["# mine"]})


def test_a_related_file_is_named_as_it_is_after_the_merge(boxes):
    files.write(Path("a/near.yaml"), finding("sin", signature="near", related=("1.yaml",)))
    paths = {files.read(path).signature: path for path in merged("ab")}
    assert files.read(paths["near"]).related == (paths["cause"].name,)


def test_a_source_within_the_destination_is_refused(boxes, capsys):
    assert main(["merge", "a", "--crashes", "."]) == 2
    assert "lies within" in capsys.readouterr().err
