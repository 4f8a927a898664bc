"""Prod Down in the Mini App."""
