"""The referee and its tools. Knows no game and no Discord."""
