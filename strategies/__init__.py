"""Tensor programs. `model` says what one is, and `generator` draws them."""
