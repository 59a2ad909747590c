"""`import`: Python as people write it."""

import textwrap

import pytest
import torch

from fuzz.importer.case import read_case
from fuzz.oracle.reference import Reference
from fuzz.store import files
from fuzz.system.errors import UsageError
from strategies.model import eager, memory, source

HEADER = "import math, torch\nimport torch.nn.functional as F\n"
INPUTS = "torch.randn(4, 4).t(), torch.randint(1, 4, (4,)), 0.5"


def imported(folder, body, inputs=INPUTS, extra=""):
    """The program as it comes back from its file, and the case's own namespace."""
    lines = textwrap.indent(body.replace("; ", "\n"), "    ")
    text = f"{HEADER}def fn(x, i, s):\n{lines}\ndef inputs():\n    return {inputs}\n{extra}\n"
    (folder / "case.py").write_text(text)
    files.write(folder / "out.yaml", read_case(folder / "case.py").record)
    case = {}
    exec(text, case)
    return files.read(folder / "out.yaml", check_ops=True).program, case


@pytest.mark.parametrize(
    ("body", "ops"),
    [
        ("return (2 - x) * s + 2 / x - x ** 2 % 3", "rsub mul py_truediv add pow remainder sub"),
        (
            "return 2 ** x, x // 2, 7 % i, -x @ x, abs(x)",
            "py_pow floor_divide py_mod neg matmul abs",
        ),
        ("return ~(i << 1) & i, x >= 0", "bitwise_left_shift bitwise_not bitwise_and ge"),
        ("return (i >> 1) | (1 ^ i)", "bitwise_right_shift bitwise_xor bitwise_or"),
        (
            "x += 1; x *= x.clone(); i //= 2; i &= 1; return x",
            "add_ clone mul_ floor_divide_ bitwise_and_",
        ),
        (
            "x[0] += 1; x[x > 0] = s; return x[i, None, ...]",
            "getitem add_ setitem gt setitem getitem",
        ),
        (
            "return x.permute(1, 0).reshape(2, 8).flip(0, 1).repeat(1, 2).T",
            "permute reshape flip repeat T",
        ),
        ("return x.half().to('cpu', torch.int8).type(torch.bool).cpu()", "to to to to"),
        (
            "return x.max(0).values, torch.max(x, x), x.clip(0).where(x > 1, x)",
            "max max clamp gt where",
        ),
        (
            "return F.relu(x.clone(), inplace=True), F.softmax(x, -1), x.softmax(0)",
            "clone relu_ softmax softmax",
        ),
        ("return F.max_pool1d(x, 2, return_indices=True), F.pad(x, (1, -1))", "max_pool1d pad"),
        (
            "return torch.linalg.norm(x), torch.special.expit(x), F.logsigmoid(x)",
            "linalg_norm sigmoid logsigmoid",
        ),
        ("return x * (1 - s) + x.shape[0], torch.ones(2, device=x.device)", "py_sub mul add ones"),
        ("torch.add(x, 1, out=x); return {'k': torch.cat(x.split(1))}", "add split cat"),
        ("return torch.ops.aten.tril.default(x, 1), x.unfold(0, 2, 1), x.data", "tril unfold data"),
        ("return torch.where(condition=x > 0, input=x, other=s), x.eq(other=1)", "gt where eq"),
        ("return x.polygamma(1), torch.nn.Softmax()(x)", "polygamma softmax"),
        ("return torch.embedding(x, i), F.embedding(i, x)", "torch_embedding embedding"),
        ("return x[:3].cross(x[1:])", "getitem getitem torch_cross"),
        ("return x.type(torch.IntTensor), x.sum(dtype=float)", "to sum"),
        ("F.elu_(x); torch._foreach_div_([x], 2); return x", "elu _foreach_div_"),
        ("return torch.ops.aten.slice.Tensor(x, 0, 1, 3), torch.fft.rfft(x)", "slice rfft"),
        ("return x * float(i[0]) + math.sqrt(s)", "getitem item sym_float mul sym_sqrt add"),
    ],
)
def test_the_program_does_what_the_case_does(body, ops, tmp_path):
    program, case = imported(tmp_path, body)
    assert program.ops == ops.split()
    torch.manual_seed(0)
    result = case["fn"](*case["inputs"]())
    expected = eager.tensors_in(list(result.values()) if isinstance(result, dict) else result)
    exec(source.IMPORTS + source.function_source(program), made := {})
    given = eager.prepare(program.calls[0])
    for actual in (
        [eager.run(program)[0][name] for name in program.outputs],
        made["fn"](*(given[name] for name in program.parameters)),
    ):
        torch.testing.assert_close(
            actual, expected, rtol=0, atol=0, equal_nan=True, check_stride=True
        )
    Reference(program, program.calls[0], 0)


