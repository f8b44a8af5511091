"""What all readers share: markup, labels, short answers and a game's vocabulary."""
