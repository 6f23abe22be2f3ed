"""Where everything is and how it moves: the world, the bodies in it, and the tracks that each body has."""
