"""What every other package may use: the clock, texts, names, metrics and the worker loop."""
