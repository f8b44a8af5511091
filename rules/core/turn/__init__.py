"""The turn: its people, its timers, filing, the batch and publishing."""
