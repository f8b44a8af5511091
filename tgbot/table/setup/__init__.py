"""A game's settings, its rules and its time."""
