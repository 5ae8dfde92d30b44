"""The board and the odds chart. Only `scene` is imported outside the drawing process."""
