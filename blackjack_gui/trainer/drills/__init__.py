"""The subjects of the drills, which supply the questions, and the order of asking."""
