"""The pictures of each game, in a module named by its id."""
