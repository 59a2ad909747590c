"""What a person has typed into a file comes back as typed, and marks a cause as triaged."""

import json
import time
from dataclasses import replace
from itertools import permutations
from multiprocessing import get_context

import pytest
import yaml

from fuzz.cli import main
from fuzz.report.issue import Reproducer, issue_text
from fuzz.results.experiment import Layer, Switch
from fuzz.results.verdict import Divergence
from fuzz.store import files, history, notes
from fuzz.store.folder import Change, CrashFolder
from fuzz.store.history import Machine
from fuzz.store.joining import join
from fuzz.store.record import Record
from tests.support.command import ROOT
from tests.support.programs import literal, program

OWN = (ROOT / "tests/data/format-1.yaml").read_text().removesuffix("upstream: a note\n")
TYPED = [
    "fixed_in: 2.10\n",
    "ticket: 0123  # the old tracker\n",
    "met_at: 12:30\n",
    "country: NO\n",
    "NO: a key that is a boolean  # A comment. \n",
    "story: |\n  First line.\n\n    # Not a comment.\n",
    "folded: >-\n  one\n  two\n",
    "owners:\n- 'ann'   # until May\n- {name: bo, id: 007}\n",
    "when: 2026-01-02\n",
    "empty:\n",
]


def saved(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    return path


def test_a_merge_keeps_what_was_typed_and_the_files_mode(tmp_path):
    ours = saved(tmp_path / "ours/a.yaml", OWN + "# Above.\n".join(TYPED))
    ours.chmod(0o640)
    saved(tmp_path / "theirs/b.yaml", OWN.replace("avx2", "avx512"))
    assert main(["merge", str(tmp_path / "theirs"), "--crashes", str(ours.parent)]) == 0
    text = ours.read_text()
    assert "avx512" in text and ours.stat().st_mode & 0o777 == 0o640
    assert [entry for entry in TYPED if entry not in text] == []
    assert (text.count("# Above."), text.count("# until May")) == (len(TYPED) - 1, 1)


def test_a_rewrite_keeps_what_was_typed_and_goes_through_a_link(tmp_path):
    real = saved(tmp_path / "real.yaml", OWN + "".join(TYPED) + "generated: 1.50\n")
    (link := tmp_path / "link.yaml").symlink_to(real)
    files.write(link, replace(files.read(link), cures=(Switch(Layer.PASS, "p"),)))
    assert link.is_symlink() and real.read_text() == files.to_text(files.read(real), real)
    assert real.read_text().endswith("".join(TYPED) + "note_generated: 1.50\n")


def test_a_note_that_a_program_has_changed_is_written_anew(tmp_path):
    record = files.read(path := saved(tmp_path / "a.yaml", OWN + "ticket: 0123\n"))
    record.notes["ticket"] = 5
    assert files.to_text(record, path).endswith("ticket: 5\n")


def test_notes_in_a_file_saved_as_json_are_kept(tmp_path):
    text = json.dumps(yaml.safe_load(OWN.replace(".inf", "1")), indent=1)
    path = saved(tmp_path / "a.yaml", text[:-2] + ',\n "fixed_in": 2.10,\n "by": "ann"\n}')
    assert files.to_text(files.read(path), path).endswith('"fixed_in": 2.10\n"by": "ann"\n')


def test_notes_that_differ_are_listed_as_typed_in_any_order(tmp_path):
    texts = ("fixed_in: 2.10\n", "fixed_in: 2.1\n", "fixed_in: [0123, 2.10]\n")
    records = [files.read(saved(tmp_path / "a.yaml", OWN + text)) for text in texts]
    (text,) = {files.to_text(join(join(a, b), c), tmp_path) for a, b, c in permutations(records)}
    assert text.endswith("fixed_in:\n  - 0123\n  - 2.1\n  - 2.10\n")


@pytest.mark.parametrize("typed", ["a: {at: 12:30, by: }", "a:\n  - x\n  -", "<<: {a: 2.10}"])
def test_any_note_can_be_joined(typed, tmp_path):
    ours, theirs = (files.read(saved(tmp_path / "a.yaml", OWN + t)) for t in (typed, "a: other"))
    files.write(path := tmp_path / "a.yaml", join(ours, theirs))
    assert "other" in files.read(path).notes["a"] and len(files.read(path).notes["a"]) > 1


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("wont_fix: true", "true"),
        ("wontfix: by design", "by design"),
        ("Won't fix: [no, 2.10]", "2.10"),
        ("wont_fix: no", ""),
        ("wont-fix:", ""),
    ],
)
def test_wont_fix_is_read_however_it_is_spelt(typed, expected, tmp_path):
    assert files.read(saved(tmp_path / "a.yaml", f"{OWN}{typed}\n")).wont_fix == expected


