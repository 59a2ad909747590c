"""From a hit to a finding: confirm, reduce, blame and name it, or see that it is a repeat."""
