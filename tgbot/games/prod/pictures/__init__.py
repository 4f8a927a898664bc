"""The pictures of Prod Down."""
