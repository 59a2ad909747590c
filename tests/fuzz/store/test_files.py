"""Crash files: what is written, and how forgiving and how safe reading is."""

import codecs
import os
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from fuzz.report.page import page
from fuzz.results.verdict import Target
from fuzz.store import files
from fuzz.store.atomic import remove_drafts
from fuzz.store.record import Record
from fuzz.system.errors import UsageError
from fuzz.system.locations import shipped
from strategies.generator.programs import programs
from strategies.model.encoding import fingerprint
from tests.support.command import ROOT
from tests.support.programs import program

# Never edit these files: they stand for those that users hold.
SAMPLE = ROOT / "tests/data/format-1.yaml"
SAMPLE_2 = ROOT / "tests/data/format-2.yaml"
TEXT = SAMPLE.read_text()


def read_text(folder, text):
    path = folder / "file.yaml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return files.read(path, check_ops=True)


def test_format_1_opens_whole(tmp_path):
    record = files.read(SAMPLE, check_ops=True)
    written = yaml.safe_load(files.to_text(record, SAMPLE))
    assert {**written, "replay": ""} == {**yaml.safe_load(TEXT), "replay": ""}
    assert record.seen[0].fixed == {"torch": "2.14.1"}
    assert record.program.settings.options == {"cpp.simdlen": 256}


def test_format_2_opens_whole():
    record = files.read(SAMPLE_2, check_ops=True)
    written = yaml.safe_load(files.to_text(record, SAMPLE_2))
    assert {**written, "replay": ""} == {**yaml.safe_load(SAMPLE_2.read_text()), "replay": ""}
    assert list(map(str, record.cures)) == ["pattern pointless_cumsum_replacement"]
    assert (len(record.signatures), len(record.witnesses), record.notes) == (
        4,
        3,
        {"upstream": None},
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("cured_by: [pattern", "cured_by: [magic", "a cure is one of"),
        ("- y = cumsum(x, dim=-1)", "- y = no_such_op(x)", "no_such_op"),
    ],
)
def test_a_fault_in_the_keys_of_format_2_gets_its_line(old, new, cause, tmp_path):
    text = SAMPLE_2.read_text()
    line = text[: text.index(old)].count("\n") + 1
    with pytest.raises(UsageError, match=f":{line}: .*{cause}"):
        read_text(tmp_path, text.replace(old, new, 1))


def test_reading_lets_no_warning_of_torchs_through(tmp_path, recwarn):
    resized = program("neg(x, out=z); y = abs(z)", x="float32 3", z="float32 2")
    files.write(tmp_path / "file.yaml", Record(resized))
    files.read(tmp_path / "file.yaml", check_ops=True)
    assert not recwarn.list


def test_everything_shipped_is_valid():
    records, problems = files.read_all([shipped("seeds"), shipped("crashes")], check_ops=True)
    assert problems == []
    signatures = [record.signature for record in records.values() if record.signature]
    assert len(set(signatures)) == len(signatures)
    assert len(records) - len(signatures) >= 32


@given(programs())
def test_any_program_survives_its_file(tmp_path_factory, drawn):
    text = files.to_text(Record(drawn), Path("any.yaml"))
    assert fingerprint(read_text(tmp_path_factory.getbasetemp(), text).program) == fingerprint(
        drawn
    )


SAME = {
    "windows": codecs.BOM_UTF8 + TEXT.replace("\n", "\r\n").encode(),
    "utf-16": TEXT.encode("utf-16"),
    "other quoting and order": yaml.safe_dump(yaml.safe_load(TEXT), sort_keys=True).replace(
        "kind: value", 'kind: "value"'
    ),
    "comments": "# mine\n" + TEXT.replace("kind: value", "kind: value  # surely"),
    "tab before a comment": TEXT.replace("kind: value", "kind: value\t# é surely"),
    "exponent": TEXT.replace("0.001", "1e-3"),
    "torch prefix": TEXT.replace("dtype: float32", "dtype: torch.float32"),
}


