"""The map campaign as the bot presents it."""
