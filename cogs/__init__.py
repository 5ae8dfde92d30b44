"""Discord only: a message or interaction in, a call to the referee, a reply out."""
