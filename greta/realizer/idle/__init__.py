"""What a body does while nothing is asked of it: glances, rest poses and self-touches, in bouts."""
