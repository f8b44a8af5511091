"""Ways to run the bot without Telegram."""
