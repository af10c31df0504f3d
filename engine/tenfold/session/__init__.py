"""One playthrough: setting it up, the conversation with its player, and keeping it on disk."""