@pytest.mark.parametrize("name", SAME)
def test_other_spellings_read_the_same(name, tmp_path):
    assert replace(read_text(tmp_path, SAME[name]), comments={}) == files.read(SAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format: 1", "format: 4", "upgrade stridefuzz"),
        ("format: 1", "```yaml\nformat: 1", "Markdown fence"),
        ("  outputs:", "\toutputs:", "tabs"),
        ("kind: value", "kind:\xa0value", "no-break space"),
        ("kind: value", "kind: wrong", "unknown kind"),
        ("y = add(", "y = adder(", "unknown op 'adder'; did you mean"),
        ("y = add(", "y = add((", "cannot parse step"),
        ("  outputs:", "  output:", "unknown key 'output'"),
        ("severity: bug", "kind: value", "appears twice"),
        ("severity: bug", "severity: !!python/name:os.getcwd ''", "tags are not allowed"),
        ("severity: bug", "severity: [&a x, *a]", "aliases are not allowed"),
        ("severity: bug", "severity: " + "[" * 100_000, "nest"),
        ("shape: [3, 2]", "shape: [3000000, 2000000]", "exceed"),
        ("y = add(v, a, alpha=s)", "y = zeros([1000000, 1000000])", "y exceeds"),
        ("y = add(v, a, alpha=s)", "y = expand(a, [1000000000, 3])", "y exceeds"),
        ("y = add(v, a, alpha=s)", "y = s ** 99999999999", "y exceeds"),
        ("y = add(v, a, alpha=s)", "y = 'a' * 8000000000", "takes names and numbers"),
        ("y = add(v, a, alpha=s)", "y = add(v, 0x" + "f" * 4000 + ")", "more than 1024 bits"),
        ("upstream: a note", "upstream: 0x" + "f" * 4000, "too many digits"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_file_gets_its_line_and_cause(old, new, cause, tmp_path):
    line = TEXT[: TEXT.index(old)].count("\n") + 1
    with pytest.raises(UsageError, match=rf"file.yaml:{line}: .*{cause}"):
        read_text(tmp_path, TEXT.replace(old, new, 1))


@given(st.integers(0, len(TEXT)), st.integers(0, 30), st.text(":-[]{},'\n 1x#", max_size=4))
def test_damage_anywhere_is_a_clear_error_or_harmless(tmp_path_factory, at, cut, insert):
    try:
        record = read_text(tmp_path_factory.getbasetemp(), TEXT[:at] + insert + TEXT[at + cut :])
    except UsageError as error:
        assert "file.yaml:" in str(error)
    else:
        assert record.program.outputs


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6) | st.dates(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@settings(max_examples=150)
@given(st.data(), JUNK)
def test_any_value_anywhere_is_a_clear_error_or_can_be_shown(tmp_path_factory, data, junk):
    holder = document = yaml.safe_load(TEXT)
    while True:
        key = data.draw(
            st.sampled_from(list(holder if type(holder) is dict else range(len(holder))))
        )
        if type(holder[key]) not in (dict, list) or not holder[key] or data.draw(st.booleans()):
            break
        holder = holder[key]
    holder[key] = junk
    try:
        record = read_text(tmp_path_factory.getbasetemp(), yaml.safe_dump(document))
    except UsageError as error:
        assert "file.yaml:" in str(error)
    else:
        assert "<html" in page({SAMPLE: record}, [], None, [])
        assert read_text(tmp_path_factory.getbasetemp(), files.to_text(record, SAMPLE))


def test_a_killed_writers_draft_is_removed_and_a_live_ones_is_not(tmp_path):
    dead, alive = (tmp_path / f".a.yaml.{pid}.tmp" for pid in (999_999_999, os.getpid()))
    for draft in (dead, alive):
        draft.write_text("half")
    remove_drafts(tmp_path)
    assert list(tmp_path.iterdir()) == [alive]


def test_notes_and_comments_survive_a_rewrite(tmp_path):
    text = "# fïrst 😀\n" + TEXT.replace("  body:", "  body:  # why?") + "mine: 'a # b'\n# last\n"
    rewritten = files.to_text(read_text(tmp_path, text), SAMPLE)
    assert [line for line in rewritten.splitlines() if "#" in line] == [
        "# fïrst 😀",
        "# why?",
        "mine: 'a # b'",
        "# last",
    ]


def test_the_replay_command_holds_no_path_of_this_machine(tmp_path, monkeypatch):
    (here := tmp_path / "here").mkdir()
    monkeypatch.chdir(here)
    inside = files.replay_command(here / "out/my crashes/a.yaml", Target())
    outside = files.replay_command(tmp_path / "crashes/minor/a.yaml", Target("m:f"))
    assert inside == "python -m fuzz replay 'out/my crashes/a.yaml'"
    assert outside == "python -m fuzz replay crashes/minor/a.yaml --backend m:f"
