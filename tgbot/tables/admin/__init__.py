"""The operator's rules: who is served, and for how long data is kept."""
