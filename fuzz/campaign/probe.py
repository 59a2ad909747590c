"""Asks torch about this machine. The supervisor runs it as a script, to stay free of torch."""

from __future__ import annotations

import json
import re
import subprocess
from contextlib import suppress
from importlib import metadata

import torch

from fuzz.store.history import Build, Machine


def model_of(kind: str, index: int = 0) -> str:
    if kind == "cpu":
        return torch.backends.cpu.get_cpu_capability().lower()
    return "Apple GPU" if kind == "mps" else getattr(torch, kind).get_device_name(index)


def visible_devices() -> list[dict[str, object]]:
    counts = {
        "cpu": 1,
        "cuda": torch.cuda.device_count(),
        "xpu": torch.xpu.device_count(),
        "mps": int(torch.backends.mps.is_available()),
    }
    return [
        {"kind": kind, "index": n, "model": model_of(kind, n), "rocm": bool(torch.version.hip)}
        for kind, count in counts.items()
        for n in range(count)
    ]


def _compiler_version(command: str) -> str:
    banner = subprocess.run([command, "--version"], capture_output=True, text=True).stdout
    number = re.search(r"\d+\.\d+(\.\d+)?", banner)
    return f"{'clang' if 'clang' in banner else 'g++'} {number[0] if number else ''}".strip()


def machine(device: str, cpp_compiler: str | None) -> Machine:
    """This worker's device, and the versions that decide what happens on it."""
    build: Build = {"torch": str(torch.__version__), "commit": torch.version.git_version[:10]}
    if cpp_compiler:
        build["compiler"] = _compiler_version(cpp_compiler)
    if device != "cpu":
        for package in metadata.packages_distributions().get("triton", [])[:1]:
            with suppress(metadata.PackageNotFoundError):
                build["triton"] = metadata.version(package)
        for name in ("cuda", "hip", "xpu"):
            if version := getattr(torch.version, name, None):
                build["driver"] = f"{name} {version}"
    return Machine(device, model_of(device), build)


if __name__ == "__main__":
    print(json.dumps(visible_devices()))
