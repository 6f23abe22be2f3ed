"""The sources of motion, one kind a file. `greta.world.motion.Motion.tracks` puts a body's in order."""
