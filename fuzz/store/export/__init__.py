"""A finding as a Python script that needs only torch, and exits non-zero while the bug lives."""
