"""What a tensor program is, and how one is drawn.

Import from the modules: `strategies.programs` has the main Hypothesis strategy. This file
imports nothing, so that `program` and `syntax` can be used without loading torch.
"""
