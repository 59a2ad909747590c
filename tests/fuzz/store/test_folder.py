"""One file for each cause, and its history."""

from dataclasses import replace

import pytest

from fuzz.cli import main
from fuzz.results.verdict import MINOR, Divergence
from fuzz.store import files, history
from fuzz.store.folder import Change, CrashFolder
from fuzz.store.history import Machine
from fuzz.store.record import Record
from tests.support.programs import program


def on(version, model="avx2"):
    return Machine("cpu", model, {"torch": version})


def finding(machine, size=4, severity="bug"):
    return Record(
        program("y = neg(x)", x=f"float32 {size}"),
        title="neg is wrong",
        divergence=Divergence("value", "is wrong", severity=severity),
        signature="cause",
        seen=history.with_result((), machine, 3, 3),
    )


def add(path, machine, **options):
    return CrashFolder(path).add(finding(machine, **options), machine)


def test_a_repeat_on_a_newer_build_leaves_the_file_alone(tmp_path):
    path, change = add(tmp_path, on("2.13.0"))
    before = path.read_text()
    assert change is Change.NEW
    assert add(tmp_path, on("2.14.0.dev20260101"), size=9) == (path, Change.KNOWN)
    assert path.read_text() == before


def test_a_smaller_repeat_improves_the_file_and_keeps_the_notes(tmp_path):
    path, _ = add(tmp_path, on("2.13.0"))
    path.write_text("# look\n" + path.read_text().replace("upstream: null", "upstream: filed"))
    add(tmp_path, on("2.13.0"), size=2)
    record = files.read(path)
    assert record.program.calls[0].inputs["x"].shape == (2,)
    assert (record.notes, record.comments) == ({"upstream": "filed"}, {"format": ["# look"]})


def test_a_new_device_is_recorded(tmp_path):
    path, _ = add(tmp_path, on("2.13.0"))
    assert add(tmp_path, on("2.13.0", "avx512"))[1] is Change.KNOWN
    assert [sighting.model for sighting in files.read(path).seen] == ["avx2", "avx512"]


@pytest.mark.parametrize(("size", "change"), [(4, Change.REGRESSION), (9, Change.NEW)])
def test_what_a_fix_has_missed_is_no_regression(size, change, tmp_path):
    path, _ = add(tmp_path, on("2.11.0"), size=4)
    record = files.read(path)
    files.write(path, replace(record, seen=history.with_result(record.seen, on("2.13.0"), 0, 1)))
    assert add(tmp_path, on("2.13.0"), size=size)[1] is change
    assert bool(files.read(path).seen[0].fixed) == (change is Change.NEW)
    assert add(tmp_path, on("2.13.0"), size=size)[1] is Change.KNOWN


def test_a_fixed_bug_is_new_again_only_on_a_later_build(tmp_path):
    path, _ = add(tmp_path, on("2.11.0"))
    record = files.read(path)
    files.write(
        path, replace(record, seen=history.with_result(record.seen, on("2.13.0+cpu"), 0, 1))
    )
    assert add(tmp_path, on("2.13.0.dev1"))[1] is Change.KNOWN
    assert add(tmp_path, on("2.14.1"))[1] is Change.REGRESSION
    (sighting,) = files.read(path).seen
    assert (sighting.first, sighting.last, sighting.fixed) == (
        {"torch": "2.11.0"},
        {"torch": "2.14.1"},
        None,
    )


def test_agreeing_is_no_fix_on_an_older_build_or_for_a_flaky_bug():
    steady, flaky = (history.with_result((), on("2.13.0"), shown, 3) for shown in (3, 1))
    assert history.with_result(steady, on("2.11.0"), 0, 1)[0].fixed is None
    assert history.with_result(flaky, on("2.14.0"), 0, 1)[0].fixed is None
    assert history.with_result(steady, on("2.14.0"), 0, 1)[0].fixed == {"torch": "2.14.0"}


