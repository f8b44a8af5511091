"""Changes to sheets, and the figures that a GM adds to them."""
