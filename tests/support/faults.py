"""torch.compile backends with a planted fault: `--backend tests.support.faults:NAME`."""

import ctypes
import os
import signal
import time
from dataclasses import dataclass

import torch
from torch.overrides import TorchFunctionMode

from fuzz import torch_private
from strategies.model.ops import OPS


class Intercept(TorchFunctionMode):
    def __init__(self, faults):
        super().__init__()
        self.faults = faults

    def __torch_function__(self, func, types, args=(), kwargs=None):
        def right():
            return func(*args, **(kwargs or {}))

        fault = self.faults.get(getattr(func, "__name__", ""))
        return fault(right, *args) if fault else right()


def backend_of(faults):
    def backend(graph, example_inputs):
        def run(*args):
            with Intercept(faults):
                return graph(*args)

        return run

    return backend


@dataclass
class Planted:
    """A fault in `op`, with a program that shows it and the kind that it must be given."""

    op: str
    fault: object
    kind: str
    body: str
    inputs: dict


PLANTED = {}


def plant(op, kind, body, **inputs):
    """Make a function the fault of `op`. It gets `right`, which runs the op, and the operands."""

    def register(fault):
        PLANTED[fault.__name__] = Planted(op, fault, kind, body, inputs)
        return backend_of({op: fault})

    return register


def changed(result, change):
    """The result with its layout and history, and other values."""
    result.data.copy_(change(result.detach()))
    return result


def last_element(change):
    def apply(values):
        flat = values.flatten().clone()
        flat[-1:] = change(flat[-1:])
        return flat.view(values.shape)

    return apply


@plant("squeeze", "shape", "y = squeeze(x)", x="float32 3x1")
def size_one_survives(right, x, *_):
    return x[...]


@plant("amax", "shape", "y = amax(x, dim=0)", x="float32 3x4")
def extra_dimension(right, *_):
    return right()[None]


@plant("cumsum", "dtype", "y = cumsum(x, dim=0)", x="int8 5")
def narrow_accumulator(right, x, *_):
    return right().to(x.dtype)


@plant("tanh", "dtype", "y = tanh(x)", x="float16 5")
def half_stays_wide(right, *_):
    result = right()
    return result.float() if result.dtype == torch.float16 else result


@plant("abs", "stride", "y = abs(x)", x="float32 3x4 transposed")
def layout_lost(right, *_):
    return right().contiguous()


@plant("expand", "stride", "v = neg(x); y = expand(v, [4, 3])", x="float32 1x3")
def zero_stride_lost(right, *_):
    return right().contiguous()


@plant("select", "stride", "y = select(x, 0, 1)", x="float32 2x1 zeros")
def offset_lost(right, x, *_):
    result = right()
    return x.as_strided(result.shape, result.stride(), 0)


