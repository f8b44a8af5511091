"""Screens for characters and the world."""
