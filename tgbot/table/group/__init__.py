"""The bot in a group, and who may start a game there."""
