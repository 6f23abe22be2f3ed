"""Rotations, transforms, trees of joints and two-bone limbs, for every package that places a joint."""
