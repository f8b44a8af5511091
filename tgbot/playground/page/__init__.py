"""The web page: three chats side by side, and the server behind them."""
