"""Replaces torch's own CPU kernel for `tanh`, in a campaign's workers, with one that reads its
operand as if it were contiguous.
"""

import sys

if "fuzz.campaign.worker" in " ".join(sys.orig_argv):
    import torch

    def tanh(x):
        if x.numel() and 0 not in x.stride():
            room = x.untyped_storage().nbytes() // x.element_size() - x.storage_offset()
            if room >= x.numel():
                x = x.as_strided(x.shape, torch.empty(x.shape).stride())
        dtype = x.dtype if x.is_floating_point() or x.is_complex() else torch.get_default_dtype()
        return torch.ops.aten.tanh.out(x, out=torch.empty(x.shape, dtype=dtype))

    _library = torch.library.Library("aten", "IMPL")
    _library.impl("tanh", tanh, "CPU", allow_override=True)
