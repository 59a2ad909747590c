"""The steps that hold regions: contexts, control flow, transforms and ops of the user's own."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any

import torch
from torch import Tensor
from torch.autograd import forward_ad
from torch.utils.checkpoint import checkpoint

from strategies.model import memory
from strategies.model.ops.construct import Construct
from strategies.model.ops.op import Numerics, Op, ops
from strategies.model.ops.undefined import Undefined
from strategies.model.program import OVERWRITING, TIE

Results = tuple[Any, ...]
Function = Callable[..., Results]

MAX_ITERATIONS = 1000


def _entry(name: str, construct: Construct, **fields: Any) -> Op:
    return Op(f"region.{name}", None, Numerics.OPAQUE, construct=construct, **fields)


def _context(
    name: str, context: Callable[..., AbstractContextManager[Any]], spelling: str, **fields: Any
) -> Op:
    def run(region: Function, **keywords: Any) -> Results:
        with context(**keywords):
            return region()

    return _entry(name, Construct(run, spelling, context=context, followed_as=run), **fields)


def _autocast(device: str, **keywords: Any) -> AbstractContextManager[Any]:
    return torch.autocast(device, **keywords)


def _plain_call(region: Function, *operands: Any, **_: Any) -> Results:
    return region(*operands)


def _checkpoint(region: Function, *operands: Any, use_reentrant: bool) -> Results:
    return checkpoint(region, *operands, use_reentrant=use_reentrant)


# In eager mode `torch.cond`, `while_loop` and `scan` start Dynamo, which is under test. So the
# reference is the Python that their documentation gives as their meaning.


def _cond(if_true: Function, if_false: Function, predicate: Any, *operands: Any) -> Results:
    return (if_true if predicate else if_false)(*operands)


def _while_loop(condition: Function, body: Function, *initial: Any) -> Results:
    carried = initial
    for _ in range(MAX_ITERATIONS):
        (goes_on,) = condition(*carried)
        if not goes_on:
            return tuple(value.clone() for value in initial) if carried is initial else carried
        carried = _checked_carries(carried, body(*carried))
    raise Undefined(f"a loop of more than {MAX_ITERATIONS} iterations")


def _checked_carries(old: Results, new: Results) -> Results:
    if [(value.shape, value.dtype) for value in old] != [(v.shape, v.dtype) for v in new]:
        raise ValueError("a loop must keep the shapes and dtypes of what it carries")
    return new


def _scan(body: Function, *operands: Tensor, carries: int = 1, reverse: bool = False) -> Results:
    carried, order = operands[:carries], -1 if reverse else 1
    rows = []
    for items in list(zip(*(each.unbind() for each in operands[carries:]), strict=True))[::order]:
        results = body(*carried, *items)
        carried = _checked_carries(carried, results[:carries])
        rows.append(results[carries:])
    return *carried, *map(torch.stack, zip(*rows[::order], strict=True))


def _as_tuples(keywords: dict[str, Any]) -> dict[str, Any]:
    """A program has only lists, and `torch.func` insists on tuples."""
    return {key: tuple(v) if isinstance(v, list) else v for key, v in keywords.items()}


def _vmap(region: Function, *operands: Any, **keywords: Any) -> Results:
    mapped = partial(torch.func.vmap, region, **_as_tuples(keywords))
    results = mapped()(*operands)
    if keywords.get("out_dims"):
        # Eager reads its sizes from stray memory if it must move the batch of an unbatched output.
        sizes = [[sorted(y.shape) for y in ys] for ys in (results, mapped(out_dims=0)(*operands))]
        if sizes[0] != sizes[1]:
            raise Undefined("`out_dims` for an output that does not depend on the batch")
    return results


def _derivative(name: str) -> Op:
    """A transform that gives one result for each of `argnums`."""

    def run(region: Function, *operands: Any, argnums: list[int]) -> Results:
        def bare(*args: Any) -> Any:
            (result,) = region(*args)
            return result

        return getattr(torch.func, name)(bare, argnums=tuple(argnums))(*operands)

    spelling = f"torch.func.{name}({{0}}, {{keywords}})({{args}})"
    return _entry(name, Construct(run, spelling, returns_bare=True))


def _halves(operands: Any) -> tuple[Any, Any]:
    return operands[: len(operands) // 2], operands[len(operands) // 2 :]


def _jvp(region: Function, *operands: Tensor) -> Results:
    """The operands are the primals and then their tangents, and so are the results."""
    primals, tangents = torch.func.jvp(region, *_halves(operands))[:2]
    return *primals, *tangents


_JVP = """\
def {name}(function, primals, tangents):
    outputs, tangents = torch.func.jvp(function, primals, tangents)
    return *outputs, *tangents
