"""The front ends: a terminal, plain text and JSON lines."""