@plant("ceil", "stride", "y = ceil(x)", x="float32 64")
def storage_too_short(right, *_):
    result = right()
    result.untyped_storage().resize_(result.nbytes // 2)
    return result


@plant("add", "value", "y = add(x, a)", x="float32 1001 random", a="float32 1001 random")
def vector_tail(right, x, *_):
    result = right()
    return changed(result, last_element(torch.zeros_like)) if result.numel() % 8 else result


@plant("exp", "value", "v = exp(x); y = mul(v, 3)", x="float32 40 random")
def slightly_off(right, *_):
    result = right()
    return changed(result, lambda v: v * 1.001) if result.dtype == torch.float32 else result


@plant("sum", "value", "y = sum(x, dim=1)", x="float32 4x300 random")
def slightly_off_sum(right, *_):
    return changed(right(), lambda values: values * 1.001)


@plant("mean", "value", "y = mean(x, dim=0)", x="bfloat16 9x5")
def mean_drops_a_term(right, x, *_):
    return x[:-1].sum(0) / len(x)


@plant("mul", "value", "y = mul(x, a)", x="float32 9", a="float32 9")
def one_ulp_on_exact(right, *_):
    return changed(right(), lambda values: values.nextafter(values * 2))


@plant("sub", "value", "y = sub(x, a)", x="int64 9 huge", a="int64 9")
def integers_through_double(right, x, other):
    return (x.double() - other.double()).long()


@plant("relu", "value", "y = relu(x)", x="float32 64 special")
def nan_lost(right, *_):
    return changed(right(), lambda values: values.nan_to_num(0, torch.inf, -torch.inf))


@plant("argmax", "value", "y = argmax(x)", x="float32 6 zeros")
def last_of_ties(right, x, *_):
    return x.numel() - 1 - x.flatten().flip(0).argmax()


@plant("sort", "value", "v, y = sort(x, stable=True)", x="int32 6 zeros")
def stable_sort_is_not(right, *_):
    values, indices = right()
    return values, indices.flip(0)


@plant("topk", "value", "v, y = topk(x, 3)", x="float32 6 zeros")
def tied_index_twice(right, *_):
    values, indices = right()
    return values, torch.zeros_like(indices)


@plant(
    "clamp",
    "value",
    "v = to(x, float32); w = interpolate(v, size=[50, 70], mode='bicubic', antialias=True); "
    "c = clamp(w, 0, 255); r = round(c); y = to(r, uint8)",
    x="uint8 1x3x19x23 random",
)
def resize_clamp_dropped(right, x, *_):
    return x.clone()


@plant("flip", "value", "y = flip(x, [0])", x="float16 7")
def reversed_view_misread(right, x, *_):
    return changed(right(), lambda values: x.detach())


@plant("floor_divide", "value", "y = floor_divide(x, 2)", x="int32 9")
def rounds_toward_zero(right, x, other):
    return torch.div(x, other, rounding_mode="trunc")


@plant("softmax", "value", "y = softmax(x, dim=1)", x="float32 4x9 random")
def slightly_off_softmax(right, *_):
    return changed(right(), lambda values: values * 1.001)


@plant("clone", "alias", "y = clone(x)", x="float32 5")
def copy_elided(right, x, *_):
    return x.view_as(x)


@plant("transpose", "alias", "y = transpose(x, 0, 1)", x="float32 3x4")
def alias_lost(right, *_):
    result = right()
    copy = torch.empty_strided(result.shape, result.stride(), dtype=result.dtype)
    return copy.copy_(result) if 0 not in result.stride() else result


@plant("sin", "mutation", "y = sin(x)", x="float32 5")
def operand_overwritten(right, x, *_):
    result = right()
    if 0 not in x.stride():
        changed(x, torch.ones_like)
    return result


@plant("add_", "mutation", "add_(x, 1); y = size(x, 0)", x="float32 5")
def write_lost(right, x, *_):
    return x


@plant("mul_", "mutation", "mul_(x, 2); y = neg(x)", x="float32 6 stepped")
def writes_between_elements(right, x, *_):
    x.as_strided([1], [1], 1).fill_(99)
    return right()


@plant("zero_", "mutation", "zero_(x); y = neg(x)", x="float32 5")
def writes_past_the_end(right, x, *_):
    ctypes.memset(x.data_ptr() + x.nbytes, 0, 4)
    return right()


@plant("sigmoid", "gradient", "y = sigmoid(x)", x="float32 9 random grad")
def gradient_slightly_off(right, *_):
    result = right()
    if result.requires_grad:
        result.register_hook(lambda grad: grad * 1.01)
    return result


@plant("cos", "gradient", "y = cos(x)", x="float32 9 grad")
def gradient_cut(right, *_):
    return right().detach()


@plant("roll", "gradient", "v = roll(x, 1); y = mul(v, a)", x="float16 9 grad", a="float16 9")
def gradient_not_rolled_back(right, x, *_):
    return changed(x.clone(), lambda values: right().detach())


@plant("tril", "error", "y = tril(x)", x="float32 3x3")
def raises(right, x, *_):
    raise ValueError(f"no kernel for shape {tuple(x.shape)}")


@plant("erf", "crash", "y = erf(x)", x="float32 3")
def segfaults(right, *_):
    os.kill(os.getpid(), signal.SIGSEGV)


@plant("atan", "crash", "y = atan(x)", x="float32 3")
def aborts(right, *_):
    os.abort()


@plant("log", "hang", "y = log(x)", x="float32 3")
def never_returns(right, *_):
    time.sleep(10_000)


TEN = (
    "extra_dimension",
    "half_stays_wide",
    "layout_lost",
    "slightly_off",
    "nan_lost",
    "copy_elided",
    "operand_overwritten",
    "gradient_slightly_off",
    "raises",
    "segfaults",
)
ten_faults = backend_of({PLANTED[name].op: PLANTED[name].fault for name in TEN})


def only_in_company(graph, example_inputs):
    """Wrong only where one graph holds both a `sin` and a `cos`."""
    names = {getattr(node.target, "__name__", "") for node in graph.graph.nodes}
    faults = {"sin": lambda right, *_: right() + 1} if {"sin", "cos"} <= names else {}
    return backend_of(faults)(graph, example_inputs)


def writes_through_windows(graph, example_inputs):
    """`neg` is wrong where one graph holds an `unfold` and any write."""
    names = {getattr(node.target, "__name__", node.target) for node in graph.graph.nodes}
    writes = any(name in OPS and OPS[name].writes for name in names)
    faults = {"neg": lambda right, *_: right() + 1} if writes and "unfold" in names else {}
    return backend_of(faults)(graph, example_inputs)


def fails_on_doubles(graph, example_inputs):
    """Raises outside the graph, as a wrapper would, and says nothing of which input it was."""

    def check(tensor):
        assert tensor.dtype != torch.float64

    return lambda *args: (list(map(check, args)), graph(*args))[1]


def never_compiles(graph, example_inputs):
    raise RuntimeError("the toolchain is broken")


unchecked_index = backend_of({"index_select": lambda right, x, dim, index: x[index % len(x)]})
killed = backend_of({"neg": lambda *_: os.kill(os.getpid(), signal.SIGKILL)})
half_cos_and_any_neg = backend_of(
    {
        "cos": lambda right, x: right() + (x.dtype == torch.float16),
        "neg": lambda right, x: right() + 1,
    }
)
two_faults_in_cos = backend_of(
    {"cos": lambda right, x: right() + (x.itemsize == 2 or not x.is_contiguous())}
)
two_faults_by_size = backend_of({"cos": lambda right, x: right() + (not 1 < x.numel() < 30)})
two_faults_by_dtype = backend_of(
    {"cos": lambda right, x: right() + (x.dtype == torch.float64 or x.numel() == 1)}
)
three_ops_wrong = backend_of(dict.fromkeys(("neg", "add", "floor"), lambda right, *_: right() + 1))


def every_other_time(graph, example_inputs):
    """Wrong on every other compile, counted across processes in the file at `COUNTER_FILE`."""
    with open(os.environ["COUNTER_FILE"], "a") as counter:
        wrong = counter.tell() % 2 == 0
        counter.write(".")
    return backend_of({"neg": lambda right, x: right() + wrong})(graph, example_inputs)


def declines(graph, example_inputs):
    raise NotImplementedError("no lowering for this")


def wrong_everywhere(graph, example_inputs):
    return lambda *args: [output + 1 for output in graph(*args)]


def names_a_node(graph, example_inputs):
    for node in graph.graph.nodes:
        if node.target is torch.tril:
            raise RuntimeError(f"cannot lower node {node.name}")
    return graph


def stale_results(graph, example_inputs):
    first = []

    def run(*args):
        first[:] = first or graph(*args)
        return first

    return run


calls_no_kernel = backend_of({"neg": lambda right, x: torch.softmax(x, 0)})
tanh_gradient = backend_of({"tanh": PLANTED["gradient_slightly_off"].fault})


def inductor_with_wrong_relu(graph, example_inputs):
    """Inductor itself, generating wrong kernels for `relu` on any device but Apple's."""
    if any(getattr(value, "is_mps", False) for value in example_inputs):
        return backend_of({"relu": lambda right, *_: right() + 1})(graph, example_inputs)
    with torch_private.miscompiled_relu("cpp"), torch_private.miscompiled_relu("triton"):
        return torch_private.lookup_backend("inductor")(graph, example_inputs)


_trampled = []
sin_tramples_cos = backend_of(
    {
        "sin": lambda right, x: _trampled.append(True) or right(),
        "cos": lambda right, x: os.abort() if _trampled else right(),
    }
)
relu_raises = backend_of({"relu": PLANTED["raises"].fault})


def lacks_threads(graph, example_inputs):
    if torch.get_num_threads() > 1:
        raise OSError("libgomp.so.1: cannot open shared object file")
    return graph


def _short_of_memory(right, *args):
    raise MemoryError


def _wrong_and_then(failure):
    """A wrong `exp` on finite values, and `failure` on the special ones, which come last."""

    def fault(right, x):
        return right() + 1 if x.isfinite().all() else failure()

    return backend_of({"exp": fault, "cos": _short_of_memory})


wrong_then_raises = _wrong_and_then(lambda: 1 / 0)
wrong_then_crashes = _wrong_and_then(os.abort)
wrong_then_out_of_memory = _wrong_and_then(lambda: _short_of_memory(None))


def ignores_offset(graph, inputs):
    """It counts on a first argument at the start of its storage, which no guard promises."""
    return lambda first, *rest: graph(first.as_strided(first.shape, first.stride(), 0), *rest)


def loses_writes_to_scalars(graph, inputs):
    def run(*args):
        graph(*(arg.clone() if not arg.dim() else arg for arg in args))
        return graph(*(arg.clone() for arg in args))

    return run
