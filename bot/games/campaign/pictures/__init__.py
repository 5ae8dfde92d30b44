"""Maps of the campaign. Only `scene` is light; the rest loads in the drawing process."""