def test_two_campaigns_share_a_folder(tmp_path):
    machine, first, second = on("2.13.0"), CrashFolder(tmp_path), CrashFolder(tmp_path)
    changes = [folder.add(finding(machine), machine)[1] for folder in (first, second)]
    assert changes == [Change.NEW, Change.KNOWN]
    assert len(files.find([tmp_path])) == 1


def test_a_minor_finding_has_its_own_folder(tmp_path):
    assert add(tmp_path, on("2.13.0"), severity=MINOR)[0].parent == tmp_path / "minor"


def test_an_unreadable_file_is_never_written_over(tmp_path):
    path, _ = add(tmp_path, on("2.13.0"))
    path.write_text("half: [edited")
    assert add(tmp_path, on("2.13.0"))[0] != path
    assert path.read_text() == "half: [edited"


def test_a_file_that_is_renamed_during_a_run_is_still_known(tmp_path):
    folder, machine = CrashFolder(tmp_path), on("2.13.0")
    path, _ = folder.add(finding(machine), machine)
    renamed = path.rename(tmp_path / "mine.yaml")
    assert folder.add(finding(machine), machine) == (renamed, Change.KNOWN)


def test_source_builds_of_one_version_have_no_order():
    first, second = (
        Machine("cpu", "avx2", {"torch": f"2.17.0a0+git{commit}", "commit": commit})
        for commit in ("aaa", "bbb")
    )
    seen = history.with_result(history.with_result((), first, 3, 3), second, 0, 1)
    assert (seen[0].fixed, seen[0].absent) == (None, second.build)
    fixed = history.with_result(history.with_result((), on("2.13.0"), 3, 3), first, 0, 1)
    regressions = [history.is_regression(fixed, each) for each in (first, second, on("2.17.0"))]
    assert regressions == [True, False, True]


def error(machine, op, message):
    found = Divergence("error", "raises", reason="the same first words", message=message)
    return replace(
        finding(machine), program=program(f"y = {op}(x)", x="float32 1"), divergence=found
    )


def test_a_program_is_never_lost_to_a_smaller_one_of_its_signature(tmp_path):
    path, _ = add(tmp_path, on("2.13.0"))
    add(tmp_path, on("2.13.0"), size=2)
    sizes = [each.program.bases[0].shape for each in files.read(path).witnesses]
    assert sizes == [(2,), (4,)]


def test_two_errors_with_one_signature_keep_a_file_each(tmp_path):
    machine = on("2.13.0")
    first, second = error(machine, "neg", "no registers"), error(machine, "exp", "no table")
    path, _ = CrashFolder(tmp_path).add(replace(first, notes={"upstream": "mine"}), machine)
    before = path.read_text()
    other, change = CrashFolder(tmp_path).add(second, machine)
    assert (change, path.read_text(), files.read(other).upstream) == (Change.NEW, before, "")
    assert CrashFolder(tmp_path).add(second, machine) == (other, Change.KNOWN)
    assert main(["merge", str(tmp_path), "--crashes", str(tmp_path / "all")]) == 0
    merged = files.read_all([tmp_path / "all"])[0].values()
    assert len({record.signature for record in merged}) == 2


@pytest.mark.parametrize("names", [{}, {"signature": "minor", "aliases": ("cause",)}])
def test_a_minor_file_does_not_swallow_a_bug_that_bears_its_name(names, tmp_path):
    machine = on("2.13.0")
    CrashFolder(tmp_path).add(replace(finding(machine, severity=MINOR), **names), machine)
    path, change = add(tmp_path, machine)
    assert (path.parent, change) == (tmp_path, Change.NEW)
    assert add(tmp_path, machine) == (path, Change.KNOWN)


def test_linked_subfolders_are_read_and_each_file_once(tmp_path):
    path, _ = add(tmp_path / "theirs", on("2.13.0"))
    (ours := tmp_path / "ours").mkdir()
    for name, target in {"linked": path.parent, "loop": ours}.items():
        (ours / name).symlink_to(target)
    assert files.find([ours]) == [ours / "linked" / path.name]
    (path.parent / "a.yaml").symlink_to(path.name)
    assert files.find([path.parent]) == [path]
