"""Measuring, checking and deleting what is stored."""
