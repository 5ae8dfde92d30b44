"""The games, as pure functions: no Discord, SQL, files, clock, randomness or user-facing sentences."""
