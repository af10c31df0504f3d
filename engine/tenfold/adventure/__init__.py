"""YAML to a checked, immutable `Adventure`."""
