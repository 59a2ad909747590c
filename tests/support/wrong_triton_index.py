"""A worker in which Inductor writes Triton kernels that divide their index by one too many."""

import re

from torch._inductor.codegen.triton import TritonKernel

from fuzz.campaign.worker import main  # noqa: F401

right = TritonKernel.codegen_kernel


def wrong(kernel, *args, **kwargs):
    source = right(kernel, *args, **kwargs)
    return re.sub(r"xindex // (\d+)", lambda found: f"xindex // {int(found[1]) + 1}", source)


TritonKernel.codegen_kernel = wrong
