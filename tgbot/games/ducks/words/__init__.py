"""Ducks in words, for both front ends."""
