"""All that touches discord.py outside the cogs."""
