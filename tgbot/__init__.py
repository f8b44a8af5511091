"""The Telegram side: intake, dialogs, screens and delivery."""
