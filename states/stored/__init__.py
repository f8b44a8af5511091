"""What is kept of games and of people."""
