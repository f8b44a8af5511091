"""A GM's texts: who reads what, the change lines, and the guard."""
