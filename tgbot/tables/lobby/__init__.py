"""Taking a seat, giving it up, and the deal."""
