"""A game in progress, from its first move to its end."""
