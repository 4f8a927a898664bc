"""From an update to what its sender means by it."""
