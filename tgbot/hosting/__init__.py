"""What the host does from the command line: backups, a check-up, and what was set aside. None of it loads aiogram."""
