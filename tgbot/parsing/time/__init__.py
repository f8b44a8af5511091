"""Lengths of time, dates, hours and zones."""
