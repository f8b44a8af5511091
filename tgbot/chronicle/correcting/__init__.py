"""Correcting a text that has been sent."""
