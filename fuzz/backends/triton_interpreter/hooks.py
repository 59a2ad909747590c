"""Every private hook into Triton and Inductor that interpreting takes.

Some let Inductor launch kernels with no GPU. The rest mend places where the interpreter does not do
what compiled Triton does, which would otherwise pass for Inductor's bugs.
"""

import ast
import operator
import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, reduce
from types import SimpleNamespace
from typing import Any

import numpy as np
import torch
import torch.utils._triton
import triton
import triton.language as tl
from torch._inductor.graph import GraphLowering
from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.hints import DeviceProperties
from triton.backends.compiler import GPUTarget
from triton.language.extra import libdevice
from triton.runtime import interpreter
from triton.runtime.errors import InterpreterError

from fuzz.backends.triton_interpreter.libdevice import FUNCTIONS, INSTRUCTIONS
from fuzz.system.errors import CannotTest

OPTIONS = {"cpu_backend": "triton"}

_MULTIPROCESSORS = 108  # As many as an A100 has.
_CPU = GPUTarget("cpu", 0, 0)


@dataclass(frozen=True)
class _Driver:
    target: Any

    def get_current_target(self) -> Any:
        return self.target

    def get_current_device(self) -> int:
        return 0

    def get_current_stream(self, device: int) -> int:
        return 0


def _replace(owner: Any, name: str, new: Any) -> None:
    if not hasattr(owner, name):
        raise CannotTest(
            f"the interpreter's hook {name} has moved in torch {torch.__version__} with Triton "
            f"{triton.__version__}: use a pair that stridefuzz's manual lists"
        )
    setattr(owner, name, new)


def replace_all(owner: Any, **new: Any) -> None:
    for name, value in new.items():
        _replace(owner, name, value)


@cache
def install(target: Any = _CPU) -> None:
    """After this the process can only interpret."""
    if os.environ.get("TRITON_INTERPRET") != "1" or not hasattr(tl.sum, "rewrite"):
        raise CannotTest("set TRITON_INTERPRET=1 before torch or Triton is imported")
    np.seterr(all="ignore")
    triton.runtime.driver.set_active(_Driver(target))
    _replace(torch.utils._triton, "triton_hash_with_backend", lambda: "interpreted")
    _replace(triton_helpers, "set_driver_to_cpu", lambda: None)
    for name, function in FUNCTIONS.items():
        if hasattr(libdevice, name):
            setattr(libdevice, name, _on_tensors(function))
    for name, method in _BUILDER.items():
        _replace(interpreter.InterpreterBuilder, name, method)
    interpreter.InterpreterBuilder.get_bf16 = lambda self, value: _handle(value, tl.bfloat16)
    _replace(interpreter.ReduceOps, "generic_reduce", _reduce)
    _replace(interpreter.ScanOps, "generic_scan", _scan)
    if target == _CPU:
        _make_cpu_tensors_act_as_a_gpus()
    autotuner = triton_heuristics.CachingAutotuner
    _replace(autotuner, "_interpret_args_grid", _as_declared(autotuner._interpret_args_grid))
    # As Inductor compiles its kernels: with their assertions, and no check for overflow.
    builder = interpreter.interpreter_builder
    _replace(builder, "options", replace(builder.options, debug=True, sanitize_overflow=False))
    _replace(interpreter, "_get_np_dtype", _by_name(interpreter._get_np_dtype))
    _replace(tl.block_type, "__init__", _types_made_once(tl.block_type.__init__))
    _replace(tl.tensor, "__init__", _shapes_made_once(tl.tensor.__init__))
    # The interpreter runs rewritten kernels among that module's names.
    interpreter.elementwise = _elementwise
    _replace(interpreter.FunctionRewriter, "ast_transformer", _ElementwiseLogic())
    _replace(interpreter, "_patch_lang_tensor", _with_index(interpreter._patch_lang_tensor))
    # The original patches the language again on each call of a helper, which takes milliseconds.
    for user_of_language in (tl.sum, triton_helpers.maximum):
        interpreter._patch_lang(user_of_language.fn)
    _replace(interpreter.InterpretedFunction, "__call__", lambda f, *a, **k: f.rewrite()(*a, **k))


@cache
def install_for_gpu() -> None:
    """Inductor goes on writing its kernels for the real GPU, and they are interpreted."""
    install(triton.runtime.driver.active.get_current_target())
    _replace(triton_helpers, "set_driver_to_gpu", lambda: None)


def _make_cpu_tensors_act_as_a_gpus() -> None:
    # Inductor passes a 0-d CPU tensor as a number, which it would not do with one on a GPU.
    _replace(GraphLowering, "is_unspec_arg", lambda graph, name: False)
    # How reductions are split must not depend on this machine's cores.
    create = DeviceProperties.create
    _replace(
        DeviceProperties,
        "create",
        lambda device: create(device)._replace(multi_processor_count=_MULTIPROCESSORS),
    )


