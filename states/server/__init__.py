"""Redis itself: the connection, the keys, the stored form, and the private server."""
