"""Accepts a new box: `make accept`. It uses only the standard library, and installs the rest."""
