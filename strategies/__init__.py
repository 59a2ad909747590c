"""Tensor programs. `model` says what one is, and `generator` draws them.

The other modules in this folder only keep released import paths working.
"""
