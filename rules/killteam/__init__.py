"""Kill Team, 2021 edition, matched play: one game, refereed at a real table or on a drawn board."""
