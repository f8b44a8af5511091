"""Commands, and text that no dialog asked for."""
