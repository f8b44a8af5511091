"""Joining, leaving, and reaching people."""
