"""The front end of messages and buttons."""
