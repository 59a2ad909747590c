"""The backends, by name. This file loads none of them, so the supervisor stays free of torch.

Whatever the rest of the fuzzer needs to know about a backend is a field of its `Entry` here, or an
attribute of its `Backend`. No other package tests a backend's name.
"""

from __future__ import annotations

import pkgutil
import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from fuzz.backends.kernels import names
from fuzz.backends.scripting import Scripting, Style
from fuzz.backends.simulated_gpu import CHIPS
from fuzz.results.verdict import Target
from fuzz.system.errors import CannotTest

if TYPE_CHECKING:
    from fuzz.backends.base import Backend

DEFAULT = Target().backend

DECOMPOSING_STAGE = "aot_eager_decomp_partition"
TRACING_STAGES = ("eager", "aot_eager", DECOMPOSING_STAGE)
# Inductor's cheap tiers, in `tiers.py`.
LOWERINGS, GRAPH_PASSES, LOWERED_GRAPH = "lowerings", "graph passes", "lowered graph"
# A real GPU's kernels under Triton's interpreter.
INTERPRETED_KERNELS = "interpreted kernels"
# What each of Inductor's stages adds to the one before, as a site names it.
STAGE_NAMES = {
    "eager": "dynamo",
    "aot_eager": "aot-autograd",
    DECOMPOSING_STAGE: "decomposition",
    "export": "export",
}
INTERPRETING_TRITON = {"TRITON_INTERPRET": "1"}


@dataclass(frozen=True)
class Entry:
    """What is known of a backend without loading it."""

    # Its class, in the form that `pkgutil.resolve_name` takes.
    path: str
    devices: tuple[str, ...] = ("cpu", "cuda", "xpu", "mps")
    # Whether programs that share a compile cost less than they do apart.
    batches: bool = True
    # Variables that must be set before torch loads.
    environment: Mapping[str, str] = field(default_factory=dict)
    # A function to call with the backend's name before torch loads, as `resolve_name` takes it.
    before_torch: str = ""
    # Whether it stands for Inductor on a GPU, for which its scripts are then written.
    simulates: bool = False
    # Whether the subject builds code. If not, a program takes milliseconds and leaves no cache.
    compiles: bool = True
    # Whether a campaign sets time aside for programs that are only screened.
    screens_alone: bool = False
    # Whether a timed run also draws from the compiler's own tables, and uses its cheap tiers.
    explores: bool = False
    # Another backend that runs the same compiler, so that the two can share a cause.
    same_compiler_as: str = ""
    # A backend that has much of its code, and is quicker to triage under. A fault that shows there
    # too is filed as that backend's.
    relative: str = ""
    # The package whose version orders this backend's builds.
    library: str = "torch"
    # An optional package that it cannot do without.
    needs: str = ""
    # Whether `doctor` tests it only when it is named, since few machines are meant to run it.
    on_request: bool = False
    # What a bug report calls the subject.
    subject: str = "torch.compile"
    # What a summary says has been done to the programs.
    verb: str = "compiled"
    scripting: Scripting = Scripting()


