"""Sandbox jobs for a child that was started with `TRITON_INTERPRET=1`."""


def without_a_hook(announce):
    from torch._inductor.runtime import triton_helpers

    from fuzz.backends.triton_interpreter import hooks

    original = triton_helpers.set_driver_to_cpu
    del triton_helpers.set_driver_to_cpu
    try:
        hooks.install()
    finally:
        triton_helpers.set_driver_to_cpu = original


def without_erf(trial, announce):
    from triton.language.extra import libdevice

    from fuzz.backends.triton_interpreter import hooks

    hooks.install()
    original, libdevice.erf = libdevice.erf, lambda x: None
    try:
        return trial(announce)
    finally:
        libdevice.erf = original
