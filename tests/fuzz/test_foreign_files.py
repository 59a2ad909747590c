"""A crash file may come from anyone. What it holds stays text, and it writes nowhere."""

import ast
import re
from dataclasses import replace

import pytest
import yaml

from fuzz.cli import main
from fuzz.report.issue import Reproducer, issue_text
from fuzz.report.page import page
from fuzz.results.experiment import Layer, Switch
from fuzz.results.verdict import Target
from fuzz.store import files
from fuzz.torch_private.workarounds import workaround
from strategies.model.program import Settings
from tests.support.command import ROOT, run

SAMPLE = ROOT / "tests/data/format-2.yaml"
PAYLOADS = [
    "\x1b[31m\x1b]0;title\x07\r\x9b\u2028\nworkaround  injected()\n```\n# injected",
    "'); injected(); ('",
    '"); injected(); ("',
    ", x); injected(); dict(x=0",
]


def planted(value, payload):
    """Copies of a document, each with the payload in one of its texts or keys."""
    if isinstance(value, str):
        yield value + payload
    elif isinstance(value, list):
        for number, item in enumerate(value):
            yield from (
                [*value[:number], new, *value[number + 1 :]] for new in planted(item, payload)
            )
    elif isinstance(value, dict):
        yield value | {payload: payload} | {"workaround": "injected()"}
        for key, item in value.items():
            yield from (value | {key: new} for new in planted(item, payload))


def has_code(python):
    return any(getattr(node, "id", "") == "injected" for node in ast.walk(ast.parse(python)))


@pytest.mark.parametrize("payload", PAYLOADS)
def test_no_text_of_a_file_becomes_code_or_an_escape(payload, tmp_path, capsys):
    sample = yaml.safe_load(SAMPLE.read_text()) | {"upstream": "a", "wont_fix": "b"}
    del sample["other_programs"]
    path, opened = tmp_path / "a.yaml", 0
    for document in planted(sample, payload):
        path.write_text(yaml.safe_dump(document))
        printed = {}
        for command in ("list", "show", "export"):
            code, output = main([command, str(path)]), capsys.readouterr()
            printed[command] = output.out if code == 0 else ""
            assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028]", output.out + output.err)
        assert not has_code(printed["export"])
        assert not any(map(has_code, re.findall(r"^workaround +(.*)", printed["show"], re.M)))
        if printed["export"]:
            opened += 1
            issue = issue_text(files.read(path), Reproducer(printed["export"], "", True), {}, "")
            assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028]", issue)
    assert opened > 20


@pytest.mark.parametrize("layer", Layer)
def test_a_cure_that_names_nothing_in_torch_has_no_workaround_of_its_own(layer):
    switch = Switch(layer, "aten.neg.default" + PAYLOADS[-1])
    assert "injected" not in workaround(switch, "value", Settings())


def test_a_script_imports_a_module_only_if_the_user_has_named_it(tmp_path, capsys):
    record = replace(files.read(SAMPLE), target=Target("this:s"), others=())
    files.write(path := tmp_path / "a.yaml", record)
    assert main(["export", str(path)]) == 2 and "add --backend this:s" in capsys.readouterr().err
    assert main(["export", str(path), "--backend=this:s"]) == 0
    assert "import this" in capsys.readouterr().out
    assert "import this" not in page({path: record}, [], None, [])
    assert "import this" in page({path: record}, [], None, [], asked=["this:s"])


def test_no_option_makes_a_replay_write_into_the_working_folder(tmp_path):
    record, settings = files.read(SAMPLE), Settings(options={"trace.enabled": True})
    record = replace(record, program=replace(record.program, settings=settings), others=())
    files.write(tmp_path / "a.yaml", record)
    assert run("replay", "a.yaml", cwd=tmp_path).returncode in (0, 1)
    assert [path.name for path in tmp_path.iterdir()] == ["a.yaml"]
