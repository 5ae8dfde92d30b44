"""From what people type to commands and figures."""
