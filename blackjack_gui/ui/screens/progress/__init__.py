"""The Progress screen has tabs for chart skill, counting, results and the review."""
