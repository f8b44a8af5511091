"""What people do outside an action: deals, letters, talk, notes and free rolls."""
