"""Rolls, and the rules that a GM writes."""
