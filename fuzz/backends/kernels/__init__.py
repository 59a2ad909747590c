"""A user's own kernels: those of `--kernel`, and the custom ops of a `--model`."""
