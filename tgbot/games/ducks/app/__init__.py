"""Ducks in the Mini App."""
