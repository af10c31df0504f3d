"""The automatic GM: what everyone but the hero decides."""
