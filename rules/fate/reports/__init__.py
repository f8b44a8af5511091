"""What players, the record and the GM's desk read of a Fate game."""
