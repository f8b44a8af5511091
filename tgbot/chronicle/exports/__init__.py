"""The campaign as files."""
