"""An action and its turn, from the ruling to a colony's end."""
