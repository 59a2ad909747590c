"""How a program is drawn, with Hypothesis. `programs.py` has the main strategy."""
