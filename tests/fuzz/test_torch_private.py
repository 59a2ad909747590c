"""Each use of torch's private API that no other test would notice going quiet."""

import re
import subprocess
import sys

import torch
from filelock import FileLock

from fuzz import torch_private
from fuzz.store import files
from fuzz.torch_private.dispatch import calls_of
from strategies.generator.configs import OPTIONS
from tests.support.command import ROOT


def test_private_modules_are_imported_in_one_place_and_the_interpreters_hooks_in_another():
    sources = [
        path for package in ("fuzz", "strategies") for path in (ROOT / package).rglob("*.py")
    ]
    importers = {
        p.parent.name for p in sources if re.search(r"(from|import) torch\._", p.read_text())
    }
    assert importers == {"torch_private", "triton_interpreter", "simulated_gpu"}


def test_eager_can_run_after_compiled_code_has_raised_within_a_transform(tester_for):
    record = files.read(ROOT / "crashes/error-mv-log_softmax-30619e.yaml")
    verdict = tester_for(record.target.backend).alone(record.program)
    assert not verdict.is_mishap, verdict.skipped


def test_a_composite_op_is_heard_as_its_parts():
    x = torch.ones(2, 2)
    assert [call.name for call, _ in calls_of(lambda: x @ x)] == ["mm"]


def test_compiles_are_announced():
    events = []
    torch_private.reset_compiler()
    torch_private.watch_compiles(lambda: events.append("start"), lambda: events.append("end"))
    torch.compile(lambda x: x + 1, backend="eager")(torch.ones(1))
    torch_private.reset_compiler()
    assert events == ["start", "end"]


def test_guards_go_untimed_but_still_guard():
    torch_private.reset_compiler()
    function = torch.compile(lambda x: x + 1, backend="eager", dynamic=False)
    with torch_private.untimed_guards():
        function(torch.ones(1))
    assert torch._dynamo.utils.get_compilation_metrics()[-1].guard_latency_us == 0
    assert torch_private.unless_recompiled(lambda: function(torch.ones(2))) is None


def test_the_options_that_are_drawn_exist():
    drawn = [key for option in OPTIONS for key in option]
    assert torch_private.unknown_options([*drawn, "cpp.simdlen", "nonsense"]) == ["nonsense"]
    assert torch_private.mode_options("max-autotune-no-cudagraphs")["max_autotune"]


def test_a_half_written_header_is_removed_unless_it_is_being_built(tmp_path, monkeypatch):
    assert torch_private.header_folder().name == "precompiled_headers"
    monkeypatch.setattr(torch_private, "header_folder", lambda: tmp_path)
    (tmp_path / "locks").mkdir()
    for name, start in {"whole": b"gpch+014", "killed": b"gpcWrite", "busy": b"gpcWrite"}.items():
        (tmp_path / f"{name}.h.gch").write_bytes(start)
    with FileLock(tmp_path / "locks/busy.lock"):
        torch_private.remove_broken_headers()
    assert sorted(path.name for path in tmp_path.glob("*.gch")) == ["busy.h.gch", "whole.h.gch"]


def test_preloading_imports_the_code_generator_and_starts_no_gpu():
    script = (
        "import sys, torch; from fuzz import torch_private; torch_private.preload_inductor(); "
        "print('torch._inductor.codegen.triton' in sys.modules, torch.cuda.is_initialized())"
    )
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert output.split() == ["True", "False"]


def test_views_know_their_base():
    base = torch.ones(3)
    assert torch_private.is_view(base[1:]) and not torch_private.is_view(base)
    assert torch_private.view_base(base[1:]) is torch_private.view_base(base) is base


def test_pytorchs_own_check_gives_a_verdict():
    assert torch_private.dynamo_same(torch.ones(2), torch.ones(2), torch.ones(2).double())
    assert not torch_private.dynamo_same(torch.ones(2), torch.zeros(2), torch.ones(2).double())
