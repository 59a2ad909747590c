"""The supervisor, which never runs a tensor op, and the workers that do."""
