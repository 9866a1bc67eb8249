"""This package presents the progress screen: skill, results, and the review of past rounds."""
