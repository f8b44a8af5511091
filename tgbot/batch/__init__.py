"""The turn as one document, and results that come back several at a time."""
