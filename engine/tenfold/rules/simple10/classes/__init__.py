"""One module for each class, and one for the skills that any class may take."""
