"""Prod Down in words, for both front ends."""
