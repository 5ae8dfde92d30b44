"""The application. Only `bot.client.create_bot` is public; every other module is internal."""
