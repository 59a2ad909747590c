"""What a program is: its data, text and ops, how it is run, and its Python source."""
