"""`doctor`: what this machine has, and whether each backend passes its self-test on each device."""

import importlib.util
import json
import os
import platform
import shutil
from argparse import Namespace
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib import metadata

from fuzz import backends
from fuzz.campaign import devices, file_tasks
from fuzz.campaign.devices import Device
from fuzz.campaign.launcher import WorkerSpec
from fuzz.campaign.pool import SetAside
from fuzz.report import terminal
from fuzz.system import errors
from fuzz.system.errors import CannotTest, UsageError

OK, PROBLEM, ABSENT = "ok", "problem", "absent"

# The optional packages, each with the backend or flag that needs it, and how to get it.
_EXTRAS = {
    "triton": ("triton-interpreter", "install the Triton that matches your torch"),
    "mlx": ("mlx", "pip install 'mlx[cpu]', or plain mlx on a Mac"),
    "ray": ("--ray", "pip install ray"),
}
# A vendor's tool that is there while torch sees no GPU points to the wrong build of torch.
_VENDOR_TOOLS = {"nvidia-smi": "CUDA", "rocm-smi": "ROCm", "xpu-smi": "XPU"}
_VISIBILITY = (
    "CUDA_VISIBLE_DEVICES",
    "HIP_VISIBLE_DEVICES",
    "ROCR_VISIBLE_DEVICES",
    "ZE_AFFINITY_MASK",
)


@dataclass(frozen=True)
class Row:
    check: str
    status: str
    detail: str


def _has(module: str) -> bool:
    return importlib.util.find_spec(module) is not None


def _versions() -> Iterator[Row]:
    yield Row(
        "python", OK, f"{platform.python_version()} on {platform.system()} {platform.machine()}"
    )
    distributions = metadata.packages_distributions()
    for module in ("torch", "hypothesis", *_EXTRAS):
        if _has(module):
            names = distributions.get(module)
            yield Row(module, OK, metadata.version(min(names)) if names else "not from a package")
        elif module in _EXTRAS:
            yield Row(module, ABSENT, "for {}: {}".format(*_EXTRAS[module]))
        else:
            yield Row(module, PROBLEM, f"pip install {module}")


def _devices(present: Sequence[Device]) -> Iterator[Row]:
    for device in present:
        rocm = device.rocm and device.kind == "cuda"
        yield Row(device.name, OK, f"{device.model}, ROCm" if rocm else device.model)
    hidden = [f"{name}={os.environ[name]!r}" for name in _VISIBILITY if name in os.environ]
    for tool, build in _VENDOR_TOOLS.items():
        if shutil.which(tool) and all(device.kind == "cpu" for device in present):
            remedy = (
                f"check {hidden[0]}"
                if hidden
                else f"check the driver, and that torch is a {build} build"
            )
            yield Row("gpu", ABSENT, f"{tool} is here but torch sees no GPU: {remedy}")
    yield Row("jobs", OK, f"{devices.default_jobs()} by default")


def _self_tests(specs: Sequence[WorkerSpec]) -> list[Row]:
    rows: dict[str, Row] = {}
    waiting, jobs = deque(specs), devices.default_jobs()
    with file_tasks.scratch_pool() as pool:
        while waiting or pool.workers:
            while waiting and len(pool.workers) < jobs:
                pool.add(waiting.popleft())
            for event in pool.poll(1):
                if isinstance(event, SetAside):
                    if isinstance(event.error, UsageError):
                        raise event.error
                    rows[event.spec.name] = Row(event.spec.name, PROBLEM, str(event.error))
            for worker in pool.workers:
                if worker.machine:
                    build = ", ".join(
                        f"{key} {value}" for key, value in worker.machine.build.items()
                    )
                    rows[worker.spec.name] = Row(
                        worker.spec.name, OK, f"sees a planted fault; {build}"
                    )
                    pool.remove(worker)
    return [rows[spec.name] for spec in specs]


def doctor(arguments: Namespace) -> int:
    rows = list(_versions())
    usual = {name: entry for name, entry in backends.NAMED.items() if not entry.on_request}
    installed = [name for name, entry in usual.items() if _has(entry.needs or "torch")]
    names = arguments.backend or installed
    try:
        present = devices.discover()
        chosen = devices.select(arguments.device) if arguments.device else present
        rows += _devices(present)
        specs = [WorkerSpec(name, device) for name in dict.fromkeys(names) for device in chosen]
        rows += _self_tests(
            [p for p in specs if p.device.kind in backends.entry(p.backend).devices]
        )
    except CannotTest as error:
        rows.append(Row("devices", PROBLEM, str(error)))
    if arguments.json:
        print(json.dumps([vars(row) for row in rows]))
    else:
        terminal.print_table(
            ("check", "status", "detail"), (list(vars(row).values()) for row in rows)
        )
    return errors.SKIP if any(row.status == PROBLEM for row in rows) else errors.GOOD
