"""What is stored about tables, groups and people, and the words that the core is asked in."""
