"""Readers for a GM's own rules, and for what is typed under them."""