def test_marks_show_in_the_list_and_the_issue_until_they_are_cleared(tmp_path, capsys):
    path = saved(tmp_path / "a.yaml", OWN + "wontfix: no\nticket: 0123\n")

    def listed(*flags):
        capsys.readouterr()
        assert main(["list", str(tmp_path), "--json", *flags]) == 0
        return [(row["wont_fix"], row["upstream"]) for row in json.loads(capsys.readouterr().out)]

    assert main(["mark", str(path), "--wont-fix", "--upstream", "https://example.com/1"]) == 0
    assert listed("--kind=stride,value", "--op=ad*") == [("true", "https://example.com/1")]
    assert listed("--kind=stride") == listed("--op=mul") == listed("--priority=3") == []
    issue = issue_text(files.read(path), Reproducer("", "", True), {}, "")
    assert "won't fix; reported: https://example.com/1" in issue
    for flags in (["--reason", "by design"], ["--wont-fix"]):
        assert main(["mark", str(path), *flags]) == 0 and listed()[0][0] == "by design"
    assert main(["mark", str(path), "--clear"]) == 0
    assert listed() == [(None, None)] and "ticket: 0123\n" in path.read_text()


def finding(machine, signature="cause"):
    seen, one = history.with_result((), machine, 3, 3), program("y = neg(x)", x="float32 2")
    return Record(one, divergence=Divergence("value", ""), signature=signature, seen=seen)


@pytest.mark.parametrize(("wont_fix", "change"), [(False, Change.REGRESSION), (True, Change.KNOWN)])
def test_a_cause_that_wont_be_fixed_is_no_regression(wont_fix, change, tmp_path):
    old, fixed, new = (Machine("cpu", "avx2", {"torch": f"2.{n}"}) for n in (11, 12, 13))
    seen = history.with_result(finding(old).seen, fixed, 0, 3)
    record = replace(finding(old), seen=seen, notes={notes.WONT_FIX: wont_fix})
    files.write(tmp_path / "a.yaml", record)
    assert CrashFolder(tmp_path).add(finding(new), new) == (tmp_path / "a.yaml", change)


def _save_all(path, model, barrier):
    folder, machine = CrashFolder(path), Machine("cpu", model, {"torch": "2.13.0"})
    barrier.wait()
    for number in range(25):
        folder.add(finding(machine, f"cause {number}"), machine)


def test_two_processes_that_save_the_same_causes_lose_and_double_nothing(tmp_path):
    context = get_context("fork")
    barrier = context.Barrier(2)
    savers = [context.Process(target=_save_all, args=(tmp_path, m, barrier)) for m in "ab"]
    for step in ("start", "join"):
        for saver in savers:
            getattr(saver, step)()
    records, problems = files.read_all([tmp_path])
    assert sorted(r.signature for r in records.values()) == sorted(f"cause {n}" for n in range(25))
    assert not problems and all(len(record.seen) == 2 for record in records.values())


@pytest.mark.parametrize(
    ("damage", "line", "words"),
    [
        ("<<<<<<< HEAD\na: 1\n=======\na: 2\n>>>>>>> other\n", 41, "merge-conflict marker"),
        ("code: |\n  a\n  \tb\nreported: 2026-13-45\n", 44, "not a valid date"),
        ("reported: 2026-13-45\n", 41, "not a valid date"),
        ("a: 1\nb: \x01\n", 42, "not valid YAML"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause_and_line(damage, line, words, tmp_path):
    with pytest.raises(files.UsageError, match=f"a.yaml:{line}: .*{words}"):
        files.read(saved(tmp_path / "a.yaml", OWN + damage))


def test_a_failed_write_names_the_file_that_was_asked_for(tmp_path, capsys):
    saved(tmp_path / "crashes/a.yaml", OWN)
    for output in (tmp_path / "crashes/a.yaml/page.html", "/dev/full"):
        assert main(["report", "--crashes", str(tmp_path / "crashes"), "-o", str(output)]) > 1
        assert f"{output}: cannot write it" in capsys.readouterr().err


def test_a_long_list_of_values_is_exact_and_takes_no_longer_than_its_numbers(tmp_path):
    odd = (float("nan"), float("-inf"), 1e-7, -0.0, 1e22)
    x = literal("float64", [*odd, *(n / 7 for n in range(200_000))])
    z = literal("complex128", [complex(n, -0.5) for n in range(5000)])
    record = Record(program("y = neg(x); w = neg(z)", "y w", x=x, z=z))
    files.write(path := tmp_path / "a.yaml", record)
    copy = f"copy: {{values: {list(range(3000))}}}\n"
    path.write_text(f"# Mine.\n{path.read_text()}ticket: 0123\n")
    started = time.process_time()
    read = files.read(path)
    seconds, started = time.process_time() - started, time.process_time()
    yaml.load(str(list(x.values[:20_000])), yaml.CSafeLoader)
    assert seconds < 10 * (time.process_time() - started)
    assert repr(read.program) == repr(record.program) and read.comments == {"format": ["# Mine."]}
    assert files.read(saved(path, OWN + copy)).notes["copy"] == {"values": list(range(3000))}
