"""Deals, letters, notes, talk, free rolls and the overview."""
