"""Everything kept in Redis, and the one path by which it is written."""
