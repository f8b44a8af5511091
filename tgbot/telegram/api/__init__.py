"""Calling the Bot API, and reading its refusals."""
