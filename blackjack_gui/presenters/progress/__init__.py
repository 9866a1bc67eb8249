"""The progress screen: skill, results, and the review of past rounds."""
