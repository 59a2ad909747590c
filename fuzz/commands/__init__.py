"""One module for each command. Each takes parsed arguments and returns an exit code."""
