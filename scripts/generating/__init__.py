"""What follows from the C header and from the games themselves. scripts/generate writes it all."""
