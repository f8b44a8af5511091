"""Runs the timers that the games keep as data."""
