"""stridefuzz: finds programs on which a tensor compiler disagrees with eager mode."""
