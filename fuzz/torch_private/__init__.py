"""Every use of torch's private API lies in this package.

`tests/fuzz/test_torch_private.py` exercises this module, and `test_locate.py` the others.
"""

import fcntl
import importlib
import os
import pkgutil
import uuid
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, chdir, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any
from unittest.mock import patch

import torch
import torch._dynamo
import torch._inductor.config
from torch import Tensor
from torch._dispatch.python import enable_python_dispatcher
from torch._subclasses.fake_tensor import FakeTensorMode

# What a first compile imports on the way. A release that lacks one is only slower for it.
_IMPORTED_LATE = (
    "torch._inductor.bounds",
    "torch._inductor.choices",
    "torch._inductor.compile_fx",
    "torch._inductor.cudagraph_trees",
    "torch._inductor.fx_passes.fuse_attention",
    "torch._inductor.fx_passes.pad_mm",
    "torch.distributed.tensor.experimental",
    "sympy.tensor.tensor",
    "triton.experimental.gluon",
)


def reset_compiler() -> None:
    """Forget compiled functions, and make sure that no error falls back to eager."""
    torch._dynamo.reset()
    torch._dynamo.config.suppress_errors = False
    torch._dynamo.utils.counters.clear()


def untimed_guards() -> AbstractContextManager[Any]:
    """Dynamo times new guards for its log, after flushing the CPU's cache, which takes 45 ms."""
    return patch("torch._dynamo.guards.profile_guard_manager", lambda *_: 0.0)


def graphs_compiled() -> int:
    """Since the last `reset_compiler`."""
    return torch._dynamo.utils.counters["stats"]["unique_graphs"]


def freezing(on: bool) -> AbstractContextManager[Any]:
    """Dynamo hands over a module's weights only if this is set as it traces, not in `options`."""
    return torch._inductor.config.patch(freezing=True) if on else nullcontext()


def aoti_package(exported: Any, path: str, options: dict[str, Any]) -> Callable[..., Any]:
    """Build an exported program into a package at `path`, and load it from there."""
    torch._inductor.aoti_compile_and_package(exported, package_path=path, inductor_configs=options)
    return torch._inductor.aoti_load_package(path)


def own_graph_caches() -> AbstractContextManager[Any]:
    """Nothing that this process has compiled before is used again, whatever its key."""
    return torch.compiler.config.patch(cache_key_tag=uuid.uuid4().hex)  # type: ignore[attr-defined]


def one_gpu_unasked() -> AbstractContextManager[Any]:
    """Without NVML or amdsmi, to count the GPUs starts their runtime. A worker has just one."""
    name = "_cuda_getDeviceCount"
    is_pinned = hasattr(torch._C, name) and os.environ.get("CUDA_VISIBLE_DEVICES")
    return patch.object(torch._C, name, lambda: 1) if is_pinned else nullcontext()


def preload_inductor() -> None:
    """Do what every first compile for a GPU would, as far as that does not start the device."""
    from torch._inductor import codecache
    from torch._inductor.codegen.common import init_backend_registration
    from torch._inductor.fx_passes import post_grad, pre_grad, serialized_patterns
    from torch._inductor.runtime.triton_compat import triton_key

    prefix = f"{serialized_patterns.__name__}."
    patterns = pkgutil.iter_modules(serialized_patterns.__path__, prefix)
    for module in (*_IMPORTED_LATE, *(found.name for found in patterns)):
        with suppress(ImportError):
            importlib.import_module(module)
    init_backend_registration()
    torch.compiler.list_backends()
    torch.overrides.get_overridable_functions()
    # The patterns of the joint graph are left out, since they are traced on the device.
    pre_grad.lazy_init()
    post_grad.lazy_init()
    # Each of these hashes its whole package.
    codecache.torch_key()
    with suppress(RuntimeError):  # Triton is missing, which the self-test reports.
        triton_key()


def watch_compiles(on_start: Callable[[], None], on_end: Callable[[], None]) -> None:
    """Be told when a compile starts and ends, until the next `reset_compiler`."""
    torch._dynamo.on_compile_start(lambda *_: on_start())
    torch._dynamo.on_compile_end(lambda *_: on_end())


def unless_recompiled(call: Callable[[], Any]) -> Any:
    """The result of a call of compiled code, or None if its guards turn the arguments away."""
    try:
        with torch.compiler.set_stance("fail_on_recompile"):
            return call()
    except RuntimeError as error:
        if str(error).startswith("Detected recompile"):
            return None
        raise


def lookup_backend(name: str) -> Callable[..., Any]:
    return torch._dynamo.lookup_backend(name)


def unknown_options(options: Any) -> list[str]:
    return sorted(set(options) - set(torch._inductor.list_options()))


def mode_options(mode: str | None) -> dict[str, Any]:
    return dict(torch._inductor.list_mode_options(mode or "default"))


def miscompiled_relu(generator: str) -> AbstractContextManager[Any]:
    """Make Inductor generate wrong code for relu, through its own switch for tests."""
    return torch._inductor.config.patch({f"{generator}.inject_relu_bug_TESTING_ONLY": "accuracy"})


