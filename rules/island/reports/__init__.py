"""What the record and the GM's desk read of an Island game."""
