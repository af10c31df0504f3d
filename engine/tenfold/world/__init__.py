"""What anyone can do anywhere: move, handle and talk; with scripts, scenes and endings."""
