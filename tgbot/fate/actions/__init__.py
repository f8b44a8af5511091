"""Screens for an action, from its request to its result."""
