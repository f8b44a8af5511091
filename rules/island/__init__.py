"""Island: d100, risk, effectiveness and stress. A child of Blades in the Dark."""
