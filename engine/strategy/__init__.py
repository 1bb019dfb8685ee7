"""Charts and indices as values, and the play that they give."""
