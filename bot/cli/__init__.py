"""The `stavka` command. Heavy imports stay inside the commands: the drawing process imports this again."""
