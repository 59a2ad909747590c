"""Stand-ins for the functions of torch that take functions, which record those as regions.

A region is recorded by calling its function once on plain tensors. The step is then run by the
program's own interpreter, and the case goes on with what that gives.
"""

import importlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import replace
from functools import partial, wraps
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import torch
from torch import Tensor
from torch.autograd.forward_ad import UnpackedDualTensor

from fuzz.importer import scalars
from fuzz.importer.recorder import Recorder
from strategies.model.program import Ref, Region, defined_names
from strategies.model.trees import flatten, tensors_of, with_tensors

Function = Callable[..., Any]


def _call(r: Recorder, op: str, function: Function, args: Any, **keywords: Any) -> Any:
    region, result = r.region(function, args)
    return with_tensors(result, r.construct(op, tensors_of(args), keywords, [region]))


def _cond(r: Recorder, pred: Any, true_fn: Function, false_fn: Function, operands: Any = ()) -> Any:
    if not isinstance(pred, Tensor | scalars.Traced):
        return (true_fn if pred else false_fn)(*operands)
    (first, result), (second, _) = r.region(true_fn, operands), r.region(false_fn, operands)
    given = [pred, *tensors_of(operands)]
    return with_tensors(result, r.construct("cond", given, {}, [first, second]))


def _while_loop(r: Recorder, cond_fn: Function, body_fn: Function, carried_inputs: Any) -> Any:
    if len(tensors_of(carried_inputs)) < len(flatten(carried_inputs)):
        raise r.refusal("cannot express a `while_loop` that carries a Python number")
    regions = [r.region(function, carried_inputs)[0] for function in (cond_fn, body_fn)]
    results = r.construct("while_loop", tensors_of(carried_inputs), {}, regions)
    return with_tensors(carried_inputs, results)


def _scan(
    r: Recorder, combine_fn: Function, init: Any, xs: Any, *, dim: int = 0, reverse: bool = False
) -> Any:
    if dim:
        raise r.refusal("cannot express a `scan` along any dimension but the first")
    with r.paused():
        first_rows = with_tensors(xs, [each[0] for each in tensors_of(xs)])
    region, result = r.region(combine_fn, (init, first_rows))
    keywords = {"carries": len(tensors_of(init)), "reverse": reverse}
    return with_tensors(result, r.construct("scan", tensors_of((init, xs)), keywords, [region]))


def _checkpoint(
    r: Recorder, function: Function, *args: Any, use_reentrant: bool = True, **kwargs: Any
) -> Any:
    own = ("preserve_rng_state", "context_fn", "determinism_check", "debug", "early_stop")
    function = partial(function, **{key: kwargs[key] for key in kwargs if key not in own})
    return _call(r, "checkpoint", function, args, use_reentrant=use_reentrant)


def _vmap(
    r: Recorder, args: Any, func: Function, in_dims: Any = 0, out_dims: Any = 0, **keywords: Any
) -> Any:
    for_args = in_dims if isinstance(in_dims, tuple | list) else [in_dims] * len(args)
    dims = [dim for arg, dim in zip(args, for_args, strict=True) for _ in tensors_of(arg)]
    with r.paused():
        pairs = zip(tensors_of(args), dims, strict=True)
        rows = [each if dim is None else each.select(dim, 0) for each, dim in pairs]
    region, result = r.region(func, with_tensors(args, rows))
    keywords |= {"in_dims": dims, "out_dims": out_dims}
    return with_tensors(result, r.construct("vmap", tensors_of(args), keywords, [region]))


def _derivative(
    op: str, r: Recorder, args: Any, func: Function, argnums: Any = 0, has_aux: bool = False
) -> Any:
    if has_aux:
        raise r.refusal(f"cannot express `{op}` with `has_aux`")
    chosen = [number % len(args) for number in flatten(argnums)]
    owners = [number for number, arg in enumerate(args) for _ in tensors_of(arg)]
    numbers = [at for number in chosen for at, owner in enumerate(owners) if owner == number]
    results = r.construct(op, tensors_of(args), {"argnums": numbers}, [r.region(func, args)[0]])
    shape = args[argnums] if isinstance(argnums, int) else tuple(args[n] for n in chosen)
    return with_tensors(shape, results)


