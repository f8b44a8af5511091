"""Characters and the world, and how they change."""
