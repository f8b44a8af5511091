"""Pasted sheets and requests."""
