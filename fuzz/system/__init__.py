"""What stridefuzz asks of the machine: processes, its own files, and exit codes."""
