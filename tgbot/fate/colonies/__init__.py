"""Screens for colonies and the map."""
