"""Scores a blind campaign on one-line faults in torch's own source. See `__main__.py`."""