def test_keywords_are_spelt_as_the_tables_rules_read_them(tmp_path):
    program, _ = imported(tmp_path, "x.fill_(value=2); return x.median(axis=0, keepdims=True)")
    fill, median = program.body
    assert (fill.args[1], median.kwargs) == (2, {"dim": 0, "keepdim": True})


@pytest.mark.skipif(not hasattr(torch.overrides, "redispatch_function"), reason="needs newer torch")
def test_a_python_function_outside_the_table_is_recorded_by_its_parts(tmp_path):
    extra = "layer = torch.nn.MultiheadAttention(4, 2)"
    program, _ = imported(tmp_path, "return layer(x, x, x)[0]", extra=extra)
    assert {"linear", "softmax"} <= set(program.ops)


def test_no_grad_stops_the_gradient(tmp_path):
    body = "with torch.no_grad(): y = x * 2; return x * y"
    program, _ = imported(tmp_path, body, "torch.ones(1).requires_grad_(), 0, 0", "backward = True")
    assert eager.run(program)[0]["x"].grad.item() == 2


def test_inputs_keep_their_flags_and_what_they_share_with_globals(tmp_path):
    inputs = "(t := torch.ones(2).requires_grad_()).detach(), t, whole.conj().imag"
    extra = "whole = torch.ones(2, dtype=torch.cfloat)"
    program, _ = imported(tmp_path, "return x + i + s + whole", inputs, extra)
    values = eager.prepare(program.calls[0])
    assert (values["x"].requires_grad, values["i"].requires_grad) == (False, True)
    assert values["s"].is_neg() and memory.shares_storage(values["s"], values["whole"])


def test_builtins_on_sizes_and_scalars_follow_each_call(tmp_path):
    body = "return x * len(x) + max(i, 3) + int(abs(s)) + math.sqrt(x.stride(0))"
    program, case = imported(tmp_path, body, "[(torch.ones(n, n), n, -n / 2) for n in (2, 5)]")
    for values, args in zip(eager.run(program), case["inputs"](), strict=True):
        assert values[program.outputs[0]].equal(case["fn"](*args))


def test_inputs_keep_their_strides_offsets_and_sharing(tmp_path):
    inputs = (
        "(b := torch.arange(24.0).view(4, 6))[1:, ::2], b.view(torch.int32)[2], b[0].expand(2, 6)"
    )
    program, case = imported(tmp_path, "return x + 1, i + 1, s + 1", inputs)
    values = eager.prepare(program.calls[0])
    for name, expected in zip("xis", case["inputs"](), strict=True):
        torch.testing.assert_close(values[name], expected, check_stride=True)
        assert values[name].storage_offset() == expected.storage_offset()
        assert memory.shares_storage(values[name], values["x"])


def test_later_calls_keep_their_sizes_and_scalars_symbolic(tmp_path):
    inputs = "[(torch.ones(n, 2), None, n / 2) for n in (2, 3)]"
    program, _ = imported(
        tmp_path, "return x.view(x.shape[0] * 2) * s", inputs, "compile_options = {'dynamic': True}"
    )
    assert program.settings.dynamic
    assert [values[program.outputs[0]].tolist() for values in eager.run(program)] == [
        [1.0] * 4,
        [1.5] * 6,
    ]


def test_a_modules_weights_become_inputs(tmp_path):
    program, _ = imported(
        tmp_path, "return layer(x)", extra="layer = torch.nn.Linear(4, 2)\nbackward = True"
    )
    assert (program.ops, len(program.parameters), program.backward) == (["linear"], 3, True)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("y = x + 1; return y.to_sparse()", r"case.py:5: cannot express `to_sparse`"),
        ("x.real = x + 1; return x", "cannot express how `x` is changed"),
        ("return x if x.sum() > 0 else -x", r"case.py:4: cannot express `__bool__`"),
        ("return x + missing", r"case.py:4: running it raised NameError"),
        ("return (", r"case.py:\d+: running it raised SyntaxError"),
        ("return None", "neither returns nor writes"),
    ],
)
def test_what_cannot_be_expressed_gets_its_op_and_line(body, message, tmp_path):
    with pytest.raises(UsageError, match=message):
        imported(tmp_path, body)


def test_calls_that_take_different_paths_are_refused(tmp_path):
    with pytest.raises(UsageError, match="differs from one call to the next"):
        imported(
            tmp_path, "return x + 1 if s else x - 1", "[(torch.ones(1), 0, s) for s in (0, 1)]"
        )


def test_a_failure_of_the_recording_is_not_blamed_on_the_case(tmp_path, monkeypatch):
    monkeypatch.setattr("fuzz.importer.recorder.Recorder._add", lambda *_: 1 / 0)
    with pytest.raises(UsageError, match="it runs, but recording this line raised ZeroDivision"):
        imported(tmp_path, "return x.sin()")
