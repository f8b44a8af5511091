"""Rules of the GM's own making, kept as data."""
