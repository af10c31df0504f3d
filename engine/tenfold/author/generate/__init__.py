"""`tenfold generate`: an ordinary adventure, written from a seed."""