"""


def _forward_ad(region: Function, *operands: Tensor) -> Results:
    with forward_ad.dual_level():
        duals = region(*map(forward_ad.make_dual, *_halves(operands)))
        primals, tangents = zip(*map(forward_ad.unpack_dual, duals), strict=True)
    if any(tangent is None for tangent in tangents):
        raise ValueError("an output has no tangent")
    return *primals, *tangents


_FORWARD_AD = """\
def {name}(function, primals, tangents):
    with torch.autograd.forward_ad.dual_level():
        duals = [torch.autograd.forward_ad.make_dual(p, t) for p, t in zip(primals, tangents)]
        pairs = [torch.autograd.forward_ad.unpack_dual(y) for y in function(*duals)]
    return [pair[0] for pair in pairs] + [pair[1] for pair in pairs]
"""


def _autograd_function(
    forward: Function, backward: Function, *operands: Any, graded: list[int]
) -> Results:
    """`backward` takes the operands, the results and their cotangents, and gives the gradients of
    the operands that `graded` numbers.
    """

    def setup_context(ctx: Any, inputs: Results, output: Results) -> None:
        ctx.save_for_backward(*inputs, *output)

    def all_gradients(ctx: Any, *cotangents: Tensor) -> Results:
        gradients = dict(zip(graded, backward(*ctx.saved_tensors, *cotangents), strict=True))
        return tuple(map(gradients.get, range(len(operands))))

    methods = {
        "forward": staticmethod(lambda *args: forward(*args)),
        "setup_context": staticmethod(setup_context),
        "backward": staticmethod(all_gradients),
        "generate_vmap_rule": True,
    }
    function: Any = type("Function", (torch.autograd.Function,), methods)
    return function.apply(*operands)


_AUTOGRAD_FUNCTION = """\
class {name}(torch.autograd.Function):
    generate_vmap_rule = True

    @staticmethod
    def forward({parameters}):
        return {0}({parameters})

    @staticmethod
    def setup_context(ctx, inputs, output):
        ctx.save_for_backward(*inputs, *output)

    @staticmethod
    def backward(ctx, *cotangents):
        gradients = {1}(*ctx.saved_tensors, *cotangents)
        return {gradients}
"""


def _gradient_fields(args: list[str], graded: tuple[int, ...], **_: Any) -> dict[str, str]:
    numbers = range(len(args))
    gradients = [f"gradients[{graded.index(n)}]" if n in graded else "None" for n in numbers]
    return {"gradients": ", ".join(gradients)}


def _custom_op(body: Function, *operands: Any, mutates: Any = ()) -> Results:
    if torch.is_grad_enabled() and any(operand.requires_grad for operand in operands):
        raise ValueError("a custom op has no gradient")
    return body(*operands)


def _shared_with_what_it_writes(_: Function, *operands: Any, mutates: Any = ()) -> None:
    for number in mutates:
        others = (*operands[:number], *operands[number + 1 :])
        if any(memory.shares_storage(operands[number], other) for other in others):
            raise Undefined("a custom op that writes to the storage of another of its operands")


# The op's own body is its fake implementation, so the two cannot disagree.
_CUSTOM_OP = """\
def {name}_kernel({parameters}):
    {keyword}{0}({parameters}){item}


