"""The automatic GM: what everyone but the hero decides."""

from tenfold.gm import oracle, rulings, social

__all__ = ["oracle", "rulings", "social"]  # importing these registers their verbs
