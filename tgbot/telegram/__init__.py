"""The wire: taking updates from Telegram, and getting messages to it."""
