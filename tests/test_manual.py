"""Links and claims of the README and the manual. `test_examples.py` runs its examples."""

import re
import subprocess
import sys

import pytest
import torch

from tests.support.command import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
(CODE,) = re.findall(r"```python\n(.*?)```", PAGES[0].read_text(), re.S)
IMPORTS, *FINDINGS = CODE.split("\n\n")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_crash_file_is_there(page):
    text = page.read_text()
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (path, anchor)
    for name in re.findall(r"fuzz \w+ (?:--\w+ )?((?:crashes|seeds)/\S+\.yaml)", text):
        assert (ROOT / name).exists()


@pytest.mark.skipif(
    not torch.__version__.startswith(("2.13.0", "2.16.0")), reason="the README names these two"
)
def test_the_readmes_findings_are_real():
    """In another process, so that no compiled code is loaded into the one that forks."""
    check = "assert not torch.equal(f(x.clone()), torch.compile(f)(x.clone()))"
    script = "\n".join([IMPORTS, *(f"{finding}\n{check}" for finding in FINDINGS)])
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert len(FINDINGS) == 5 and done.returncode == 0, done.stderr
