"""The automatic GM: what everyone but the hero decides."""

from tenfold.gm import oracle, rulings, social, why

__all__ = ["oracle", "rulings", "social", "why"]  # importing these registers their verbs
