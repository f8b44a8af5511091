"""Looking things up in the chat."""
