"""The tactical game: squads of chess-ranked figures on hexes, and a storyteller's events."""
