"""Events to sentences."""
