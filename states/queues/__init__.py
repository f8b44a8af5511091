"""Updates on their way in, and messages on their way out."""
