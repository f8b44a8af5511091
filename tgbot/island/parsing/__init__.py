"""Readers for what Island's players and GMs type."""
