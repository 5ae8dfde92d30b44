"""From a message to a command: words, then clauses, then orders, then what had to be filled in."""
