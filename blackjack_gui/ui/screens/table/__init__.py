"""The Table screen is where rounds are played, with the trainer at the side."""
