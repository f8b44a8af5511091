"""The screens of a turn."""
