"""The games themselves. Pure and synchronous: no clock, no I/O, no wording."""
