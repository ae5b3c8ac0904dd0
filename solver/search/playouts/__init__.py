"""A quick player who sees no hidden card and judges positions by trained weights."""
