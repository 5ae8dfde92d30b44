"""The board as a picture. Only `scene` is imported outside the drawing process."""
