"""The versions of what builds and runs kernels."""

import re
import subprocess
from importlib import metadata

import torch


def torch_versions() -> dict[str, str]:
    return {"torch": str(torch.__version__), "commit": torch.version.git_version[:10]}


def compiler_version(command: str) -> dict[str, str]:
    banner = subprocess.run([command, "--version"], capture_output=True, text=True).stdout
    number = re.search(r"\d+\.\d+(\.\d+)?", banner)
    name = "clang" if "clang" in banner else "g++"
    return {"compiler": f"{name} {number[0] if number else ''}".strip()}


def triton_version() -> dict[str, str]:
    """Vendors ship Triton under names of their own."""
    packages = metadata.packages_distributions().get("triton", [])
    return {"triton": metadata.version(packages[0])} if packages else {}


def driver_version() -> dict[str, str]:
    found = {name: getattr(torch.version, name, None) for name in ("cuda", "hip", "xpu")}
    named = [f"{name} {version}" for name, version in found.items() if version]
    return {"driver": named[-1]} if named else {}
