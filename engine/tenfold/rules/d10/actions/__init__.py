"""What anyone can do, in a fight or with a skill."""
