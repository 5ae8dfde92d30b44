"""The words of an order, for any game: what is left of a message once spelling and markup stop mattering."""
