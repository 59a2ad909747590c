"""`import` of what goes beyond a flat chain, and its check against the original."""

import re
import textwrap

import pytest
import torch

from fuzz.importer.case import read_case
from fuzz.oracle.reference import Reference
from fuzz.store import files
from fuzz.system.errors import UsageError
from strategies.model import eager
from strategies.model.features import constructs
from strategies.model.trees import tensors_of
from tests.support.command import FAULTS, run

HEADER = """\
import random
import torch
import torch.autograd.forward_ad as forward
from torch import nn
from torch._higher_order_ops import scan
from torch.func import grad, hessian, jvp, vjp, vmap
from torch.utils.checkpoint import checkpoint

def inputs():
    return [(torch.randn(3, 2, requires_grad=True),) for _ in range(2)]
"""

needs_redispatch = pytest.mark.skipif(
    not hasattr(torch.overrides, "redispatch_function"), reason="needs newer torch"
)

CASES = {
    "no_grad autocast": """
        def fn(x):
            with torch.no_grad():
                a = x * 2
                with torch.autocast("cpu"):
                    b = a @ a.T
            return x * a, b
    """,
    "under-autocast autocast": """
        def around():
            return torch.autocast("cpu", torch.float16)
        def fn(x):
            with torch.autocast("cpu", enabled=False):
                wide = x @ x.T
            return wide, x @ x.T
    """,
    "under-inference_mode module": """
        around = torch.inference_mode
        fn = nn.Sequential(nn.Linear(2, 2), nn.BatchNorm1d(2)).eval()
    """,
    "module item": "fn = nn.BatchNorm1d(2, momentum=None)",
    "cond": """
        def fn(x):
            return torch.cond(x.sum() > 0, lambda t: (t.sin(), x + 1), lambda t: (-t, t * t), [x])
    """,
    "while_loop no_grad": """
        @torch.no_grad()
        def fn(x):
            count = torch.zeros(())
            def body(i, t):
                count.add_(1)
                return i + 1, t * 2
            return torch.while_loop(lambda i, t: i < 3, body, (torch.tensor(0), x))[1], count
    """,
    "scan": """
        def fn(x):
            return scan(lambda c, row: (c + row, {"y": c * row}), torch.ones(2), x, reverse=True)
    """,
    "vmap grad": """
        per_row = vmap(grad(lambda w, row: (w * row).sin().sum()), in_dims=(None, 0), out_dims=1)
        def fn(x):
            return per_row(x[0], x)
    """,
    "jacfwd jacrev": "fn = hessian(lambda x: x.pow(3).sum())",
    "jvp": "def fn(x): return jvp(torch.exp, (x,), (x * 2,))",
    "forward_ad": """
        def fn(x):
            with forward.dual_level():
                return forward.unpack_dual(forward.make_dual(x, x + 1).sin() * x).tangent
    """,
    "checkpoint": "def fn(x): return checkpoint(torch.mul, x.cos(), 3, use_reentrant=False)",
    "autograd_function": """
        class Gate(torch.autograd.Function):
            @staticmethod
            def forward(ctx, x, scale):
                ctx.save_for_backward(x > 0)
                ctx.scale = scale
                return x * scale
            @staticmethod
            def backward(ctx, g):
                return g * ctx.saved_tensors[0] / ctx.scale, None
        def fn(x):
            return Gate.apply(x, 4)
    """,
    "graph_break uncompiled graph-breaks": """
        @torch.compiler.disable
        def double(t):
            t.mul_(2)
        def fn(x):
            y = x + 1
            torch._dynamo.graph_break()
            double(y[0])
            return y
    """,
    "custom_op": """
        @torch.library.custom_op("tests::fill_from", mutates_args=["to"])
        def fill_from(of: torch.Tensor, to: torch.Tensor, scale: int) -> torch.Tensor:
            to[0] = of[1] * scale
            return to + 1
        def fn(x):
            y = x.detach().clone()
            return x + fill_from(x.detach(), y, 3), y
    """,
    "nonzero": "def fn(x): return x * (x > 0).nonzero().size(0)",
    "item cond": """
        def fn(x):
            (count,) = (x > 0).sum()[None].tolist()
            torch._check(count >= 0)
            return torch.cond(x.size(0) > 2, torch.sin, torch.cos, [x]) * count
    """,
    "invariant": "def fn(x): return x + torch.randperm(2).sort().values",
}


def case_file(folder, text):
    (folder / "case.py").write_text(HEADER + textwrap.dedent(text) + "\n")
    return folder / "case.py"


