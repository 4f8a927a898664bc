"""The running bot: its settings, its ways in, and the wiring of its parts."""
