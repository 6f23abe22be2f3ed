"""The one way to run a body: a session takes requests and gives frames. Nothing here has a clock."""
