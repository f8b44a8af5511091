"""Return from the Stars: colonies, aspects and 2d4-5. A child of Fate."""
