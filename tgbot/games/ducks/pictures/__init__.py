"""The pictures of Ducks."""