def _as_declared(prepare: Callable[..., Any]) -> Callable[..., Any]:
    """The interpreter gives a number the narrowest type that holds it, whatever its signature."""

    def typed(value: Any, declared: str) -> Any:
        if type(value) not in (int, float) or declared == "constexpr":
            return value
        return _tensor(_handle(np.array([value]), tl.str_to_ty(declared, None)), is_block=False)

    def prepared(kernel: Any, *rest: Any) -> Any:
        (args, grid), signature = prepare(kernel, *rest), kernel.triton_meta["signature"]
        declared = (signature.get(name, "constexpr") for name in kernel.fn.arg_names)
        return tuple(map(typed, args, declared)), grid

    return prepared


def _by_name(lookup: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """The original builds its table on each call, which is a tenth of all the time."""
    known: dict[str, Any] = {}

    def remembered(dtype: Any) -> Any:
        if dtype.name not in known:
            known[dtype.name] = lookup(dtype)
        return known[dtype.name]

    return lambda dtype: remembered(dtype.scalar)


def _types_made_once(make: Callable[..., None]) -> Callable[..., None]:
    """Each operation describes several blocks anew, which is a third of all the time."""
    known: dict[object, dict[str, Any]] = {}

    def remembered(block: Any, element_ty: Any, shape: Any) -> None:
        if (key := (str(element_ty), *map(operator.index, shape))) not in known:
            make(block, element_ty, shape)
            known[key] = dict(vars(block))
        vars(block).update(known[key])

    return remembered


def _shapes_made_once(make: Callable[..., None]) -> Callable[..., None]:
    known: dict[str, dict[str, Any]] = {}

    def remembered(tensor: Any, handle: Any, type: Any) -> None:
        if type.name not in known:
            make(tensor, None, type)
            known[type.name] = dict(vars(tensor))
        vars(tensor).update(known[type.name], handle=handle, type=type)

    return remembered


def _with_index(patch: Callable[..., None]) -> Callable[..., None]:
    """Triton 3.6 turns a loop's bound into an integer in a way that NumPy 2.4 refuses."""

    def patched(tensor: Any, *scope: Any) -> None:
        patch(tensor, *scope)
        tensor.__index__ = lambda self: int(self.handle.data.item())

    return patched


def gap(error: BaseException) -> str:
    """What the interpreter lacks, or "" if the same fault would show on a GPU."""
    if not isinstance(error, InterpreterError):
        return ""
    cause = error.__cause__ or error
    kernels_own = isinstance(cause, NameError) or "index out of bounds" in str(cause)
    return "" if kernels_own else f"{type(cause).__name__}: {cause}"


class _ElementwiseLogic(ast.NodeTransformer):
    """Triton applies `and`, `or` and `not` to each element. The interpreter does not."""

    def visit_Module(self, node: ast.Module) -> ast.AST:
        return interpreter.ASTTransformer().visit(self.generic_visit(node))

    def _call(self, op: ast.AST, operands: list[ast.expr]) -> ast.AST:
        # Lambdas, since a constant operand must still cut the rest short.
        thunks = "".join(f", lambda: ({ast.unparse(self.visit(each))})" for each in operands)
        return ast.parse(f"elementwise({type(op).__name__!r}{thunks})", mode="eval").body

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        return self._call(node.op, node.values)

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        is_not = isinstance(node.op, ast.Not)
        return self._call(node.op, [node.operand]) if is_not else self.generic_visit(node)


def _elementwise(op: str, *thunks: Callable[[], Any]) -> Any:
    blocks, value = [], None
    for thunk in thunks:
        if isinstance(value := thunk(), tl.tensor):
            blocks.append(value.to(tl.int1))
        elif op == "Not" or bool(value) == (op == "Or"):
            return not value if op == "Not" else value
    if op == "Not":
        return blocks[0] == 0
    return reduce(operator.or_ if op == "Or" else operator.and_, blocks) if blocks else value


# The interpreter keeps these as bits, and mostly computes with those as if they were integers.
_KEPT_AS_BITS = {
    "bf16": torch.bfloat16,
    "fp8e4nv": torch.float8_e4m3fn,
    "fp8e5": torch.float8_e5m2,
    "fp8e4b8": torch.float8_e4m3fnuz,
    "fp8e5b16": torch.float8_e5m2fnuz,
}
_BITS = {1: torch.uint8, 2: torch.uint16}


def _numbers(handle: Any) -> Any:
    if not (narrow := _KEPT_AS_BITS.get(handle.dtype.scalar.name)):
        return handle.data
    return torch.from_numpy(np.array(handle.data)).view(narrow).float().numpy()


def _handle(numbers: Any, dtype: Any) -> Any:
    if not (narrow := _KEPT_AS_BITS.get(dtype.name)):
        return interpreter.TensorHandle(numbers.astype(interpreter._get_np_dtype(dtype)), dtype)
    rounded = torch.from_numpy(np.array(numbers, np.float32, ndmin=1)).to(narrow)
    return interpreter.TensorHandle(rounded.view(_BITS[narrow.itemsize]).numpy(), dtype)


def _dot(builder: Any, left: Any, right: Any, total: Any, *_: Any) -> Any:
    terms = (_numbers(each).astype(total.data.dtype) for each in (left, right))
    return _handle(np.matmul(*terms) + total.data, total.dtype.scalar)


def _cast(builder: Any, source: Any, target: Any, *_: Any) -> Any:
    return _handle(_numbers(source), target.scalar)


def _inline_asm(builder: Any, text: str, constraints: str, operands: list[Any], *_: Any) -> Any:
    if not (function := INSTRUCTIONS.get(text.partition(" ")[0])):
        raise NotImplementedError(text)
    result = _handle(function(*map(_numbers, operands)), operands[0].dtype.scalar)
    return SimpleNamespace(get_result=lambda _: result)


def _binary(builder: Any, left: Any, right: Any, op: Callable[..., Any]) -> Any:
    dtype = left.dtype.scalar
    if dtype == tl.int1 and op in (np.add, np.subtract):
        op = np.logical_xor  # Triton's one-bit integers wrap around, and NumPy's bools do not.
    result = op(_numbers(left), _numbers(right))
    return _handle(result, tl.int1 if result.dtype == bool else dtype)


def _with(op: Callable[..., Any]) -> Callable[..., Any]:
    return lambda builder, left, right: _binary(builder, left, right, op)


_BUILDER: dict[str, Callable[..., Any]] = {
    "cast_impl": _cast,
    "create_fp_to_fp": _cast,
    "binary_op": _binary,
    "create_dot": _dot,
    "create_inline_asm": _inline_asm,
    "create_minnumf": _with(np.fmin),
    "create_maxnumf": _with(np.fmax),
    # The original changes the type of its operands.
    "create_ashr": _with(np.right_shift),
    "create_fma": lambda _, *terms: _handle(
        FUNCTIONS["fma"](*map(_numbers, terms)), terms[-1].dtype.scalar
    ),
}


def _tensor(handle: Any, is_block: bool = True) -> Any:
    shape = list(handle.data.shape)
    return tl.tensor(handle, tl.block_type(handle.dtype, shape) if is_block else handle.dtype)


def _on_tensors(function: Callable[..., Any]) -> Callable[..., Any]:
    def apply(*operands: Any, **_: Any) -> Any:
        tensors = [interpreter.interpreter_semantic.to_tensor(each) for each in operands]
        result = function(*(_numbers(each.handle) for each in tensors))
        dtype = tl.int1 if result.dtype == bool else getattr(tl, result.dtype.name)
        is_block = any(each.type.is_block() for each in tensors)
        return _tensor(_handle(result, dtype), is_block)

    return apply


# The originals call Python for each element. These combine whole slices, in a tree as a GPU does.


def _combine(ops: Any, inputs: Any, left: list[Any], right: list[Any]) -> list[Any]:
    dtypes = [each.dtype for each in inputs]
    handles = map(interpreter.TensorHandle, left + right, dtypes * 2)
    results = ops.combine_fn(*map(_tensor, handles))
    results = results if isinstance(results, tuple | tl.tuple) else (results,)
    return [np.broadcast_to(each.handle.data, left[0].shape) for each in results]


def _reduce(ops: Any, inputs: Any) -> list[Any]:
    flat, axis = ops.unravel(inputs, ops.axis)
    data = [np.moveaxis(each.handle.data, axis, 0) for each in flat]
    while len(data[0]) > 1:  # Every size is a power of two.
        data = _combine(ops, inputs, [d[0::2] for d in data], [d[1::2] for d in data])
    if ops.keep_dims:
        whole = [1] * len(inputs[0].shape)
        data = [d.reshape(whole) if ops.axis is None else np.moveaxis(d, 0, axis) for d in data]
    else:
        data = [d[0] for d in data]
    return [ops.to_tensor(d, each.dtype) for d, each in zip(data, inputs, strict=True)]


def _scan(ops: Any, inputs: Any) -> list[Any]:
    data = [np.moveaxis(each.handle.data, ops.axis, 0) for each in inputs]
    reach = 1
    while reach < len(data[0]):
        later = _combine(ops, inputs, [np.roll(d, reach, 0) for d in data], data)
        data = [
            np.concatenate([d[:reach], new[reach:]]) for d, new in zip(data, later, strict=True)
        ]
        reach *= 2
    pairs = zip(data, inputs, strict=True)
    return [ops.to_tensor(np.moveaxis(d, 0, ops.axis), each.dtype) for d, each in pairs]
