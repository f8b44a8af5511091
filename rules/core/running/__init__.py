"""Running a command, and what is checked around each."""
