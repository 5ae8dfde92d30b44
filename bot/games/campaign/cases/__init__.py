"""Case files: a position, things that happen, and what must then be true."""
