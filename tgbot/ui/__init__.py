"""What a handler and a screen are given: contexts, routes, buttons, notices."""