NAMED = {
    "inductor": Entry(
        "fuzz.backends.inductor:Inductor",
        screens_alone=True,
        explores=True,
        scripting=Scripting(names_backend=False),
    ),
    "export": Entry(
        "fuzz.backends.exporting:Export",
        on_request=True,
        subject="torch.export",
        verb="exported",
        scripting=Scripting(Style.EXPORT),
    ),
    "aoti": Entry(
        "fuzz.backends.exporting:Aoti",
        relative="inductor",
        on_request=True,
        subject="AOTInductor",
        scripting=Scripting(Style.AOTI),
    ),
    "native": Entry(
        "fuzz.backends.native:Native",
        batches=False,
        compiles=False,
        subject="eager",
        verb="run",
        scripting=Scripting(Style.EAGER),
    ),
    "triton-interpreter": Entry(
        "fuzz.backends.triton_interpreter:TritonInterpreter",
        ("cpu",),
        batches=False,
        environment=INTERPRETING_TRITON,
        needs="triton",
        same_compiler_as="inductor",
        verb="interpreted",
        scripting=Scripting(
            names_backend=False,
            options={"cpu_backend": "triton"},
            before_torch=(
                "# This interprets Triton kernels on the CPU, with stridefuzz's hooks. For a script"
                " that\n# needs only torch and a GPU, export with `--backend inductor --device"
                ' cuda`.\nimport os\n\nos.environ["TRITON_INTERPRET"] = "1"\n'
            ),
            after_torch="from fuzz.backends.triton_interpreter import hooks\n\nhooks.install()",
        ),
    ),
    "mlx": Entry(
        "fuzz.backends.mlx:Mlx",
        ("cpu", "cuda", "mps"),
        batches=False,
        library="mlx",
        needs="mlx",
        subject="mx.compile",
        scripting=Scripting(Style.MLX),
    ),
}
_TIERS = {
    LOWERINGS: Entry("fuzz.backends.tiers:Lowered", ("cpu",), batches=False, compiles=False),
    GRAPH_PASSES: Entry("fuzz.backends.tiers:GraphPasses", ("cpu",), batches=False),
    LOWERED_GRAPH: Entry("fuzz.backends.tiers:LoweredGraph", ("cpu",), batches=False),
    INTERPRETED_KERNELS: Entry(
        "fuzz.backends.triton_interpreter.on_device:InterpretedOnDevice",
        ("cuda", "xpu"),
        batches=False,
        environment=INTERPRETING_TRITON,
    ),
}
INTERPRETER = "triton-interpreter"
# `--target sm90` makes the interpreter into the backend `triton-interpreter@sm90`.
TARGETS = {
    f"{INTERPRETER}@{chip}": replace(
        NAMED[INTERPRETER],
        path="fuzz.backends.simulated_gpu.backend:SimulatedGpu",
        before_torch="fuzz.backends.simulated_gpu.start:before_torch",
        simulates=True,
        verb="simulated",
    )
    for chip in CHIPS
}
_OF_A_KERNEL = Entry(
    "fuzz.backends.kernels.backend:Kernel",
    batches=False,
    subject="the kernel",
    verb="run",
    scripting=Scripting(Style.NONE),
)
_ANY_OTHER = Entry("fuzz.backends.torch_compile:TorchBackend")


def entry(name: str) -> Entry:
    if is_of_a_kernel(name):
        return _OF_A_KERNEL
    return NAMED.get(name) or TARGETS.get(name) or _TIERS.get(name, _ANY_OTHER)


def environment_for(target: Target) -> Mapping[str, str]:
    """The variables that must be set before torch is loaded."""
    # On a CPU, nothing else can run a user's Triton kernels.
    is_interpreted = is_of_a_kernel(target.backend) and target.device == "cpu"
    return INTERPRETING_TRITON if is_interpreted else entry(target.backend).environment


def is_of_a_kernel(name: str) -> bool:
    return bool(names.parsed(name))


def is_built_in(name: str) -> bool:
    return entry(name) is not _ANY_OTHER


def is_part_of_a_build(name: str) -> bool:
    """Whether a file's history names the version of the code that this backend tests."""
    return name in (*NAMED, *TARGETS, *TRACING_STAGES)


def takes_options(name: str) -> bool:
    """Whether it ends in Inductor, and hands that its options."""
    if named := names.parsed(name):
        return not named.under
    return DEFAULT in (compiler_of(name), entry(name).relative)


def compiler_of(name: str) -> str:
    return entry(name).same_compiler_as or name


def is_default(name: str) -> bool:
    """Whether it is the backend that most people use, which needs no mention."""
    return name == DEFAULT


def share_causes(first: str, second: str) -> bool:
    """Whether the two backends have some stage in common."""
    return len({entry(name).relative or _whole_of(name) for name in (first, second)}) == 1


def _whole_of(name: str) -> str:
    return DEFAULT if name in TRACING_STAGES else compiler_of(name)


def verb_for(backends: Iterable[str]) -> str:
    """A word for what all of these backends do to a program."""
    verbs = {entry(name).verb for name in backends}
    return verbs.pop() if len(verbs) == 1 else "tested"


def is_imported(name: str) -> bool:
    """Whether this is a user's `module:callable`, whose code runs when it is loaded."""
    return ":" in name


def flag_for(name: str) -> list[str]:
    """The arguments that a command needs to run this backend's files."""
    if named := names.parsed(name):
        return named.arguments
    return ["--backend", name] if is_imported(name) else []


def check_is_asked_for(name: str, asked: Iterable[str | None] = ()) -> None:
    """Importing a module runs its code, so only the user can ask for that, and never a file."""
    if (flag := flag_for(name)) and flag not in map(flag_for, filter(None, asked)):
        raise CannotTest(f"its backend is imported only on request: add {shlex.join(flag)}")


def release_of(build: Mapping[str, str]) -> str:
    """The version of the library under test, among those that `Backend.versions` gave."""
    libraries = (known.library for known in NAMED.values())
    return next((build[library] for library in libraries if library in build), "")


def load(target: Target) -> Backend:
    """Raises `UsageError` for a backend that does not exist."""
    return pkgutil.resolve_name(entry(target.backend).path)(target)