@contextmanager
def writing_into(folder: Path) -> Iterator[None]:
    """Some options make the compiler write into the working folder, or where that was at import."""
    with chdir(folder), torch._dynamo.config.patch(debug_dir_root=str(folder)):
        yield


def chosen_vector_width() -> int:
    """In bits, for a program that sets no `cpp.simdlen`. It is 0 if no vector code can be built."""
    from torch._inductor.cpu_vec_isa import pick_vec_isa

    return pick_vec_isa().bit_width()


def vector_widths() -> list[int]:
    """The values of `cpp.simdlen` that this CPU has, widest first."""
    from torch._inductor.cpu_vec_isa import valid_vec_isa_list

    return sorted({isa.bit_width() for isa in valid_vec_isa_list()}, reverse=True)


def cache_folder() -> Path:
    from torch._inductor.runtime.cache_dir_utils import cache_dir

    return Path(cache_dir())


def cpp_compiler() -> str:
    from torch._inductor.cpp_builder import get_cpp_compiler

    return get_cpp_compiler()


def header_folder() -> Path:
    """Where precompiled headers live. The first call settles it, from the temporary folder."""
    from torch._inductor import codecache

    return Path(codecache._HEADER_DIR)


def remove_broken_headers() -> None:
    """A killed g++ leaves a header that Inductor never builds again, which slows every compile."""
    for path in header_folder().glob("*.h.gch"):
        with suppress(OSError), path.open("rb") as header:
            if header.read(8) in (b"", b"gpcWrite"):  # g++ writes the real mark last.
                with (path.parent / "locks" / f"{path.name[:-6]}.lock").open("a") as lock:
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)  # Fails during a build.
                    path.unlink()


def build_cpp_kernel(types: list[str], source: str) -> Callable[..., None]:
    from torch._inductor.codecache import CppPythonBindingsCodeCache

    return CppPythonBindingsCodeCache.load_pybinding(types, source)


@contextmanager
def deferred_cpp_builds(
    add: Callable[[list[str], str], Callable[..., None]], finish: Callable[[], None]
) -> Iterator[None]:
    """Have generated code get its C++ kernels from `add`, and call `finish` after the last."""
    from torch._inductor.async_compile import AsyncCompile

    wait = AsyncCompile.wait

    def finish_and_wait(self: AsyncCompile, scope: dict[str, Any]) -> None:
        finish()
        wait(self, scope)

    with patch.multiple(AsyncCompile, cpp_pybinding=staticmethod(add), wait=finish_and_wait):
        yield


@contextmanager
def fake_tensors(mode: FakeTensorMode) -> Iterator[None]:
    """Run ops as the compiler's tracing does: on metadata alone, through Python's rules."""
    with mode, enable_python_dispatcher():
        yield


def fake_mode() -> FakeTensorMode:
    return FakeTensorMode()


def is_within_transform() -> bool:
    return bool(torch._C._are_functorch_transforms_active())


def leave_transforms() -> None:
    """A compiled graph that raises within a transform stays in it, and eager then cannot run."""
    while torch._C._functorch.get_dynamic_layer_stack_depth():
        torch._C._functorch.pop_dynamic_layer_stack()


def is_custom_op(function: Any) -> bool:
    is_op = isinstance(function, torch._ops.OpOverload | torch._ops.OpOverloadPacket)
    return is_op and str(function).partition(".")[0] not in ("aten", "prims", "profiler")


def is_control_flow(function: Any) -> bool:
    return isinstance(function, torch._ops.HigherOrderOperator)


def written_arguments(op: Any, args: Any, kwargs: dict[str, Any]) -> list[Any]:
    """The arguments that a custom op declares that it writes to."""
    parameters = getattr(op, "default", op)._schema.arguments
    given = dict(zip((each.name for each in parameters), args, strict=False)) | kwargs
    return [given.get(each.name) for each in parameters if each.is_write]


@contextmanager
def changed_options() -> Iterator[Callable[[], dict[str, Any]]]:
    """Gives a function that tells which Inductor options have been set since, and resets them."""
    config = torch._inductor.config
    before = config.get_config_copy()

    def changed() -> dict[str, Any]:
        return {key: now for key, now in config.get_config_copy().items() if now != before[key]}

    try:
        yield changed
    finally:
        config.load_config({key: before[key] for key in changed()})


def is_view(tensor: Tensor) -> bool:
    """Only meaningful in eager mode: compiled code does not keep this flag."""
    return tensor._is_view()


def view_base(tensor: Tensor) -> Tensor:
    """The tensor that this one is a view of, or itself."""
    return tensor if tensor._base is None else tensor._base


def dynamo_same(eager: Tensor, compiled: Tensor, float64: Tensor) -> bool:
    """The verdict of PyTorch's own accuracy check, which maintainers ask for."""
    from torch._dynamo.utils import same

    return same(eager, compiled, float64, equal_nan=True, log_error=lambda *_, **__: None)
