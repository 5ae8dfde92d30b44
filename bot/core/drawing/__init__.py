"""What the games draw with. Import it only in the drawing process: it loads matplotlib."""
