"""A recording as a voice: its sound, the times that come with it, and aligning its text."""