def _jvp(r: Recorder, func: Function, primals: Any, tangents: Any) -> Any:
    region, result = r.region(func, primals)
    results = r.construct("jvp", tensors_of((primals, tangents)), {}, [region])
    return with_tensors((result, result), results)


def _make_dual(r: Recorder, tensor: Tensor, tangent: Tensor, **_: Any) -> Tensor:
    name, stand_in = r.stand_in(tensor)
    r.duals[name] = tensor, tangent
    return stand_in


def _unpack_dual(r: Recorder, tensor: Tensor, **_: Any) -> UnpackedDualTensor:
    """Its region is a copy of the steps that have followed from the duals so far."""
    body = tuple(item.step for item in r.dual_steps())
    region = Region(tuple(r.duals), body, (r.name_of(tensor),))
    own = {name: r.new_name() for name in (*region.parameters, *defined_names(body))}
    if region.outputs[0] not in own:
        return UnpackedDualTensor(tensor, None)
    operands = [pair[side] for side in (0, 1) for pair in r.duals.values()]
    copy = region.renamed(lambda name: own.get(name, name))
    return UnpackedDualTensor(*r.construct("forward_ad", operands, {}, [copy]))


def _uncompiled(r: Recorder, args: Any, fn: Function, *_: Any, **__: Any) -> Any:
    region, result = r.region(lambda: fn(*args), ())
    own = {name: r.new_name() for name in region.reads}
    closed = replace(region, parameters=tuple(own)).renamed(lambda name: own.get(name, name))
    return with_tensors(result, r.construct("uncompiled", list(map(Ref, own)), {}, [closed]))


class _Context(SimpleNamespace):
    """What an `autograd.Function` is given as `ctx`."""

    def save_for_backward(self, *tensors: Tensor) -> None:
        self.saved_tensors = tensors

    def mark_non_differentiable(self, *_: Tensor) -> None:
        """Their cotangents go to a backward pass that ignores them."""


def _apply(r: Recorder, cls: Any, *args: Any) -> Any:
    ctx = _Context(needs_input_grad=[isinstance(arg, Tensor) for arg in args])
    seen: list[Tensor] = []

    def forward(*own: Any) -> Any:
        if cls.setup_context is torch.autograd.Function.setup_context:
            result = cls.forward(ctx, *own)
        else:
            cls.setup_context(ctx, own, result := cls.forward(*own))
        seen.extend(tensors_of((own, result)))
        # Only operands and results reach the backward pass, so what else it needs becomes a result.
        kept = [t for t in tensors_of(vars(ctx)) if not any(t is other for other in seen)]
        seen.extend(kept)
        return result, kept

    def backward(known: list[Tensor], cotangents: Any, _: Any) -> Any:
        now = dict(zip(map(id, seen), known, strict=True))
        saved = with_tensors(vars(ctx), [now[id(each)] for each in tensors_of(vars(ctx))])
        given = cotangents if isinstance(cotangents, tuple) else (cotangents,)
        gradients = cls.backward(_Context(**saved), *given)
        pairs = zip(args, gradients if isinstance(gradients, tuple) else [gradients], strict=False)
        return [gradient for arg, gradient in pairs if isinstance(arg, Tensor)]

    with torch.no_grad():
        first, (result, kept) = r.region(forward, args)
        second, gradients = r.region(backward, (seen, result, kept))
    graded = [number for number, gradient in enumerate(gradients) if gradient is not None]
    results = r.construct(
        "autograd_function", tensors_of(args), {"graded": graded}, [first, second]
    )
    return with_tensors(result, results)


def _break(r: Recorder, *_: Any, **__: Any) -> None:
    r.directive("graph_break")


def _check(op: str, r: Recorder, claim: Any, *_: Any, **__: Any) -> None:
    if isinstance(claim, scalars.Traced):
        r.directive(op, claim)


def _refuse(name: str, r: Recorder, *_: Any, **__: Any) -> None:
    raise r.refusal(f"cannot express `{name}`: no region stands for it")