needs_writes_and_scan = pytest.mark.skipif(
    torch.__version__ < "2.13",
    reason="torch's own while_loop refuses a write, and its scan loses gradients",
)
NEEDS = {"custom_op": needs_redispatch} | dict.fromkeys(
    ("while_loop no_grad", "scan"), needs_writes_and_scan
)


@pytest.mark.parametrize("used", [pytest.param(k, marks=NEEDS.get(k, ())) for k in CASES])
def test_the_program_has_the_construct_and_does_what_the_case_does(used, tmp_path):
    path = case_file(tmp_path, textwrap.dedent(CASES[used]) + "\nbackward = True")
    files.write(tmp_path / "out.yaml", read_case(path).record)
    program = files.read(tmp_path / "out.yaml", check_ops=True).program
    assert constructs(program) == set(used.split())
    torch.manual_seed(0)
    exec(path.read_text(), case := {})
    torch.manual_seed(0)
    calls, given = case["inputs"](), next(iter(program.calls[0].inputs))
    for (x,), values in zip(calls, eager.run(program), strict=True):
        with case.get("around", torch.enable_grad)():
            expected = tensors_of(case["fn"](x))
        eager.back_propagate(expected[:1])
        torch.testing.assert_close([values[name] for name in program.outputs], expected)
        torch.testing.assert_close(values[given].grad, x.grad)
    Reference(program, program.call(1), 0)


def test_the_route_and_every_sort_of_option_are_kept(tmp_path):
    text = """
        import torch._inductor.config
        torch._inductor.config.freezing = True
        route = "aoti"
        options = {"cpu_backend": "cpp", "post_grad_fusion_options": {"decompose_mm_pass": {}}}
        compile_options = {"options": options}
        fn = torch.nn.Tanh()
    """
    record = read_case(case_file(tmp_path, text)).record
    assert record.target.backend == "aoti"
    assert record.program.settings.options == {
        "freezing": True,
        "cpu_backend": "cpp",
        "post_grad_fusion_options": {"decompose_mm_pass": {}},
    }
    assert not torch._inductor.config.freezing


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def fn(x): return vjp(torch.sin, x)[0]", r"case.py:\d+: cannot express `vjp`"),
        (
            "def fn(x): return torch._higher_order_ops.map(torch.sin, x.detach())",
            "no region stands for this control flow",
        ),
        ("fn = torch.nn.Tanh()\ndef before_call(n): pass", "what the caller does between calls"),
        ("fn = torch.nn.Tanh()\nroute = 'onnx'", "`route` must be one of export, aoti"),
        (
            "def inputs(): return [(torch.ones(n),) for n in (2, 3)]\n"
            "def fn(x): return [x + 1, x - 1].pop(len(x) % 2)",
            "Python picks it anew in each call",
        ),
    ],
)
def test_a_refusal_names_what_cannot_be_held(text, message, tmp_path):
    with pytest.raises(UsageError, match=message):
        read_case(case_file(tmp_path, text))


def test_what_a_custom_op_loses_is_named_with_its_line(tmp_path):
    text = """
        @torch.library.custom_op("lost::twice", mutates_args=())
        def twice(x: torch.Tensor) -> torch.Tensor:
            return x * 2
        def inputs(): return (torch.ones(2),)
        def fn(x):
            return twice(x)
    """
    path = case_file(tmp_path, text)
    line = path.read_text().splitlines().index("    return twice(x)") + 1
    (doubt,) = read_case(path).doubts
    assert re.match(rf"the fake function .* `lost.twice.*\(line {line}\)", doubt)


# The recording sees this Python give False, and compiled code sees it give True.
PYTHON_ONLY = """
    compile_options = {"backend": "eager"}
    def fn(x):
        return x + torch.compiler.is_dynamo_compiling()
"""


@pytest.mark.slow
def test_a_program_that_agrees_where_its_original_does_not_is_refused(tmp_path):
    done = run("import", case_file(tmp_path, PYTHON_ONLY), "-o", "out.yaml", cwd=tmp_path)
    assert done.returncode == 2
    assert "but its program agrees with eager. What was lost" in done.stderr
    assert re.search(r"every torch call of `fn` was kept \(line \d+\)", done.stderr)
    assert not (tmp_path / "out.yaml").exists()


@pytest.mark.slow
def test_a_program_that_diverges_as_its_original_does_is_written(tmp_path):
    text = f"""
        compile_options = {{"backend": "{FAULTS}:tanh_gradient"}}
        backward = True
        fn = nn.Sequential(nn.Linear(2, 2), nn.BatchNorm1d(2), nn.Tanh())
    """
    done = run("import", case_file(tmp_path, text), "-o", "out.yaml", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    flags = ["--backend", f"{FAULTS}:tanh_gradient"]
    assert "gradient" in run("replay", "out.yaml", *flags, cwd=tmp_path).stdout
