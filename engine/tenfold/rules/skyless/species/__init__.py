"""The species, each with its traits."""
