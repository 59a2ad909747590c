"""Programs in MLX's terms. This is only text and tables: nothing here imports MLX."""
