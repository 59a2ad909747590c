"""Gets what stridefuzz needs beside a box's own torch, without changing that environment."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def _requirements():
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    pins = ["-c", ROOT / ".ci/constraints.txt"]
    return [*pins, "pytest", *(name for name in needed if not name.startswith("torch"))]


def download(wheels):
    subprocess.run([*PIP, "download", "-d", wheels, *_requirements()], check=True)


def install_missing(site, wheels):
    """Into the folder `site`: from `wheels` if that exists, and otherwise from pip's index."""
    source = ["--no-index", "--find-links", wheels] if wheels.is_dir() else []
    install = [*PIP, "install", *source]
    plan = subprocess.check_output([*install, "--dry-run", "--report", "-", *_requirements()])
    missing = [item["metadata"] for item in json.loads(plan)["install"]]
    if missing:
        pinned = [f"{item['name']}=={item['version']}" for item in missing]
        subprocess.run([*install, "--no-deps", "--target", site, *pinned], check=True)
