"""Every text that players read, as Fluent files: one folder per language."""
