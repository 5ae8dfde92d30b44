"""SQLite storage: games, their journals and the outbox. Knows no game."""
