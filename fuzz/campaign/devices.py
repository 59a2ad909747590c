"""Finding devices, pinning a worker to one, and sharing the cores out among them."""

import difflib
import json
import math
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from fuzz.system import process
from fuzz.system.errors import CannotTest, UsageError, torch_does_not_start
from fuzz.system.locations import OWN_PACKAGES

KINDS = ("cpu", "cuda", "xpu", "mps")

# Each worker holds a context on its GPU, and they take turns on it.
WORKERS_PER_GPU = 64
_GPU_BYTES_PER_WORKER = 3 << 29
# Beside a GPU, the CPU gets one worker in this many. The work is compiling, which is CPU time
# whatever the device, and the owner of a GPU came for the GPU.
_JOBS_PER_CPU_WORKER = 8
# The memory for one worker, its sandbox and a C++ compiler.
_BYTES_PER_JOB = 3 << 29
# A GPU's sandbox also holds the driver's libraries and Triton's compiler. This is an estimate.
_BYTES_PER_GPU_JOB = 3 << 30

# Intel's runtime ignores an empty ZE_AFFINITY_MASK, so its GPUs are hidden by a selector too.
NO_GPUS = {
    "CUDA_VISIBLE_DEVICES": "",
    "HIP_VISIBLE_DEVICES": "",
    "ZE_AFFINITY_MASK": "",
    "ONEAPI_DEVICE_SELECTOR": "!*:gpu",
}


@dataclass(frozen=True)
class Device:
    """`index` counts within what the inherited visibility variables leave."""

    kind: str = "cpu"
    index: int = 0
    model: str = ""
    rocm: bool = False
    free_bytes: int | None = field(default=None, compare=False)

    @property
    def name(self) -> str:
        return self.kind if self.kind in ("cpu", "mps") else f"{self.kind}:{self.index}"


def discover() -> list[Device]:
    code = f"{OWN_PACKAGES}; from fuzz.campaign.machines import main; main()"
    command = [sys.executable, "-c", code, str(os.getpid())]
    done = subprocess.run(
        command, env=process.child_environment({}), capture_output=True, text=True
    )
    if done.returncode:
        raise torch_does_not_start(done.stderr)
    return [Device(**fields) for fields in json.loads(done.stdout.splitlines()[-1])]


def parse(name: str) -> tuple[str, int | None]:
    """`cuda:1` is one GPU and `cuda` is every one. torch calls ROCm devices `cuda` too."""
    kind, colon, index = name.lower().replace("rocm", "cuda").partition(":")
    if kind not in KINDS or (colon and not index.isdecimal()):
        near = difflib.get_close_matches(kind, KINDS, n=1) if kind not in KINDS else []
        hint = f"did you mean {near[0]!r}?" if near else "expected cpu, cuda, cuda:N, xpu or mps"
        raise UsageError(f"unknown device {name!r}; {hint}")
    return kind, int(index) if colon else None


def matching(name: str, present: Sequence[Device]) -> list[Device]:
    kind, index = parse(name)
    return [device for device in present if device.kind == kind and index in (None, device.index)]


def select(names: Sequence[str]) -> list[Device]:
    """The devices named, or every one that there is."""
    if {parse(name)[0] for name in names} == {"cpu"}:
        return [Device()]
    present = discover()
    for name in names:
        if not matching(name, present):
            have = ", ".join(device.name for device in present)
            raise CannotTest(f"no device {name} here; torch sees {have}")
    named = [device for name in names for device in matching(name, present)]
    return list(dict.fromkeys(named)) or present


def pin(device: Device, inherited: Mapping[str, str]) -> dict[str, str]:
    """The variables that leave a worker this device alone, as its device 0."""
    if device.kind == "cpu":
        # Seeing a GPU would start its runtime, after which the worker could not fork.
        return dict(NO_GPUS)
    hip, cuda = "HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"
    variables = {
        "cuda": [hip, cuda] if device.rocm else [cuda],
        "xpu": ["ZE_AFFINITY_MASK"],
    }.get(device.kind, [])
    listed = next((inherited[name] for name in variables if inherited.get(name)), None)
    entry = listed.split(",")[device.index].strip() if listed else str(device.index)
    return dict.fromkeys(variables, entry)


def pin_vector_width(cpu: Device, model: str) -> dict[str, str]:
    """The variable that makes an AVX-512 CPU act as `model`, where that is AVX2."""
    return {"ATEN_CPU_CAPABILITY": model} if (cpu.model, model) == ("avx512", "avx2") else {}


def share_out(devices: Sequence[Device], jobs: int, backends: int = 1) -> list[Device]:
    """A device for each worker. Every device gets one, even if that is more than `jobs`.

    The GPUs get most of them, as far as their memory goes, which this many `backends` share.
    """
    cpus = [device for device in devices if device.kind == "cpu"]
    for_gpus = jobs - max(jobs // _JOBS_PER_CPU_WORKER, 1) if cpus else jobs
    room = {device: _room_on(device) // backends for device in devices if device.kind != "cpu"}
    further = [gpu for count in range(1, jobs) for gpu in room if count < room[gpu]]
    workers = [*devices, *further[: max(for_gpus - len(room), 0)]]
    return workers + cpus[:1] * (jobs - len(workers))


def _room_on(gpu: Device) -> int:
    if gpu.free_bytes is None:
        return WORKERS_PER_GPU
    return min(gpu.free_bytes // _GPU_BYTES_PER_WORKER, WORKERS_PER_GPU)


def _own_groups(root: Path, membership: Path) -> set[Path]:
    """This process's control groups and those above them. Slurm sets its limits on one of those."""
    groups = {root, root / "cpu", root / "memory"}
    with suppress(OSError):
        for line in membership.read_text().splitlines():
            _, controllers, path = line.split(":", 2)
            own = Path(path.lstrip("/"))
            groups.update(root / controllers / each for each in (own, *own.parents))
    return groups


def default_jobs(
    cgroup: Path = Path("/sys/fs/cgroup"),
    membership: Path = Path("/proc/self/cgroup"),
    has_gpu: bool = False,
) -> int:
    """As many as the CPU affinity, the limits of a container or a job, and the memory allow."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    each = _BYTES_PER_GPU_JOB if has_gpu else _BYTES_PER_JOB
    limits = [cores or 1, psutil.virtual_memory().available // each]
    for group in _own_groups(cgroup, membership):
        for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
            with suppress(OSError, ValueError):
                quota, period = map(int, " ".join((group / n).read_text() for n in names).split())
                limits += [math.ceil(quota / period)] if quota > 0 else []
        for name in ("memory.max", "memory.limit_in_bytes"):
            with suppress(OSError, ValueError):
                limits.append(int((group / name).read_text()) // each)
    return max(min(limits), 1)
