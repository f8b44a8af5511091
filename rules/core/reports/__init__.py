"""Reading a game without changing it."""
