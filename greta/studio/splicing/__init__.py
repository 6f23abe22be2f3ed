"""Changes to the text of a user's file that leave the rest of it as it is written."""
