"""From a spreadsheet to a deck and back: reading, trial games, and the process that does both."""
