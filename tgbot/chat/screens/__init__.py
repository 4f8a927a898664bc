"""What players see: a view and a language in, text and buttons out. Pure."""