{name} = torch.library.custom_op(
    "stridefuzz::{unique}", {name}_kernel, mutates_args={mutated}, schema="({schema}) -> {returns}"
)
{name}.register_fake({name}_kernel)
"""


def _custom_op_fields(args: list[str], results: int, mutates: Any = ()) -> dict[str, str]:
    types = [f"Tensor(a{n}!)" if n in mutates else "Tensor" for n in range(len(args))]
    return {
        "schema": ", ".join(f"{kind} p{n}" for n, kind in enumerate(types)),
        "mutated": repr([f"p{int(n)}" for n in mutates]),
        "returns": f"({', '.join(['Tensor'] * results)})",
        # An op returns None for no result, and a lone result as it is.
        "keyword": "return " if results else "",
        "item": "[0]" if results == 1 else "",
        "comma": "," if results == 1 else "",
    }


def _listed(texts: list[str]) -> str:
    return f"({''.join(text + ', ' for text in texts).removesuffix(' ')})"


def _split(count: Callable[..., int]) -> Callable[..., dict[str, str]]:
    """The fields `first` and `rest`, which are the arguments as two tuples."""

    def fields(args: list[str], **keywords: Any) -> dict[str, str]:
        at = count(args, **keywords)
        return {"first": _listed(args[:at]), "rest": _listed(args[at:])}

    return fields


_IN_HALVES = _split(lambda args, **_: len(args) // 2)

_SCAN = """\
def {name}(function, carried, rows, carries=1, reverse=False):
    def combine(carried, row):
        results = function(*carried, *row)
        return results[:carries], results[carries:]

    carried, rows = torch._higher_order_ops.scan(combine, carried, rows, reverse=reverse)
    return *carried, *rows
"""

CONTEXTS = [
    _context("no_grad", torch.no_grad, "torch.no_grad()"),
    _context("enable_grad", torch.enable_grad, "torch.enable_grad()"),
    _context("inference_mode", torch.inference_mode, "torch.inference_mode({keywords})"),
    _context("autocast", _autocast, "torch.autocast({device}, {keywords})", takes_device=True),
]

CONTROL_FLOW = [
    _entry("cond", Construct(_cond, "torch.cond({first}, {0}, {1}, {rest})", 2,
        lambda args, **_: {"first": args[0], "rest": _listed(args[1:])}, own_arguments=1,
        followed_as=_cond, is_a_choice=True)),
    _entry("while_loop", Construct(_while_loop, "torch.while_loop({0}, {1}, {rest})", 2,
        _split(lambda args, **_: 0), returns_bare=True, followed_as=_while_loop)),
    _entry("scan", Construct(_scan, "{name}({0}, {first}, {rest}, {keywords})",
        definition=_SCAN, fields=_split(lambda args, carries=1, **_: carries))),
]  # fmt: skip

TRANSFORMS = [
    _entry("checkpoint", Construct(_checkpoint,
        "torch.utils.checkpoint.checkpoint({0}, {args}, {keywords})", followed_as=_plain_call)),
    _entry("vmap", Construct(_vmap, "torch.func.vmap({0}, {keywords})({args})")),
    *map(_derivative, ("grad", "jacrev", "jacfwd")),
    _entry("jvp", Construct(_jvp, "{name}({0}, {first}, {rest})", fields=_IN_HALVES,
        definition=_JVP)),
    _entry("forward_ad", Construct(_forward_ad, "{name}({0}, {first}, {rest})", fields=_IN_HALVES,
        definition=_FORWARD_AD)),
]  # fmt: skip

OF_THE_USER = [
    _entry("autograd_function", Construct(_autograd_function, "{name}.apply({args})", 2,
        _gradient_fields, _AUTOGRAD_FUNCTION, has_backward=True)),
    _entry("custom_op", Construct(_custom_op, "{name}({args}){comma}", 1, _custom_op_fields,
        _CUSTOM_OP, followed_as=_custom_op, declares_writes_in="mutates"),
        forbids=_shared_with_what_it_writes),
    _entry("uncompiled", Construct(_plain_call, "{name}({args})",
        definition="{name} = torch.compiler.disable({0})\n", followed_as=_plain_call),
        breaks_graph=True),
    _entry("invariant", Construct(_plain_call, for_any_stream=True)),
]  # fmt: skip

REGIONS = [
    *CONTEXTS,
    *CONTROL_FLOW,
    *TRANSFORMS,
    *OF_THE_USER,
]

# These compute nothing. They tell the compiler, or the module, how to treat what is around them.
DIRECTIVES = [
    Op("torch._dynamo.graph_break", None, breaks_graph=True),
    *ops("torch", ["_check", "_check_is_size"], None),
    Op(f"module.{TIE}", None),
    _context(OVERWRITING, nullcontext, ""),
]
