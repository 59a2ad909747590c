"""Turns a Python reproducer into a program, by running it and recording what it does."""
