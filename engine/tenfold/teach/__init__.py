"""Explaining the game and its rules."""
