"""What every game shares: seats, the turn, the stages of an action, waits, events and dice."""
