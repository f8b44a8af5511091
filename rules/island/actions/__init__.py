"""An action, from its request to its consequence."""
