"""Readers for what Fate's players and GMs type."""
