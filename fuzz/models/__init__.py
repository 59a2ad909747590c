"""A user's model as a source of programs: traced once, and then drawn from."""
