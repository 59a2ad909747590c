"""Programs in, verdicts out: screening, batching, and running compiled code where it may die."""
