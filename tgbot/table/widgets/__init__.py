"""Lines and steps that several screens share."""
