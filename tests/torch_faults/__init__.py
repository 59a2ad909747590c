"""One-line faults in torch's own source, put in by an import hook. No file of torch's changes."""
