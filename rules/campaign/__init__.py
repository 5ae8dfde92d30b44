"""The map campaign, one module per chapter of its rulebook."""
