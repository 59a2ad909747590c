"""Program files and crash files: reading, writing, and the folder that holds them."""
