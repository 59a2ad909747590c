"""What people see: progress, summaries and tables."""