def _at_once(record: Function, real: Function) -> Function:
    """For a function that does its work when it is called."""

    @wraps(real)
    def stand_in(*args: Any, **kwargs: Any) -> Any:
        recorder = Recorder.listening()
        return record(recorder, *args, **kwargs) if recorder else real(*args, **kwargs)

    return stand_in


def _later(record: Function, real: Function) -> Function:
    """For a transform, which makes a function that may be called at any time."""

    def stand_in(function: Function | None = None, *options: Any, **keywords: Any) -> Any:
        if function is None:
            return lambda given: stand_in(given, *options, **keywords)

        @wraps(function, updated=())
        def transformed(*args: Any, **kwargs: Any) -> Any:
            if recorder := Recorder.listening():
                return record(recorder, args, partial(function, **kwargs), *options, **keywords)
            return real(function, *options, **keywords)(*args, **kwargs)

        return transformed

    return stand_in


def _hessian(function: Function, argnums: Any = 0) -> Function:
    return torch.func.jacfwd(torch.func.jacrev(function, argnums), argnums)


_CONTROL_FLOW = "torch._higher_order_ops"
# Each name by which a case may reach one of these, with what makes its stand-in from it.
_STAND_INS: dict[str, Callable[[Function], Function]] = {
    **{f"{m}.cond": partial(_at_once, _cond) for m in ("torch", _CONTROL_FLOW)},
    **{f"{m}.while_loop": partial(_at_once, _while_loop) for m in ("torch", _CONTROL_FLOW)},
    f"{_CONTROL_FLOW}.cond.cond": partial(_at_once, _cond),
    f"{_CONTROL_FLOW}.while_loop.while_loop": partial(_at_once, _while_loop),
    **{f"{_CONTROL_FLOW}{m}.scan": partial(_at_once, _scan) for m in ("", ".scan")},
    "torch.utils.checkpoint.checkpoint": partial(_at_once, _checkpoint),
    **{f"{m}.vmap": partial(_later, _vmap) for m in ("torch", "torch.func")},
    **{
        f"torch.func.{op}": partial(_later, partial(_derivative, op))
        for op in ("grad", "jacrev", "jacfwd")
    },
    "torch.func.hessian": lambda real: _hessian,
    "torch.func.jvp": partial(_at_once, _jvp),
    **{
        f"torch.func.{name}": partial(_at_once, partial(_refuse, name))
        for name in ("vjp", "linearize", "grad_and_value", "functionalize")
    },
    "torch.autograd.forward_ad.dual_level": partial(_at_once, lambda r: nullcontext()),
    "torch.autograd.forward_ad.make_dual": partial(_at_once, _make_dual),
    "torch.autograd.forward_ad.unpack_dual": partial(_at_once, _unpack_dual),
    "torch.compiler.disable": partial(_later, _uncompiled),
    **dict.fromkeys(("torch._dynamo.graph_break", "builtins.print"), partial(_at_once, _break)),
    **{
        f"torch.{op}": partial(_at_once, partial(_check, op)) for op in ("_check", "_check_is_size")
    },
    # Recording is done in eager mode, even of a function that the case has compiled.
    "torch.compile": partial(_later, lambda r, args, function, **_: function(*args)),
}


@contextmanager
def standing_in() -> Iterator[None]:
    """Held while the case file is run, so that it also imports the stand-ins."""
    targets = [path.rpartition(".") for path in _STAND_INS]
    modules = [importlib.import_module(module) for module, _, _ in targets]
    with ExitStack() as stack:
        for module, (_, _, name), make in zip(modules, targets, _STAND_INS.values(), strict=True):
            stack.enter_context(patch.object(module, name, make(getattr(module, name))))
        # It is a class method, which some releases write in Python and some in C++.
        real = vars(torch.autograd.Function)["apply"]
        apply = _at_once(_apply, lambda cls, *args, **kw: real.__get__(None, cls)(*args, **kw))
        stack.enter_context(patch.object(torch.autograd.Function, "apply", classmethod(apply)))
        # A batch norm takes its count of batches into Python.
        norms = vars(torch.nn.modules.batchnorm)
        stack.enter_context(patch.dict(norms, float=scalars.follow(float)))
        yield
