"""From wording and prose to messages that Telegram accepts."""
