"""The home screen, the GM's desk, and the cards that are kept up to date."""
